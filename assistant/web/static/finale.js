// The end: who won, the awards, and every drawing.

import { button, el, make, spoken } from "./dom.js";
import { complain } from "./notices.js";
import { confetti, mover, scoreOf, stamp, tally } from "./pieces.js";

const PODIUM_PLACES = 3;
const STRIP_DRAWINGS = 4;
const SHORT_TITLE_CHARACTERS = 14;

export const placeOf = (side, { sides, scores, winner }) =>
  side.name === winner ? 1 : 1 + sides.filter((other) => other.name === winner || scoreOf(other, scores) > scoreOf(side, scores)).length;

function podium(game) {
  const ranked = game.sides.map((side) => ({ side, place: placeOf(side, game) })).sort((one, other) => one.place - other.place);
  const score = (side) => scoreOf(side, game.scores);
  const step = ({ side, place }) =>
    el("li", { key: side.name, "data-colour": side.colour, "--place": Math.min(place, PODIUM_PLACES) },
      mover(side, game.sides), el("bdi.name", {}, side.name),
      el("div.step", {}, el("b", {}, ordinal(place)), score(side) !== null && el("span", {}, ` ${score(side)} space${score(side) === 1 ? "" : "s"}`)));
  const rest = ranked.slice(PODIUM_PLACES).map(({ side, place }) => el("li", {}, el("b", {}, ordinal(place)), " ", el("bdi", {}, side.name)));
  return [el("ol.podium", {}, ranked.slice(0, PODIUM_PLACES).map(step)), rest.length > 0 && el("ul.rest", {}, rest)];
}

export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

export function awards(given, { sides }) {
  const colourOf = (player) => sides.find(({ name, members }) => name === player || members.includes(player))?.colour ?? "";
  const award = ({ title, name, why }, index) =>
    el("li", { "--place": index, "data-colour": colourOf(name) }, el("h2", {}, title), el("p", {}, el("bdi.name", {}, name), " ", why));
  return given.length > 0 && el("ul.awards", { "aria-label": "Awards", "data-crowded": given.length > 4 }, given.map(award));
}

function tile({ pictures }, drawing) {
  const { by, round, guesses, description, clue, got } = drawing;
  const guessed = guesses[0]?.[0];
  return el("li.tile", { key: `${round} ${by} ${drawing.picture}` },
    pictures.frame(drawing, stamp(drawing, true)),
    el("p", {}, el("b", {}, clue ?? (got ? guessed : "?"))),
    el("p", {}, got ? "Got it!" : guessed && `“${guessed}?”`),
    el("p", {}, el("bdi", {}, by), spoken(`, round ${round}`)),
    description && el("p.spoken", {}, description));
}

async function download(link) {
  try {
    const file = await (await link.fetch("keepsake")).blob();
    make(el("a", { href: URL.createObjectURL(file), download: "sketchhost-game.pdf" })).click();
  } catch (refusal) {
    complain(refusal.message);
  }
}

const turnTo = (page, number) => () => {
  page.galleryPage = number;
  page.redraw();
};

export const keepsakes = (page) =>
  el("div.buttons", {},
    page.game.gallery.length > 0 && button("Gallery", turnTo(page, 0)),
    button("Download", () => download(page.link)));

export function gallery(page, perPage) {
  const { game } = page;
  const pages = Math.ceil(game.gallery.length / perPage);
  const number = Math.min(page.galleryPage ?? 0, pages - 1);
  const shown = game.gallery.slice(number * perPage, (number + 1) * perPage);
  const turn = (text, step) => button(text, turnTo(page, (number + step + pages) % pages), "button", { key: text });
  const content = el("div.column", {},
    el("ul.gallery", { "aria-label": "Gallery", "--count": shown.length, "--half": Math.max(3, Math.ceil(shown.length / 2)), "data-crowded": game.gallery.length > perPage / 2 }, shown.map((drawing) => tile(page, drawing))),
    !game.held && el("div.buttons", {},
      pages > 1 && [turn("Earlier", -1), el("p", {}, `${number + 1} of ${pages}`), turn("Later", 1)],
      button("Back", turnTo(page, null), "button", { "data-takes-focus": true })));
  return { title: "The gallery", content };
}

export function finale(page) {
  const { game } = page;
  const lost = game.mode === "coop" && game.winner === "AI";
  const strip = game.gallery.slice(-STRIP_DRAWINGS).map((drawing) => el("li", {}, page.pictures.frame(drawing)));
  const content = [
    !lost && confetti(),
    el("div.column", {}, el("p.winner", { id: "winner", "data-long": game.title.length > SHORT_TITLE_CHARACTERS }, game.title), tally(game) || podium(game)),
    el("div.column", {}, awards(game.awards, game), el("div.keepsakes", {}, strip.length > 0 && el("ul.strip", {}, strip), !game.held && keepsakes(page))),
  ];
  return { title: "That's the game!", mood: "happy", content };
}
