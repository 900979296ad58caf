// What stands round a drawing while it is made: its artist, typed guesses and instructions, and a recipe's steps.

import { typingForm } from "./commands.js";
import { el } from "./dom.js";
import { nameTag, ownSide } from "./pieces.js";

const FLOATING_GUESSES = 4;

/** The sheets side by side, each under its artist's name. Those among `pads` can be drawn on. */
export function easels({ game, easel }, sheets, pads = []) {
  const one = (sheet) => {
    const side = ownSide(game, sheet.by);
    const isPad = pads.some(({ name }) => name === sheet.name);
    return el("li", { key: sheet.name, "data-colour": side.colour },
      sheet.by && el("h2", {}, nameTag({ ...side, name: sheet.by }, game.sides)),
      isPad ? easel.paper(sheet) : easel.watch(sheet));
  };
  return el("ul.easels", { "--across": sheets.length > 3 ? Math.ceil(sheets.length / 2) : sheets.length }, sheets.map(one));
}

/** Wrong guesses drift up over the scene. The host reads them out, so a screen reader doesn't. */
export function floatingGuesses(game) {
  const bubble = ({ number, by, text }) =>
    el("li", { key: number, "data-colour": ownSide(game, by).colour, "--lane": number % FLOATING_GUESSES }, by && el("bdi", {}, by), " ", el("b", {}, `${text}?`));
  return game.turn && el("ul.floats", { "aria-hidden": "true" }, game.messages.slice(-FLOATING_GUESSES).map(bubble));
}

/** A list whose last line is the one that matters, and stays in view. */
const latestLast = (label, lines) => el("div.latest", { role: "group", "aria-label": label, tabindex: 0 }, el("ol", {}, lines));

/** The giver's instructions or, in Classic, the guesses so far. */
export const typedLines = ({ messages, turn }) =>
  messages.length > 0 && latestLast(turn ? "Guesses" : "Instructions", messages.map(({ number, by, text }) => el("li", { key: number }, turn ? `${by}${by && ": "}${text}?` : text)));

/** On a phone it takes no commands. On the table it is where all typing goes, so it takes any line. */
export const instructionBox = ({ link, state }) =>
  typingForm("instruction", "Tell the drawer", "Send", (text) => link.send({ type: state.seat ? "instruction" : "line", text }));

export function dictation({ steps, count }) {
  const step = (words, index) => {
    const isCurrent = index === steps.length - 1;
    return el("li", { key: index, "aria-current": isCurrent && "step" }, el("b", {}, isCurrent ? `${index + 1} of ${count}` : index + 1), " ", words);
  };
  return el("section.card.steps", { id: "steps" }, latestLast("Steps", steps.map(step)));
}
