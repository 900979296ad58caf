// What the table page and a seat page have in common.

import { showBoard } from "./board.js";
import { Captions } from "./captions.js";
import { Clock } from "./clock.js";
import { Commands } from "./commands.js";
import { byId, el, seen, show, showText } from "./dom.js";
import { Drawings } from "./drawings.js";
import { optionsPanel } from "./options.js";

// A line as short as this is a word to draw, not a sentence to read.
const WORD_CHARACTERS = 24;

export const card = ({ heading, lines }) => [
  heading && el("h2", {}, heading),
  lines.map((line) => el(line.length <= WORD_CHARACTERS ? "p.word" : "p", {}, line)),
];

/** The AI guesses while the player draws. */
export const isWatched = (game) => game.mode === "practice";

export class Game {
  #clock = new Clock();
  #commands;
  #captions;
  #drawings;

  constructor(link, extraOptions = []) {
    const more = byId("more");
    this.#commands = new Commands(link, more);
    this.#captions = new Captions(more);
    this.#drawings = new Drawings(link);
    more.append(optionsPanel(["theme", "size", "announce", "shortcuts", ...extraOptions]));
  }

  /** `showOwn` is the page's own part of the update. */
  show({ game, clock, actions, captions, run }, showOwn) {
    const over = game.phase === "over";
    const focused = document.activeElement;
    document.body.classList.add("playing");
    showText(byId("round"), !over && game.title);
    showText(byId("prompt"), game.prompt);
    show(byId("winner"), over && game.title, (title) => [seen("span", "★ "), title, seen("span", " ★")]);
    show(byId("notice"), game.notice, card);
    showBoard(byId("board"), game);
    this.#clock.show(clock);
    this.#drawings.show(game, run);
    this.#commands.show(actions);
    this.#captions.show(captions, run);
    showOwn();
    // A keyboard's place must not fall back to the top when its button goes.
    if (!focused.isConnected || focused.closest("[hidden]")) byId("awaited").focus({ preventScroll: true });
  }

  hide() {
    document.body.classList.remove("playing");
    this.#commands.show([]);
  }
}
