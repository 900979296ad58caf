// A seat page: one player's phone. It draws the scene that the host names for this seat.

import { bets } from "./bets.js";
import { answer, category, dice, teams } from "./classic.js";
import { Secrets } from "./clue.js";
import { button, el, icon, kept, spoken, takeSecretFromAddress } from "./dom.js";
import { Door } from "./door.js";
import { awards, gallery, keepsakes, ordinal, placeOf } from "./finale.js";
import { Link } from "./link.js";
import { announce, complain, withdraw } from "./notices.js";
import { Page, farewell } from "./page.js";
import { card, confetti, face, few, notice, ownSide, players, progress, scoreOf, tally, tick } from "./pieces.js";
import { correction, gain, lanes, reasons } from "./race.js";
import { reveal } from "./reveal.js";
import { dictation, easels, floatingGuesses, instructionBox, typedLines } from "./studio.js";

const GALLERY_PAGE = 4;
const CAPTION_CHARACTERS = 64;

let hostHasQuit = false;

const link = new Link(update, leave);
const page = new Page(link, view, { captionCharacters: CAPTION_CHARACTERS, capture: "environment" });
const door = new Door(link, page.redraw);
const secrets = new Secrets(link, page.redraw);

const SCENES = {
  lobby: ({ game }) => ({ content: [game.sides.length <= 4 && face("happy"), players(game, () => null), game.sides.length <= 4 && el("p.needs", {}, game.lobby.needs)] }),
  lesson: ({ game }) => ({ content: [card({ heading: "The table is teaching the AI", lines: [game.lesson.word] }, "section.card.notice"), face("thinking")] }),
  race: readyScene,
  result: readyScene,
  cards: readyScene,
  board: ({ game }) => ({ content: [dice(game), category(game), secrets.clue() || teams(game)] }),
  pad: padScene,
  "handed-in": handedInScene,
  draw: watchScene,
  guessing: watchScene,
  answer,
  bets: ({ state }) => bets(page, state.seat.name),
  scan: ({ game }) => ({ content: [face("thinking"), game.sides.length <= 4 && players(game, () => null)] }),
  reveal: ({ game }) => reveal(page, game.drawing),
  podium: endScene,
  gallery: () => ({ ...gallery(page, GALLERY_PAGE), heading: "The gallery" }),
  finale: endScene,
};

function update(message) {
  hostHasQuit = false;
  if (message.type === "waiting") return stepOutside();
  if (message.type === "state") follow(message, page.state);
  page.take(message);
}

function follow({ seat, game }, before) {
  door.isOpen = false;
  document.title = `${seat.name} · sketchhost`;
  secrets.follow(seat);
  if (before?.seat.error && !seat.error) withdraw(before.seat.error);
  const news = ({ seat: own, game: { turn, messages } }) => own.dictation?.steps.at(-1) ?? (own.scene === "pad" && !turn && messages.at(-1)?.text);
  if (news({ seat, game }) && news({ seat, game }) !== (before && news(before))) announce(news({ seat, game }));
}

function stepOutside() {
  secrets.follow({});
  page.show(null);
  if (!door.isOpen && !hostHasQuit) door.open();
}

function leave(why) {
  hostHasQuit = why === "quit";
  if (why === "revoked") kept.set("seat key", null);
  stepOutside();
  if (why === "revoked") complain("The host made a new code for this seat. Type it to join again.");
}

function ownResult({ game: { result }, state: { seat } }) {
  const move = result?.moves.find(({ name }) => name === seat.name);
  const headline = move && (result.practice ? "Just practice" : ["You ", gain(move), move.reasons.length > 0 && el("small", {}, ", because…")]);
  return move && el("section.own-result.panel", { id: "own-result", key: result.round, "aria-label": `Round ${result.round}` },
    el("h2", {}, headline), reasons(move), correction(page, result.drawings.find(({ by }) => by === seat.name)));
}

function readyScene({ game }) {
  const past = ownResult(page) || tally(game);
  const next = [notice(game), secrets.clue()].filter(Boolean);
  return { content: [past, next, next.length === 0 && !past && face("hello")] };
}

const photographButton = (text) =>
  button([icon("photo"), page.photo.sending ? "Sending…" : text], () => page.photo.choose(), "button", { key: "photo", "aria-label": "Photograph my paper" });

function padScene({ game, state: { seat }, commands, easel, ink }) {
  const content = [easel.paper(seat.pad), easel.tools()];
  const [done] = commands.take("done");
  const finish = done && (game.turn || ink.isBlank(seat.pad.name))
    ? commands.control(done, { face: game.turn ? done.label : "Done on paper", keys: "" })
    : seat.may_hand_in && button("Hand in", () => easel.handIn(), commands.find("next_step") ? "button" : "button.primary", { key: "hand in" });
  const guessed = game.drawing?.round === game.round && game.drawing.guesses[0]?.[0];
  const aside = guessed ? `Is it… ${guessed}?` : seat.clue && game.notice?.heading;
  return {
    banner: (seat.dictation && dictation(seat.dictation)) || secrets.clue() || notice(game),
    news: typedLines(game) || el("p", {}, aside),
    buttons: [seat.may_hand_in && photographButton("Photo"), finish],
    content,
  };
}

