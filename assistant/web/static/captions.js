// What was said and heard, for the eye; and the host's lines for a screen reader when its voice is silent.

import { el } from "./dom.js";
import { announce } from "./notices.js";
import { option } from "./options.js";

// After a sleep, the rest is old news. It is still in the transcript.
const ANNOUNCED_ON_WAKING = 4;
// About the pace of the host's voice.
const READING_MS_PER_CHARACTER = 60;
// The sound that comes with the AI's guess.
const GUESS_CUE = "scan";

let heardUpTo = { run: null, connection: null, number: 0 };

export function announceCaptions({ captions, run }, connection) {
  const opened = run !== heardUpTo.run;
  const news = captions.filter(({ heard, number }) => !heard && (opened || number > heardUpTo.number));
  const from = opened ? -1 : connection === heardUpTo.connection ? 0 : -ANNOUNCED_ON_WAKING;
  for (const { text, aloud } of news.slice(from)) {
    if (text && (!aloud || option("announce") === "always")) announce(text);
  }
  heardUpTo = { run, connection, number: captions.at(-1)?.number ?? 0 };
}

/** The voice is still leading up to its guess, which the page must not give away. */
export const guessIsToCome = ({ captions, speaking }) =>
  speaking !== null && captions.find(({ number, cue }) => number >= speaking && cue === GUESS_CUE)?.number > speaking;

const line = ({ heard, text }) => (heard ? el("li.heard", {}, el("b", {}, "Heard: "), `“${text}” `) : el("li", {}, text, " "));

export const transcript = (captions) => el("ol.transcript", { reversed: true }, captions.filter(({ text }) => text).reverse().map(line));

const lengthOf = (parts) => parts.reduce((sum, { text }) => sum + text.length + 1, 0);

/** Whole sentences where they fit, and otherwise runs of words. */
function helpings(lines, characters) {
  const runs = new RegExp(`\\S.{0,${characters - 1}}(?=\\s|$)|\\S+`, "g");
  const split = (text) => text.replace(/([.!?]”?) /g, "$1\n").match(runs) ?? [];
  const packed = [];
  for (const part of lines.flatMap((each) => (each.heard ? each : split(each.text).map((text) => ({ text }))))) {
    if (packed.length > 0 && lengthOf([...packed.at(-1), part]) <= characters) packed.at(-1).push(part);
    else packed.push([part]);
  }
  return packed;
}

/** Subtitles: the line that the voice has reached or, with no voice, the latest lines at a reader's pace. */
export class Subtitles {
  #characters;
  #redraw;
  #showing = null;
  #left = [];
  #timer;

  /** `characters` is as many as the page has room for. */
  constructor(characters, redraw) {
    this.#characters = characters;
    this.#redraw = redraw;
  }

  follow({ captions, speaking, run, game, seat }) {
    const last = captions.at(-1);
    const reached = speaking ?? (last?.aloud ? last.number : null);
    const burst = captions.filter((each) => each.burst === (captions.find(({ number }) => number === reached) ?? last).burst);
    const beingSaid = ({ number }, index) => number === reached || (burst[index].heard && burst[index + 1]?.number === reached);
    const lines = reached === null ? burst : burst.filter(beingSaid);
    const showing = `${run} ${lines.at(-1)?.number}`;
    if (showing === this.#showing) return;
    this.#showing = showing;
    // The prompt stands beside these.
    this.#play(helpings(lines.filter(({ text }) => text !== (seat?.heading ?? game.prompt)), this.#characters));
  }

  view() {
    return el("section.captions", { id: "captions", "aria-label": "Captions" }, el("ol", {}, this.#left[0]?.map(line)));
  }

  #play(left) {
    clearTimeout(this.#timer);
    this.#left = left;
    if (left.length < 2) return;
    this.#timer = setTimeout(() => {
      this.#play(left.slice(1));
      this.#redraw();
    }, lengthOf(left[0]) * READING_MS_PER_CHARACTER);
  }
}
