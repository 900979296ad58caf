// A seat page: one player's phone. It shows the one thing that its player has to do or see now.

import { bets } from "./bets.js";
import { category, dice, teams } from "./classic.js";
import { Secrets } from "./clue.js";
import { button, el, icon, kept, spoken, takeSecretFromAddress } from "./dom.js";
import { Door } from "./door.js";
import { Easel } from "./easel.js";
import { awards, gallery, keepsakes, ordinal, placeOf } from "./finale.js";
import { Link } from "./link.js";
import { complain, withdraw } from "./notices.js";
import { Page, isWatched } from "./page.js";
import { confetti, face, few, notice, players, scoreOf, sideNamed, tally, tick } from "./pieces.js";
import { gain, lanes, reasons } from "./race.js";
import { reveal } from "./reveal.js";

const GALLERY_PAGE = 4;
const CAPTION_CHARACTERS = 64;

const link = new Link(update, lockOut);
const page = new Page(link, view, CAPTION_CHARACTERS);
const door = new Door(link, page.redraw);
const secrets = new Secrets(link, page.redraw);
const easel = new Easel(link, "seat", page.redraw);

function update(state) {
  if (state.type !== "state") return stepOutside();
  const { seat, game } = state;
  const before = page.state?.seat;
  door.isOpen = false;
  document.title = `${seat.name} · sketchhost`;
  secrets.follow(seat);
  if (before?.error && !seat.error) withdraw(before.error);
  followWithEasel(seat, game, before);
  page.show(state);
}

function followWithEasel(seat, game, before) {
  easel.watched = isWatched(game);
  // The last clue, not the present one: a drawing may be handed in after its clue has gone.
  if (seat.clue) kept.set("seat last clue", seat.clue.lines);
  easel.setSubject(JSON.stringify([seat.name, game.mode, game.round, game.phase === "tiebreak", game.winner, kept.get("seat last clue")]));
  // A timer that is still to start means a new drawing, as when a tie-break is run again.
  if (game.stage === "ready" && !seat.may_draw && !easel.pad.blank) easel.pad.clear();
  if (before?.handed_in && !seat.handed_in && seat.may_draw) easel.returned();
  easel.due = seat.may_hand_in && !seat.handed_in && !seat.may_draw && game.stage !== "drawing";
}

function stepOutside() {
  secrets.follow({});
  easel.due = false;
  page.show(null);
  if (!door.isOpen) door.open();
}

function lockOut(revoked) {
  kept.set("seat key", null);
  stepOutside();
  if (revoked) complain("The host made a new code for this seat. Type it to join again.");
}

function chooseScene({ game, seat }) {
  const { moment } = page.pacing;
  const hasPad = seat.may_hand_in && !seat.handed_in && (seat.may_draw || game.stage === "drawing");
  if (moment === "verdict") return { ...reveal(page, game.result.drawings.at(-1)), heading: "The verdict" };
  if (game.drawing?.region && game.stage !== "ready" && !hasPad) return reveal(page, game.drawing);
  if (moment === "result" && (hasPad || game.phase === "over")) return { name: "result", heading: "The round's result", content: ownResult(game, seat) };
  if (game.lobby) return { name: "lobby", heading: "You're in!", content: [game.sides.length <= 4 && face("happy"), players(game, () => null)] };
  if (page.galleryPage !== null) return { ...gallery(page, GALLERY_PAGE), heading: "The gallery" };
  if (game.phase === "over") return endScene(game, seat);
  if (hasPad) return drawScene(game, seat);
  if (seat.late) return { name: "late", heading: "You start next round", content: face("hello") };
  if (game.turn) return { name: game.turn.all_play ? "all-play" : "classic", content: [dice(game), category(game), secrets.clue() || teams(game)] };
  if (game.stage === "ready") return readyScene(game, seat);
  if (game.stage === "drawing") return seat.handed_in ? handedInScene(game, seat) : { name: "wait", content: [notice(game), secrets.clue() || face("thinking")] };
  if (game.stage === "tokens") return bets(page, seat.name);
  if (game.drawing) return reveal(page, game.drawing);
  return seat.handed_in ? handedInScene(game, seat) : { name: "wait", content: face("thinking") };
}

function ownResult({ result }, seat) {
  const move = result?.moves.find(({ name }) => name === seat.name);
  return move && el("section.own-result.panel", { id: "own-result", key: result.round, "aria-label": `Round ${result.round}` },
    el("h2", {}, "You ", gain(move), move.reasons.length > 0 && el("small", {}, ", because…")), reasons(move));
}

function readyScene(game, seat) {
  const past = ownResult(game, seat) || tally(game);
  const next = [notice(game), secrets.clue()].filter(Boolean);
  return { name: "ready", content: [past, next, next.length === 0 && !past && face("hello")] };
}

