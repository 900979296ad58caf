// Classic: the teams, the die, the category in its colour, the board, and the word once it is told.

import { el, seen, spoken } from "./dom.js";
import { confetti, face, mover, nameTag } from "./pieces.js";
import { beside } from "./race.js";
import { easels } from "./studio.js";

const KINDS = { start: "Start", all_play: "All Play", wild: "Wild", finish: "Finish" };
// Which of a face's nine places hold a pip.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

export function teams({ sides, track, turn }) {
  const member = (side) => (name) =>
    name === side.picturist ? el("li.picturist", {}, el("bdi", {}, name), " draws") : el("li", {}, el("bdi", {}, name));
  const team = (side) =>
    el("li.team", { key: side.name, "data-colour": side.colour, "data-awaited": Boolean(side.picturist) || side.name === turn?.team },
      el("h2", {}, nameTag(side, sides),
        side.space !== null && el("span.score", {}, spoken(" on square "), side.space, el("small", {}, `/${track.length - 1}`))),
      el("ul.members", {}, side.members.map(member(side))));
  return el("ul.teams", {}, sides.map(team));
}

export function dice({ turn, round }) {
  const pip = (place) => el("i", { "--row": Math.floor(place / 3) + 1, "--column": (place % 3) + 1 });
  const die = ({ team, pips }) =>
    el("li", { key: `${round} ${team} ${pips}` }, seen("span.die", PIPS[pips].map(pip)), el("span", {}, el("bdi", {}, team), ` rolled ${pips}`));
  return turn.rolls.length > 0 && el("ul.dice", {}, turn.rolls.map(die));
}

export function category({ turn }) {
  const allPlay = turn.all_play && el("p.all-play", {}, turn.for_the_game ? "All Play, for the game!" : "All Play!");
  return el("section.card.category", { id: "category", key: turn.category, "data-colour": turn.colour || "white" },
    allPlay, el("h2", {}, turn.category || "Wild"));
}

/** The path winds back and forth, so each square is placed, and told on which side its neighbour lies. */
function squares({ track, sides }) {
  const rows = Math.max(1, Math.round(Math.sqrt(track.length / 1.6)));
  const columns = Math.max(4, Math.ceil(track.length / rows));
  const cell = ({ colour, kind, label }, index) => {
    const row = Math.floor(index / columns);
    const along = index % columns;
    const here = sides.filter(({ space }) => space === index);
    const onward = index === track.length - 1 ? null : along === columns - 1 ? "down" : row % 2 ? "left" : "right";
    const place = { "--row": row + 1, "--column": row % 2 ? columns - along : along + 1 };
    const name = kind === "wild" ? "" : label || capitalised(colour);
    return el("li.square", { ...place, "data-colour": colour, "data-kind": kind, "data-onward": onward },
      KINDS[kind] && el("b", {}, KINDS[kind]), " ", seen("span", name.split(/[ ,]/)[0]), spoken(name),
      here.length > 0 && el("span.here", {}, here.map((side) => [mover(side, sides), spoken(`, ${side.name} here`)])));
  };
  return track.length > 0 && el("ol.squares", { start: 0, "aria-label": "The board", "--columns": columns }, track.map(cell));
}

export function board(page) {
  const { game } = page;
  const hasWord = game.sides.some(({ picturist }) => picturist);
  return { title: game.title, content: [el("div.column.turn", {}, dice(game), hasWord && category(game), teams(game)), squares(game), beside(page)] };
}

/** The word is over: who got it, what it was, and the drawings as they stood. */
export function answer(page) {
  const { game, ink } = page;
  const { team, got, word } = game.answer;
  const drawn = game.sheets.filter(({ name }) => !ink.isBlank(name));
  const title = got ? `${team} got it!` : "Nobody got it";
  const told = el("section.card.told", { id: "answer", "data-verdict": got ? "got" : "missed" },
    word ? [el("h2", {}, got ? "Yes! It was" : "It was"), el("p.word", {}, word)] : el("p.word", {}, got ? "Got it!" : "Missed"));
  const content = el("div.studio", { "data-wide": drawn.length > 1 }, drawn.length > 0 && easels(page, drawn), el("div.column.beside", {}, told, drawn.length === 0 && face(got ? "happy" : "oops")));
  return { title, heading: title, mood: got ? "happy" : "oops", content: [got && confetti(), content] };
}
