// The pieces that many scenes use: movers, tokens, cards, the tally and the QR code.

import { el, seen, spoken } from "./dom.js";

// A line as short as this is a word to draw, not a sentence to read.
const WORD_CHARACTERS = 24;

const letters = (name, count) => [...name].slice(0, count).join("");

/** The shortest mark that tells one player from the rest without their colour. */
export function mark(name, sides) {
  const names = sides.map((side) => side.name);
  const unique = (count) => names.every((other) => other === name || letters(other, count) !== letters(name, count));
  const count = [1, 2].find(unique);
  return count ? letters(name, count) : letters(name, 1) + (names.indexOf(name) + 1);
}

export const sideNamed = (name, sides) => sides.find((side) => side.name === name) ?? { name, colour: "" };

/** A player's own side: in Classic, their team. */
export const ownSide = ({ sides }, name) => sides.find(({ members }) => members.includes(name)) ?? sideNamed(name, sides);

export const mover = ({ name, colour }, sides) =>
  el("span.mover", { key: name, "data-colour": colour, "aria-hidden": "true" }, mark(name, sides));

export const nameTag = (side, sides) => el("span.who", {}, mover(side, sides), el("bdi.name", {}, side.name));

export const scoreOf = (side, scores) => side.space ?? (Object.hasOwn(scores, side.name) ? scores[side.name] : null);

/** Everyone in a row, each with a word on what they are doing. */
export const players = ({ sides }, note) =>
  el("ul.players", { "data-crowded": sides.length > 4 }, sides.map((side) =>
    el("li.player", { key: side.name, "data-awaited": side.awaited }, nameTag(side, sides), note(side))));

export const tick = (text) => el("span.badge.good", {}, seen("span", "✓ "), text);

export const progress = ({ done, role, sits_out }) => (done ? tick("Done") : (role || sits_out) && el("span.role", {}, role || "watches"));

/** Plus is round and green, and minus square and red. `short` gives the bettor's mark in place of their name. */
export const token = ({ by, token: kind }, sides, short) =>
  el(kind === "plus" ? "span.token.plus" : "span.token.minus", { key: `${by} ${kind}` },
    seen("b", kind === "plus" ? "+" : "−"), spoken(` ${kind} from `),
    short ? [seen("bdi", mark(by, sides)), spoken(by)] : el("bdi", {}, by));

const outline = (path) => el("img.outline", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 1040 1040" fill="none" stroke="#1d1540" stroke-width="26" stroke-linecap="round" stroke-linejoin="round"><path d="${path}"/></svg>`)}` });

export const card = ({ heading, lines, picture }, kind = "section.card", attributes = {}) =>
  el(kind, { key: heading, ...attributes },
    heading && el("h2", {}, heading),
    picture && outline(picture),
    lines.map((line) => el(line.length <= WORD_CHARACTERS ? "p.word" : "p", {}, line)));

export const notice = ({ notice: shown }) => shown && card(shown, "section.card.notice", { id: "notice" });

const VERDICTS = { got: ["✓", "Got it!"], missed: ["✕", "Missed"], void: ["○", "Doesn't count"] };

export const verdictOf = (drawing) => (drawing.void ? "void" : drawing.got === null ? null : drawing.got ? "got" : "missed");

/** `bare` leaves the words to a screen reader. */
export function stamp(drawing, bare = false) {
  const verdict = verdictOf(drawing);
  if (!verdict) return null;
  const [sign, words] = VERDICTS[verdict];
  return el(bare ? "p.stamp.bare" : "p.stamp", { "data-verdict": verdict }, seen("span", sign), bare ? spoken(words) : ` ${words}`);
}

export function tally({ tally: cards }) {
  const count = (face) => cards.filter((each) => each === face).length;
  const one = (face, index) => {
    if (face === null) return el("li.unplayed", { key: index }, seen("span", index + 1), spoken("To play"));
    return el(face ? "li.up" : "li.down", { key: index }, seen("span", face ? "✓" : "✕"), spoken(face ? "Got" : "Missed"));
  };
  return cards.length > 0 && el("div.tally", {}, el("h2", {}, `${count(true)} got · ${count(false)} missed`), el("ol", {}, cards.map(one)));
}

export const few = (names) => (names.length > 3 ? `${names.slice(0, 2).join(", ")} and ${names.length - 2} more` : names.join(", "));

/** Classic's one phone for passing round is a seat too, but nobody is waiting for it. */
export const phoneless = ({ free }, { sides }) => free.filter((seat) => sides.some(({ name, members }) => name === seat || members.includes(seat)));

export const invitation = ({ qr, address }, waiting = []) =>
  el("section.invitation", { "aria-label": "Phones" },
    el("h2", {}, "Scan to join"),
    el("img", { src: qr, alt: "QR code to join" }),
    el("p", {}, "With a code: ", el("b", {}, address)),
    waiting.length > 0 && el("p.free", {}, "No phone yet: ", few(waiting)));

/** The host's face: "hello", "thinking", "happy" or "oops". */
export const face = (mood) => el("img.face", { key: mood, src: `host.svg#${mood}`, alt: "" });

export const confetti = () =>
  el("div.confetti", { "aria-hidden": "true" }, Array.from({ length: 28 }, (_, index) => el("i", { "--n": index, "--scatter": ((index * 37) % 17) / 17 })));
