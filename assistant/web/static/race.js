// The race track between rounds, with what the last round did for each player.

import { el, spoken } from "./dom.js";
import { invitation, mover, notice, phoneless, players, scoreOf, stamp, tally } from "./pieces.js";
import { reveal } from "./reveal.js";

// Longer lanes show a bar, since their spaces would be too thin to count.
const COUNTABLE_SPACES = 40;

export const gain = ({ reasons }) => el("b.gain", { "data-none": reasons.length === 0 }, `+${reasons.length}`);

export const reasons = (move) =>
  el("ul.reasons", {}, move.reasons.length > 0 ? move.reasons.map((reason) => el("li", {}, reason)) : el("li", {}, "No luck this round"));

/** A button that turns this drawing's verdict round, where the host offers that. */
export function correction({ commands }, drawing) {
  const [action] = commands.take(({ intent, slots }) => intent === "correct_verdict" && slots.player === drawing?.by);
  return action && commands.control(action, { kind: "button.correct", face: "Change the verdict", "aria-label": action.label });
}

function lane(side, { sides, track }, move) {
  const last = Math.max(1, track.length - 1);
  const at = Math.min(side.space, last);
  const position = { "--spaces": last, "--at": at, "--from": move?.start ?? at, "data-countable": last <= COUNTABLE_SPACES };
  return el("div.lane", { ...position, "aria-hidden": "true" }, el("div.road", {}, el("div.run", {}, mover(side, sides))));
}

/** A lane for each player. With `page`, each also has its drawing and its reasons. */
export function lanes(game, page = null) {
  const { sides, track, scores } = game;
  const result = page && game.result;
  const row = (side, index) => {
    const move = result?.moves.find(({ name }) => name === side.name);
    const drawing = result?.drawings.find(({ by }) => by === side.name);
    const score = scoreOf(side, scores);
    const onTrack = side.space !== null && track.length > 0;
    return el("li.side", { key: side.name, "data-colour": side.colour, "--place": index },
      result && el("div.thumb", {}, drawing && page.pictures.frame({ ...drawing, region: null }, stamp(drawing, true))),
      el("div.course", {},
        el("div.story", {}, el("bdi.name", {}, side.name), move && [!result.practice && gain(move), reasons(move)], drawing && correction(page, drawing)),
        onTrack && lane(side, game, move)),
      score !== null && el("span.score", {}, spoken(onTrack ? " on space " : " score "), score, onTrack && el("small", {}, `/${track.length - 1}`)));
  };
  return el("ul.lanes", { key: result?.round, "data-crowded": sides.length > 4 }, sides.map(row));
}

/** While a seat has no phone, the QR code stands beside the first round, and beside any that can't start. */
export function beside({ game, commands, state: { phones } }) {
  const wanted = game.round <= 1 || commands.all.every(({ group }) => group);
  const waiting = phones ? phoneless(phones, game) : [];
  return waiting.length > 0 && wanted && el("div.aside.panel", {}, invitation(phones, waiting));
}

export function race(page) {
  const { game } = page;
  const scored = game.result?.moves.length > 0;
  return {
    title: !scored ? "Get ready!" : game.result.practice ? "Just practice: nobody moves" : `Round ${game.result.round} results`,
    content: [el("div.column", {}, notice(game), lanes(game, page)), !game.held && beside(page)],
  };
}

/** Between the rounds of Co-Op and Practice. */
export function cards(page) {
  const { game } = page;
  const roles = game.sides.some(({ role }) => role) && players(game, ({ role }) => el("span.role", {}, role));
  const last = game.drawing && el("div.last", {}, reveal(page, game.drawing).content, correction(page, game.drawing));
  return { title: game.title, content: [last, el("div.column", {}, notice(game), tally(game), roles), !last && beside(page)] };
}
