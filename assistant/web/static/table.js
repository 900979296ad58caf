// The table page: the shared screen. It draws the scene that the host names.

import { bets } from "./bets.js";
import { Camera } from "./camera.js";
import { answer, board, category, teams } from "./classic.js";
import { button, el, kept, takeSecretFromAddress } from "./dom.js";
import { finale, gallery } from "./finale.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import { option } from "./options.js";
import { Page, farewell } from "./page.js";
import { card, face, invitation, notice, phoneless, players, progress, tally } from "./pieces.js";
import { cards, lanes, race } from "./race.js";
import { guess, reveal } from "./reveal.js";
import { dictation, easels, floatingGuesses, instructionBox, typedLines } from "./studio.js";
import { WORD_LIST, wordList } from "./words.js";

const MODE_NAMES = { versus: "Versus", free: "Free Play", coop: "Co-Op", practice: "Practice", classic: "Classic" };
const GALLERY_PAGE = 12;
const CAPTION_CHARACTERS = 110;
// A longer prompt is set smaller, so that it can't crowd the scene out.
const SHORT_PROMPT_CHARACTERS = 80;

// Why the page has no game to show: "locked" or "quit".
let absence = null;
// The latest invitation to a camera phone, and the moment of the game that it came in, until it is put away.
let cameraInvited = {};

const link = new Link(update, leave);
const page = new Page(link, view, { captionCharacters: CAPTION_CHARACTERS });
const camera = new Camera(link, cameraWanted, page.redraw);

const SCENES = {
  lobby,
  lesson: lessonScene,
  clue: ({ game }) => ({ title: "Look away, everyone else!", content: card(game.shown_clue, "section.card.clue", { id: "shown-clue" }) }),
  race,
  result: race,
  cards,
  board,
  draw: drawScene,
  guessing: guessingScene,
  answer,
  bets,
  scan: boardScene,
  reveal: boardScene,
  podium: finale,
  gallery: () => gallery(page, GALLERY_PAGE),
  finale,
  "camera-invitation": cameraInvitationScene,
};

function update(message) {
  absence = null;
  page.take(message);
}

function leave(why) {
  absence = why === "quit" ? why : "locked";
  page.show(null);
}

/** The choice is kept apart for a timed drawing and for a board that is asked for, so that neither runs into the other. */
const padChoice = () => `draw here ${page.game.mode} ${page.game.phase === "drawing"}`;
const drawingHere = () => page.game.pads.length > 0 && (Boolean(page.game.lesson) || (kept.get(padChoice()) ?? page.game.pads_are_out));

function cameraWanted() {
  return option("camera") === "always" || (option("camera") === "wanted" && page.state?.game.wants_board && (page.game.lesson || !drawingHere()));
}

const cameraFrame = () => camera.node && page.game.wants_board && el("div.frame.viewfinder", {}, camera.node);

/** Drawings in the making, with what belongs beside them. Nothing where all of them are on paper. */
function studio(sheets, ...beside) {
  const { game, easel, ink, state } = page;
  const pads = drawingHere() ? game.pads : [];
  const inUse = ({ name, by }) => !ink.isBlank(name) || state.phones?.taken.includes(by);
  const shown = pads.length > 0 ? sheets : sheets.filter(inUse);
  if (shown.length === 0) return null;
  const drawings = easels(page, shown, pads);
  const handIn = !game.turn && button("Hand in", () => easel.handIn(), "button.primary.finish");
  const column = el("div.column.beside", {}, state.clock && page.clock.node, beside, pads.length > 0 && [easel.tools(), handIn]);
  return el("div.studio", { "data-wide": shown.length > 1 }, drawings, column);
}

function drawScene({ game, state, clock, pictures }) {
  const latest = game.drawing?.round === game.round && game.drawing;
  const words = [notice(game), game.dictation && dictation(game.dictation), latest && guess(latest), typedLines(game), game.may_instruct && instructionBox(page)].filter(Boolean);
  const live = studio(game.sheets, words);
  if (live) return { title: "Draw!", content: live };
  const middle = [state.clock && clock.node, words.length > 0 && el("div.column", {}, words), cameraFrame() || (latest && pictures.frame(latest))].filter(Boolean);
  return { title: "Draw!", content: el("div.column", {}, el("div.row", {}, middle.length > 0 ? middle : face("thinking")), players(game, progress)) };
}

function guessingScene({ game, state, clock }) {
  const onPaper = () => el("div.column.duel", {}, el("div.row", {}, state.clock && clock.node, category(game)), teams(game));
  const title = game.turn.all_play ? "Both teams draw!" : `${game.turn.team}, guess!`;
  return { title, content: [studio(game.sheets, category(game)) ?? onPaper(), floatingGuesses(game)] };
}

