// The table page: the shared screen. It shows one scene at a time.

import { bets } from "./bets.js";
import { Camera } from "./camera.js";
import { classic } from "./classic.js";
import { button, el, kept, takeSecretFromAddress } from "./dom.js";
import { Easel } from "./easel.js";
import { finale, gallery } from "./finale.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import { option } from "./options.js";
import { Page, isWatched } from "./page.js";
import { card, face, invitation, notice, phoneless, players, tally, tick } from "./pieces.js";
import { cards, lanes, race } from "./race.js";
import { guess, reveal } from "./reveal.js";

const MODE_NAMES = { versus: "Versus", free: "Free Play", coop: "Co-Op", practice: "Practice", classic: "Classic" };
const GALLERY_PAGE = 12;
const CAPTION_CHARACTERS = 110;
// A longer prompt is set smaller, so that it can't crowd the scene out.
const SHORT_PROMPT_CHARACTERS = 80;

let drawingHere = false;
let lockedOut = false;

const link = new Link(update, lockOut);
const page = new Page(link, view, CAPTION_CHARACTERS);
const easel = new Easel(link, "table", page.redraw, () => easel.watched || easel.pad.reset());
const camera = new Camera(link, cameraWanted, page.redraw);

function update(state) {
  lockedOut = false;
  easel.watched = isWatched(state.game);
  easel.setSubject(JSON.stringify([state.game.mode, state.game.round]));
  page.show(state);
}

function lockOut() {
  lockedOut = true;
  page.show(null);
}

function cameraWanted() {
  return option("camera") === "always" || (option("camera") === "wanted" && page.state?.game.wants_board && !drawingHere);
}

function chooseScene() {
  const { game } = page;
  if (page.pacing.moment === "verdict") return reveal(page, game.result.drawings.at(-1));
  if (page.pacing.moment === "result") return race(page);
  if (game.shown_clue) return { name: "clue", title: "Look away, everyone else!", content: card(game.shown_clue, "section.card.clue", { id: "shown-clue" }) };
  if (game.lobby) return lobby(page);
  if (game.drawing?.region) return reveal(page, game.drawing);
  if (page.galleryPage !== null) return gallery(page, GALLERY_PAGE);
  if (game.phase === "over") return finale(page);
  if (game.turn) return classic(page);
  if (game.wants_board && drawingHere) return padScene();
  if (game.stage === "drawing") return drawScene();
  if (game.stage === "tokens") return bets(page);
  if (game.stage === "ready") return game.tally.length > 0 ? cards(page) : race(page);
  return boardScene();
}

const cameraFrame = () => camera.node && el("div.frame.viewfinder", {}, camera.node);

function drawScene() {
  const { game } = page;
  const live = isWatched(game) && game.drawing?.round === game.round && game.drawing;
  const status = ({ done, role, sits_out }) => (done ? tick("Done") : (role || sits_out) && el("span.role", {}, role || "watches"));
  const words = (game.notice || live) && el("div.column", {}, notice(game), live && guess(live));
  const watched = (game.wants_board && cameraFrame()) || (live && page.pictures.frame(live));
  const middle = [page.state.clock && page.clock.node, words, watched].filter(Boolean);
  const content = el("div.column", {}, el("div.row", {}, middle.length > 0 ? middle : face("thinking")), players(game, status));
  return { name: "draw", title: "Draw!", content };
}

function padScene() {
  const { game } = page;
  const handIn = button("Hand in", () => easel.handInPad(), "button.primary");
  const live = isWatched(game) && game.drawing?.round === game.round && guess(game.drawing);
  const content = [easel.paper(), el("div.column", {}, page.state.clock && page.clock.node, notice(game), live, easel.tools(true, handIn))];
  return { name: "pad", title: "Draw here", content };
}

/** Boards come up one at a time. The last verdict stays in view while the next board is wanted. */
function boardScene() {
  const { game } = page;
  const next = game.sides.find(({ awaited }) => awaited);
  const wanted = next ? `${next.name}'s board, please` : "The board, please";
  if (game.drawing) {
    const scene = reveal(page, game.drawing);
    const aside = game.wants_board && camera.node && el("div.aside.panel", {}, el("h2", {}, wanted), cameraFrame());
    return { ...scene, content: [scene.content, aside] };
  }
  const waiting = el("div.row", {}, (game.wants_board && cameraFrame()) || face("thinking"));
  const content = el("div.column", {}, waiting, players(game, ({ awaited }) => awaited && el("span.badge", {}, "Up now")));
  return { name: "scan", title: game.wants_board ? wanted : "Let me look…", mood: "thinking", content };
}

function waysToHandIn() {
  const toggle = () => {
    drawingHere = !drawingHere;
    page.redraw();
  };
  return page.game.wants_board && [
    button("Choose a picture", () => easel.choosePhotograph()),
    button("Draw here", toggle, "button", { "aria-pressed": String(drawingHere) }),
  ];
}

function view() {
  if (!page.state) {
    const help = ["This page needs its key. Open the link that the host printed, or ", el("a", { href: "./" }, "join with a code"), "."];
    return { name: "outside", content: el("div.stage", {}, face("hello"), el("h1", {}, "sketchhost"), lockedOut && el("p.panel", { id: "locked" }, help)) };
  }
  const { game, phones } = page.state;
  const scene = chooseScene();
  const spoilsNothing = game.phase !== "over" && !game.lobby && !page.pacing.moment && game.title !== scene.title;
  const prompt = scene.promptSpoils || page.pacing.moment ? "" : game.prompt;
  const pages = {
    ...(game.sides.length > 0 && !game.lobby && { Scores: () => tally(game) || lanes(game) }),
    ...(phones && { "QR code": () => invitation(phones, phoneless(phones, game)) }),
  };
  const content = [
    el("div.masthead", {},
      el("p.brand", {}, el("b", {}, (!game.lobby && MODE_NAMES[game.mode]) || "sketchhost"), spoilsNothing && el("span.pill", { id: "round" }, game.title)),
      el("h1", { key: scene.title }, scene.title),
      page.bar()),
    page.stage(scene, ["camera"], pages),
    el("div.dock", {},
      (option("camera") === "always" && !game.wants_board && camera.node) || face(scene.mood ?? "hello"),
      el("div.bubble", {}, page.subtitles.view(), el("p.prompt", { id: "prompt", "data-long": prompt.length > SHORT_PROMPT_CHARACTERS }, prompt)),
      page.awaited(waysToHandIn())),
  ];
  return { name: scene.name, content };
}

takeSecretFromAddress((secret) => {
  if (secret) kept.set("table key", secret);
  const key = kept.get("table key");
  if (key) link.open(key);
  else lockOut();
});
