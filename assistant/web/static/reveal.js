// The reveal: a drawing and the tokens on it, a beat, the guess, and then the verdict and whose bets won.

import { guessIsToCome } from "./captions.js";
import { el, seen, spoken } from "./dom.js";
import { nameTag, sideNamed, stamp, token, verdictOf } from "./pieces.js";

const RUNNERS_UP = 2;
// Less than this is noise, and soon rounds to nothing.
const WORTH_SHOWING = 0.03;
// More tokens than this carry their bettors' marks, not names.
const NAMED_TOKENS = 8;
// A phone has room for this many. Of more it shows its own player's, and counts the rest.
const TOKENS_ON_A_PHONE = 2;

const percent = (share) => `${Math.round(share * 100)}%`;

export function guess({ guesses }) {
  if (guesses.length === 0) return null;
  const [[word, sureness], ...others] = guesses;
  const runnersUp = others.filter(([, share]) => share >= WORTH_SHOWING).slice(0, RUNNERS_UP);
  return el("div.guess", { key: word },
    el("p.sure", {}, sureness >= WORTH_SHOWING ? `The AI is ${percent(sureness)} sure` : "A wild guess"),
    el("p.word", {}, word),
    runnersUp.length > 0 && el("p.others", {}, "or ", runnersUp.map(([other, share]) => `${other} (${percent(share)})`).join(", ")));
}

function stakes({ tokens: all }, sides, me) {
  const tokens = me && all.length > TOKENS_ON_A_PHONE ? all.filter(({ by }) => by === me) : all;
  const counted = (kind) => {
    const rest = all.filter((each) => each.token === kind && !tokens.includes(each));
    return rest.length > 0 && { ...rest[0], by: rest.length > 1 ? `${rest.length} players` : rest[0].by };
  };
  const short = tokens.length > NAMED_TOKENS;
  const one = (each) =>
    el("li", { key: `${each.by} ${each.token}`, "data-won": String(each.won) }, token(each, sides, short),
      each.won === true && el("span.win", {}, seen("span", "★"), short || me ? spoken(" wins") : " wins"),
      each.won === false && spoken(" loses"));
  const shown = [...tokens, counted("plus"), counted("minus")].filter(Boolean);
  return shown.length > 0 && el("ul.staked", { "aria-label": "Tokens" }, shown.map(one));
}

const replayed = (canvas, drawing) =>
  el("div.frame", { key: "replay" }, el("div.sheet", {}, el("div.inked", { role: "img", "aria-label": `Drawing by ${drawing.by}` }, canvas), stamp(drawing)));

export function reveal({ game, pictures, ink, state }, drawing) {
  const { by, round, picture, guesses, description, clue, region } = drawing;
  const verdict = verdictOf(drawing);
  const undecided = guesses.length > 0 && !verdict && !region;
  const held = undecided && guessIsToCome(state);
  const side = sideNamed(by, game.sides);
  const content = el("div.reveal", { id: "drawing", key: `${round} ${by} ${picture}`, "data-colour": side.colour, "data-suspense": undecided && !held },
    state.replay && !region && picture === game.drawing?.picture ? replayed(ink.replay(state.replay, picture), drawing) : pictures.frame(drawing, !region && stamp(drawing)),
    el("div.reading", {},
      el("h2", {}, nameTag(side, game.sides)),
      description && el("p.description", {}, description),
      held ? el("div.guess.held", {}, el("p.sure", {}, "The AI says…"), seen("p.word", "?")) : guess(drawing),
      clue && verdict !== "got" && el("p.answer", {}, "It was ", el("b", {}, clue)),
      stakes(drawing, game.sides, state.seat?.name)));
  const mood = { got: "happy", missed: "oops", void: "hello" }[verdict] ?? "thinking";
  return { title: region ? "Here's why" : verdict ? "The verdict" : "What is it?", mood, content, promptSpoils: held };
}