function lessonScene({ game, pictures }) {
  const { word, drawings, fewest } = game.lesson;
  const place = (_, index) => el("li", { key: index }, drawings[index] ? pictures.frame({ ...drawings[index], by: "the table" }) : el("div.frame.unseen", {}, el("div.sheet", {}, index + 1)));
  const soFar = el("ul.strip", { "aria-label": "Drawings so far" }, Array.from({ length: Math.max(fewest, drawings.length) }, place));
  return { title: "Teach the AI", content: studio(game.pads, card({ heading: "Draw", lines: [word] }, "section.card.notice"), cameraFrame(), soFar) };
}

/** The QR code stands in for the scene until a phone takes it, or the game moves on. */
function invitesCamera({ game, camera_invitation: invitation }) {
  const moment = `${game.mode} ${game.round} ${game.phase} ${game.scene}`;
  if (invitation && invitation.number !== cameraInvited.number) cameraInvited = { number: invitation.number, moment };
  if (!invitation) cameraInvited = {};
  if (moment !== cameraInvited.moment) cameraInvited.moment = null;
  return Boolean(cameraInvited.moment);
}

const cameraCode = ({ qr }) => el("section.invitation", { "aria-label": "Camera" }, el("h2", {}, "Scan with the spare phone"), el("img", { src: qr, alt: "QR code for the camera" }));

function cameraInvitationScene({ state }) {
  const putAway = () => {
    cameraInvited.moment = null;
    page.redraw();
  };
  const steps = ["Point the phone's camera at the code.", "Go past its browser's warning. The phone shows you how.", "Stand it in the holder, facing the board."];
  const beside = el("div.column", {}, el("ol.numbered", {}, steps.map((step) => el("li", {}, step))), button("Hide the code", putAway));
  return { title: "A phone as the camera", content: el("div.row", {}, cameraCode(state.camera_invitation), beside) };
}

/** Boards come up one at a time. The last verdict stays in view while the next board is wanted. */
function boardScene({ game }) {
  const next = game.sides.find(({ awaited }) => awaited);
  const wanted = next ? `${next.name}'s board, please` : "The board, please";
  if (drawingHere() && !game.drawing?.region) return { name: "draw", title: "Draw here", content: studio(game.pads) };
  if (game.drawing) {
    const scene = reveal(page, game.drawing);
    return { ...scene, content: [scene.content, !game.held && cameraFrame() && el("div.aside.panel", {}, el("h2", {}, wanted), cameraFrame())] };
  }
  const content = el("div.column", {}, el("div.row", {}, cameraFrame() || face("thinking")), players(game, ({ awaited }) => awaited && el("span.badge", {}, "Up now")));
  return { title: game.wants_board ? wanted : "Let me look…", mood: "thinking", content };
}

function otherWaysOn({ game, commands, menu, photo }) {
  const toggle = () => {
    kept.set(padChoice(), !drawingHere());
    page.redraw();
  };
  return !game.held && [
    game.wants_board && button(photo.sending ? "Sending…" : "Choose a picture", () => photo.choose()),
    game.pads.length > 0 && !game.lesson && button("Draw here", toggle, "button", { "aria-pressed": String(drawingHere()) }),
    game.phase === "over" && commands.find("play_again") && button("Another game", () => menu.open(commands.find("choose_mode").group)),
  ];
}

function view() {
  if (!page.state) {
    const help = ["This page needs its key. Open the link that the host printed, or ", el("a", { href: "./" }, "join with a code"), "."];
    return { name: "outside", content: absence === "quit" ? farewell() : el("div.stage", {}, face("hello"), el("h1", {}, "sketchhost"), absence && el("p.panel", { id: "locked" }, help)) };
  }
  const { game, phones, camera_invitation: forCamera } = page.state;
  const aside = invitesCamera(page.state) ? "camera-invitation" : page.isBrowsing && "gallery";
  const name = (!game.shown_clue && aside) || game.scene;
  const scene = { name, ...SCENES[name](page) };
  const spoilsNothing = game.phase !== "over" && !game.lobby && !game.held && game.title !== scene.title;
  const prompt = scene.promptSpoils ? "" : game.prompt;
  const pages = {
    ...(game.lobby ? { [WORD_LIST]: () => wordList(page) } : game.sides.length > 0 && { Scores: () => tally(game) || lanes(game) }),
    ...(phones && { "QR code": () => invitation(phones, phoneless(phones, game)) }),
    ...(forCamera && { "Camera code": () => cameraCode(forCamera) }),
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
      page.awaited(otherWaysOn(page))),
  ];
  return { name: scene.name, content };
}

/** Nobody touches this screen for minutes on end. The browser lets go whenever the page is hidden. */
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

takeSecretFromAddress((secret) => {
  if (secret) kept.set("table key", secret);
  const key = kept.get("table key");
  if (key) link.open(key);
  else leave("refused");
});