/** Others are drawing. */
function watchScene({ game, state: { seat }, ink }) {
  const live = game.sheets.filter(({ name }) => !ink.isBlank(name));
  // One sheet is shown before it has ink, so that nothing jumps when the first line comes.
  const shown = live.length > 0 && game.sheets.length <= 2 ? game.sheets : live;
  const meanwhile = () => (game.turn ? [face("thinking"), teams(game)] : game.sheets.length > 0 ? face("thinking") : [notice(game), players(game, progress)]);
  return {
    banner: secrets.clue() || (game.turn && category(game)),
    buttons: seat.may_instruct && instructionBox(page),
    content: [shown.length > 0 ? easels(page, shown) : meanwhile(), floatingGuesses(game)],
  };
}

function handedInScene({ game, state: { seat }, pictures }) {
  const waiting = game.sides.filter(({ name, done, sits_out }) => !done && !sits_out && name !== seat.name).map(({ name }) => name);
  const content = [pictures.frame({ picture: seat.picture, by: seat.name }), el("p.handed-in", { id: "handed-in" }, tick("Handed in"))];
  return { heading: waiting.length > 0 && game.phase === "drawing" ? `Still drawing: ${few(waiting)}` : "", content };
}

function endScene({ game, state: { seat } }) {
  const side = ownSide(game, seat.name);
  const won = seat.outcome === "won";
  const ranked = game.track.length > 0 && !won && `You came ${ordinal(placeOf(side, game))}`;
  const mine = game.awards.filter(({ name }) => [seat.name, side.name].includes(name));
  const content = [
    won && confetti(),
    mine.length < 2 && face(seat.outcome === "lost" ? "oops" : "happy"),
    el(won ? "p.winner" : "p.runner-up", { id: "winner" }, won ? "You win!" : ranked || game.title),
    awards(mine.slice(0, 2), game),
    !game.held && keepsakes(page),
  ];
  return { heading: ranked && (game.held || page.commands.find("play_again")) && game.title, content };
}

/** The host still lacks this seat's drawing, and the time for drawing is over. */
function lateWays({ state: { seat }, ink, photo }) {
  const hasInk = seat.pad && !ink.isBlank(seat.pad.name);
  if (!seat.may_hand_in || seat.picture || page.game.held || (hasInk && !seat.on_paper)) return null;
  return [photographButton("Photograph my paper"), hasInk && button("Use my pad", () => photo.giveUp())];
}

function view() {
  if (!page.state) return { name: "outside", content: hostHasQuit ? farewell() : door.isOpen ? door.view() : el("div.stage", {}, face("hello"), el("h1", {}, "sketchhost")) };
  const { game, seat, clock } = page.state;
  const name = page.isBrowsing && seat.scene !== "pad" ? "gallery" : seat.scene;
  const scene = { name, ...SCENES[name](page) };
  const side = ownSide(game, seat.name);
  const score = !game.held && game.track.length > 0 && scoreOf(side, game.scores);
  const heading = scene.heading || (scene.promptSpoils ? scene.title : seat.heading);
  const isPad = name === "pad";
  const pages = game.sides.length > 0 && !game.lobby ? { Scores: () => tally(game) || lanes(game) } : {};
  const content = [
    el("div.masthead", { "data-colour": side.colour || seat.colour, "data-bannered": Boolean(scene.banner) },
      el("h1", {}, el("bdi", {}, seat.name)),
      scene.banner,
      !["drawing", "over"].includes(game.phase) && !isPad && !game.lobby && !game.turn && !game.held && el("p.pill", { id: "round" }, game.title),
      clock ? page.clock.node : !scene.banner && Number.isInteger(score) && el("p.score", {}, spoken("On space "), score, el("small", {}, `/${game.track.length - 1}`))),
    !isPad && !page.menu.isOpen && [el("p.prompt", { id: "prompt" }, heading), secrets.whisper()],
    page.stage(scene, [], pages),
    !page.menu.isOpen && name !== "gallery" && [
      page.awaited(scene.buttons ?? lateWays(page)),
      isPad ? el("div.news", {}, secrets.whisper() || scene.news) : page.subtitles.view(),
    ],
    page.bar(),
  ];
  return { name, content };
}

takeSecretFromAddress((invitation) => {
  if (invitation) kept.set("invitation", invitation);
  const key = kept.get("seat key");
  if (key) link.open(key);
  else leave("refused");
});