const photographButton = (kind, text) => button([icon("photo"), text], () => easel.choosePhotograph(), kind, { "aria-label": "Photograph my paper" });

function drawScene(game, seat) {
  const { commands } = page;
  const { clock } = page.state;
  const [done] = commands.take("done");
  const finish = done && easel.pad.blank
    ? commands.control(done, { kind: "button.finish", face: "Done on paper", keys: "" })
    : button("Hand in", () => easel.handInPad(), "button.primary.finish");
  const counting = clock && clock.seconds_left === clock.seconds_total;
  const guessed = isWatched(game) && game.drawing?.round === game.round && game.drawing.guesses[0]?.[0];
  const content = [
    easel.paper(seat.may_draw ? "" : counting ? "Get ready…" : "Markers down"),
    easel.tools(seat.may_draw, photographButton("button.tool", "Photo"), finish),
  ];
  const rule = seat.clue && game.notice?.heading;
  return { name: "draw", banner: secrets.clue() || notice(game), aside: guessed ? `Is it… ${guessed}?` : rule, content };
}

function handedInScene(game, seat) {
  const preview = easel.preview && el("img.preview", { src: easel.preview, alt: "Your picture" });
  const waiting = game.sides.filter(({ name, done, sits_out }) => !done && !sits_out && name !== seat.name).map(({ name }) => name);
  const content = [
    preview ? el("div.frame", {}, el("div.sheet", {}, preview)) : face("happy"),
    el("p.handed-in", { id: "handed-in" }, tick("Handed in")),
  ];
  return { name: "handed-in", heading: waiting.length > 0 && game.track.length > 0 && game.stage === "drawing" ? `Still drawing: ${few(waiting)}` : "", content };
}

function endScene(game, seat) {
  const side = ownSide(game, seat);
  const won = seat.outcome === "won";
  const ranked = game.track.length > 0 && !won && `You came ${ordinal(placeOf(side, game))}`;
  const mine = game.awards.filter(({ name }) => [seat.name, side.name].includes(name));
  const content = [
    won && confetti(),
    mine.length < 2 && face(seat.outcome === "lost" ? "oops" : "happy"),
    el(won ? "p.winner" : "p.runner-up", { id: "winner" }, won ? "You win!" : ranked || game.title),
    awards(mine.slice(0, 2), game),
    keepsakes(page),
  ];
  return { name: won ? "finale" : "consolation", heading: ranked ? game.title : "That's the game!", content };
}

const ownSide = ({ sides }, { name }) => sides.find(({ members }) => members.includes(name)) ?? sideNamed(name, sides);

function view() {
  if (!page.state) return { name: "outside", content: door.isOpen ? door.view() : el("div.stage", {}, face("hello"), el("h1", {}, "sketchhost")) };
  const { game, seat, clock } = page.state;
  const scene = chooseScene(page.state);
  const side = ownSide(game, seat);
  const score = !page.pacing.moment && game.track.length > 0 && scoreOf(side, game.scores);
  const heading = scene.heading || (scene.promptSpoils ? scene.title : seat.heading || game.prompt);
  const drawing = scene.name === "draw";
  const owesPicture = seat.may_hand_in && !seat.handed_in && !drawing && !easel.sending;
  const pages = game.sides.length > 0 && !game.lobby ? { Scores: () => tally(game) || lanes(game) } : {};
  const content = [
    el("div.masthead", { "data-colour": side.colour || seat.colour, "data-bannered": Boolean(scene.banner) },
      el("h1", {}, el("bdi", {}, seat.name)),
      scene.banner,
      game.stage !== "drawing" && !drawing && game.phase !== "over" && !game.lobby && !game.turn && !page.pacing.moment && el("p.pill", { id: "round" }, game.title),
      clock && game.stage === "drawing" ? page.clock.node : Number.isInteger(score) && el("p.score", {}, spoken("On space "), score, el("small", {}, `/${game.track.length - 1}`))),
    !drawing && !page.menu.isOpen && [el("p.prompt", { id: "prompt" }, heading), secrets.whisper()],
    page.stage(scene, [], pages),
    !page.menu.isOpen && scene.name !== "gallery" && [
      page.awaited(owesPicture && photographButton("button", "Photograph my paper")),
      drawing ? el("div.news", {}, secrets.whisper() || el("p", {}, scene.aside)) : page.subtitles.view(),
    ],
    page.bar(),
  ];
  return { name: scene.name, content };
}

takeSecretFromAddress((invitation) => {
  if (invitation) kept.set("invitation", invitation);
  const key = kept.get("seat key");
  if (key) link.open(key);
  else lockOut(false);
});
