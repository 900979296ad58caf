// Who is playing and where they stand: race lanes, a board of coloured squares, or a tally of cards.

import { el, seen, show, spoken } from "./dom.js";

const KINDS = { start: "Start", all_play: "All Play", wild: "Wild", finish: "Finish" };
// Longer lanes show a bar, since their spaces would be too thin to count.
const COUNTABLE_SPACES = 40;

const letters = (name, count) => [...name].slice(0, count).join("");
const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** The shortest mark that tells one mover from the rest without its colour. */
function mark(name, names) {
  const unique = (count) => names.filter((other) => letters(other, count) === letters(name, count)).length === 1;
  const count = [1, 2].find(unique);
  return count ? letters(name, count) : letters(name, 1) + (names.indexOf(name) + 1);
}

function mover({ name, colour }, sides) {
  const names = sides.map((side) => side.name);
  return el("span.mover", { "data-colour": colour, "aria-hidden": "true" }, mark(name, names));
}

const tokenChip = ({ by, token }) =>
  el(token === "plus" ? "span.token.plus" : "span.token.minus", {},
    seen("span", token === "plus" ? "+ " : "− "), spoken(` ${token} from `), el("bdi", {}, by));

function lane(side, { sides, track }, from) {
  const last = Math.max(1, track.length - 1);
  const position = { "--spaces": last, "--at": Math.min(side.space, last), "--from": Math.min(from ?? side.space, last) };
  const kind = last > COUNTABLE_SPACES ? "div.lane" : "div.lane.countable";
  return el(kind, { ...position, "aria-hidden": "true" }, el("div.road", {}, el("div.run", {}, mover(side, sides))));
}

function sideRow(side, game, raced, from) {
  const { sides, track, tokens, scores, winner } = game;
  const onTrack = side.space !== null && track.length > 0;
  const score = side.space ?? (Object.hasOwn(scores, side.name) ? scores[side.name] : null);
  const square = onTrack && !raced ? track[side.space] : null;
  return el(side.awaited ? "li.side.awaited" : "li.side", { "data-colour": side.colour },
    el("div.standing", {},
      el("div.who", {},
        !(raced && onTrack) && mover(side, sides),
        el("bdi.name", {}, side.name),
        side.name === winner && el("span.badge", {}, seen("span", "★ "), "Winner"),
        side.awaited && el("span.badge", {}, seen("span", "◀ "), "Up now"),
        side.role && el("span.role", {}, side.role),
        tokens.filter(({ on }) => on === side.name).map(tokenChip)),
      score !== null && el("span.score", {},
        spoken(onTrack ? " on space " : " score "), score, onTrack && el("small", {}, ` of ${track.length - 1}`))),
    square && el("p.role", {}, `On ${squareName(square)}`),
    raced && onTrack && lane(side, game, from));
}

const squareName = ({ label, colour, kind }) => [KINDS[kind], label || capitalised(colour)].filter(Boolean).join(", ");

/** The path winds back and forth, so each square is placed, and told on which side its neighbour lies. */
function squares({ track, sides }) {
  const rows = Math.round(Math.sqrt(track.length / 1.6));
  const columns = Math.max(4, Math.ceil(track.length / rows));
  const cell = (square, index) => {
    const row = Math.floor(index / columns);
    const along = index % columns;
    const here = sides.filter(({ space }) => space === index);
    const onward = index === track.length - 1 ? null : along === columns - 1 ? "down" : row % 2 ? "left" : "right";
    const place = { "--row": row + 1, "--column": row % 2 ? columns - along : along + 1 };
    return el("li.square", { ...place, "data-colour": square.colour, "data-kind": square.kind, "data-onward": onward },
      KINDS[square.kind] && el("b", {}, KINDS[square.kind]), " ",
      square.kind !== "wild" && el("span.category", {}, square.label || capitalised(square.colour)),
      here.length > 0 && el("span.here", {}, here.map((side) => [mover(side, sides), spoken(`, ${side.name} here`)])));
  };
  return el("details.map", { open: matchMedia("(min-width: 60em)").matches },
    el("summary", {}, "The board"), el("ol.squares", { start: 0, "--columns": columns }, track.map(cell)));
}

function tally(cards) {
  const count = (face) => cards.filter((card) => card === face).length;
  const card = (face, index) => {
    if (face === null) return el("li.unplayed", {}, seen("span", index + 1), spoken("To play"));
    return face ? el("li.up", {}, seen("span", "✓"), spoken("Got")) : el("li.down", {}, seen("span", "✕"), spoken("Missed"));
  };
  return el("div.tally", {}, el("h2", {}, `${count(true)} got · ${count(false)} missed`), el("ol", {}, cards.map(card)));
}

let spacesBefore = new Map();

export function showBoard(node, { sides, track, tokens, scores, winner, tally: cards }) {
  const game = { sides, track, tokens, scores, winner, cards };
  const raced = !track.some((square) => square.colour);
  node.classList.toggle("crowded", sides.length > 4);
  node.classList.toggle("four", sides.length === 4);
  node.classList.toggle("mapped", !raced);
  show(node, sides.length + cards.length > 0 && game, () => [
    el("ul.sides", {}, sides.map((side) => sideRow(side, game, raced, spacesBefore.get(side.name)))),
    !raced && squares(game),
    cards.length > 0 && tally(cards),
  ]);
  spacesBefore = new Map(sides.map(({ name, space }) => [name, space]));
}
