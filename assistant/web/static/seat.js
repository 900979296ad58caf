// A seat page: one player's phone.

import { byId, kept, show, showText, takeSecretFromAddress } from "./dom.js";
import { Easel } from "./easel.js";
import { Game, card, isWatched } from "./game.js";
import { Link } from "./link.js";
import { announce, complain } from "./notices.js";

const BUZZ_MS = 120;

const link = new Link(update, lockOut);
const page = new Game(link);
const easel = new Easel(link, "seat", "Photograph my paper", () => {
  redrawing = false;
  if (mine) showPad();
});

let mine = null;
let phase = null;
let redrawing = false;
let clueReceived = null;
let clueAnnounced = null;

function update(state) {
  const playing = state.type === "state";
  const name = playing ? state.seat.name : state.seat;
  const joined = !byId("join").hidden;
  byId("join").hidden = true;
  byId("waiting").hidden = playing;
  showText(byId("name"), name);
  document.title = `${name} · sketchhost`;
  if (playing) keepingPadStill(() => page.show(state, () => showSeat(state)));
  else leaveGame();
  if (joined) byId("name").focus();
}

/** A longer prompt or a new button above the pad must not move it under a finger. */
function keepingPadStill(change) {
  const pad = byId("pad");
  const [wasOpen, phaseBefore, top] = [!pad.hidden, phase, pad.getBoundingClientRect().top];
  change();
  if (wasOpen && !pad.hidden && phase === phaseBefore) scrollBy(0, pad.getBoundingClientRect().top - top);
}

function showSeat({ seat, game, clock }) {
  const before = mine;
  mine = seat;
  byId("masthead").dataset.colour = seat.colour;
  const newClue = JSON.stringify(seat.clue) !== JSON.stringify(before?.clue ?? null);
  const newWhisper = seat.whisper && seat.whisper !== before?.whisper;
  showClue(newClue);
  confirmClue();
  showText(byId("whisper"), seat.whisper);
  if (newWhisper) announce(seat.whisper);
  const placed = game.tokens.filter(({ by }) => by === seat.name).map(({ token, on }) => `${token} on ${on}`);
  showText(byId("my-tokens"), placed.length > 0 && `Your tokens: ${placed.join(", ")}.`);
  const padWasHidden = byId("pad").hidden;
  showEasel(seat, game, clock);
  // Whatever is wanted next comes into view, wherever the page was left.
  const padOpen = !byId("pad").hidden;
  if (padOpen && padWasHidden) byId("pad").scrollIntoView({ block: "nearest" });
  else if (game.phase !== phase || (!padOpen && (!padWasHidden || newClue || newWhisper))) scrollTo(0, 0);
  phase = game.phase;
}

function showEasel(seat, game, clock) {
  easel.watched = isWatched(game);
  // The last clue, not the present one: a drawing may be handed in after its clue has gone.
  if (seat.clue) kept.set("seat last clue", seat.clue.lines);
  easel.setSubject(JSON.stringify([seat.name, game.mode, game.round, game.winner, kept.get("seat last clue")]));
  if (seat.may_hand_in && !seat.handed_in && byId("pad").hidden) easel.wipeIfSent();
  showPad();
  // Kept, so that a phone which slept through the end of the timer still hands in.
  const timed = Boolean(clock) && clock.seconds_left > 0 && (clock.running || clock.seconds_left < clock.seconds_total);
  if (kept.get("seat timed") && !timed && seat.may_hand_in) easel.markersDown();
  kept.set("seat timed", timed);
}

function showPad() {
  redrawing &&= mine.handed_in;
  const open = mine.may_hand_in && (redrawing || !mine.handed_in);
  byId("pad").hidden = byId("hand-in").hidden = !open;
  byId("handed-in").hidden = !mine.handed_in;
  byId("redraw").hidden = open || !mine.may_hand_in;
}

/** A hidden clue is out of the page altogether, so a screen reader can't blurt it out. */
function showClue(changed) {
  const hidden = Boolean(kept.get("hide clue"));
  const { clue } = mine;
  byId("secret").hidden = !clue;
  byId("peek").textContent = hidden ? "Show clue" : "Hide clue";
  show(byId("clue"), clue && (hidden ? { heading: "Your clue is hidden", lines: [] } : clue), card);
  if (!changed) return;
  clueAnnounced?.remove();
  if (!clue) return;
  clueAnnounced = announce(hidden ? "Your clue is hidden." : [clue.heading, ...clue.lines].filter(Boolean).join(". "));
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** A clue on a phone in a pocket hasn't reached its player. */
function confirmClue() {
  const receipt = JSON.stringify([link.connection, mine.clue]);
  if (document.hidden || receipt === clueReceived) return;
  clueReceived = receipt;
  if (mine.clue) link.send({ type: "received", ...mine.clue });
}

function leaveGame() {
  page.hide();
  mine = { clue: null };
  showClue(true);
  mine = null;
}

function lockOut(revoked) {
  leaveGame();
  kept.set("seat key", null);
  byId("waiting").hidden = true;
  byId("join").hidden = false;
  showText(byId("name"), "sketchhost");
  delete byId("masthead").dataset.colour;
  if (revoked) complain("The host made a new code for this seat. Type it to join again.");
}

async function join(way) {
  try {
    const { seat, key } = await (await link.fetch("join", JSON.stringify(way))).json();
    byId("code").value = "";
    if (seat === null) return location.assign(`table#${key}`);
    kept.set("seat key", key);
  } catch (error) {
    // Someone who scans their own code a second time is already in.
    if (!(way.invitation && link.key)) complain(error.message);
  }
  connect();
}

function connect() {
  const key = kept.get("seat key");
  if (key) link.open(key);
  else lockOut(false);
}

byId("peek").onclick = () => {
  kept.set("hide clue", !kept.get("hide clue"));
  showClue(true);
};

byId("redraw").onclick = () => {
  redrawing = true;
  showPad();
  easel.pad.node.focus();
};

byId("join").onsubmit = (event) => {
  event.preventDefault();
  join({ code: byId("code").value });
};

takeSecretFromAddress((invitation) => {
  link.key = kept.get("seat key");
  if (invitation) join({ invitation });
  else connect();
});
