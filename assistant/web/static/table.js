// The table page: the shared screen.

import { watchCamera } from "./camera.js";
import { byId, el, kept, show, showText, takeSecretFromAddress } from "./dom.js";
import { Easel, button } from "./easel.js";
import { Game, card, isWatched } from "./game.js";
import { Link } from "./link.js";
import { option } from "./options.js";

const MODE_NAMES = { versus: "Versus", free: "Free Play", coop: "Co-Op", practice: "Practice", classic: "Classic" };
const FIT_SCALES = [1, 0.94, 0.88, 0.82, 0.76];

const link = new Link(update, lockOut);
const page = new Game(link, ["camera"]);
const easel = new Easel(link, "table", "Choose a picture", () => easel.watched || easel.pad.reset());
const padSwitch = button("Draw here", () => {
  drawingHere = !drawingHere;
  update(latest);
});
byId("hand-in").append(padSwitch);

let latest = null;
let drawingHere = false;
let seatsPutAway = [];

function update(state) {
  latest = state;
  const { game } = state;
  const padWasHidden = byId("pad").hidden;
  page.show(state, () => {
    byId("locked").hidden = true;
    const heading = MODE_NAMES[game.mode] ?? "sketchhost";
    showText(byId("title"), heading);
    if (game.title === heading) showText(byId("round"), "");
    easel.watched = isWatched(game);
    easel.setSubject(JSON.stringify([game.mode, game.round]));
    show(byId("shown-clue"), game.shown_clue, card);
    byId("hand-in").hidden = !game.wants_board;
    byId("pad").hidden = !(game.wants_board && drawingHere);
    padSwitch.setAttribute("aria-pressed", drawingHere);
    showPhones(state);
  });
  // The pad comes back for each board. It takes the focus unless that is in use elsewhere.
  const focusIsFree = [padSwitch, byId("awaited")].includes(document.activeElement);
  if (padWasHidden && !byId("pad").hidden && focusIsFree) easel.pad.node.focus();
  fitScreen();
}

/** Nobody scrolls a TV: a crowded screen shrinks a little instead. Never when zoomed or with larger text. */
function fitScreen() {
  const mayShrink = matchMedia("(min-width: 75em)").matches && option("size") === "usual";
  for (const scale of mayShrink ? FIT_SCALES : [1]) {
    document.documentElement.style.setProperty("--fit", scale);
    if (byId("screen").offsetHeight <= innerHeight + 1) return;
  }
}

/** The QR codes take the stage while it is free, and otherwise wait below it. */
function showPhones({ phones, game, clock }) {
  const node = byId("phones");
  const judging = game.drawing && game.phase !== "ready";
  const stageBusy = judging || game.shown_clue || game.wants_board || game.winner || clock?.running;
  const onStage = !stageBusy && Boolean(phones?.free.some(({ seat }) => !seatsPutAway.includes(seat)));
  const putAway = () => {
    seatsPutAway = phones.free.map(({ seat }) => seat);
    update(latest);
  };
  const code = ({ seat, qr }) => el("li", {}, el("img", { src: qr, alt: `QR code for ${seat}` }), el("bdi", {}, seat));
  show(node, phones && { phones, onStage }, () => [
    el("h2", {}, "Join with your phone"),
    phones.free.length > 0 && el("ul", {}, phones.free.map(code)),
    el("p", {}, "With a code from the host, go to ", el("b", {}, phones.address)),
    phones.taken.length > 0 && el("p", {}, `✓ Joined: ${phones.taken.join(", ")}`),
    onStage && button("Put the codes away", putAway),
  ]);
  const place = byId(onStage ? "stage" : "more");
  if (node.parentNode !== place) place.append(node);
}

function lockOut() {
  page.hide();
  byId("locked").hidden = false;
}

takeSecretFromAddress((secret) => {
  if (secret) kept.set("table key", secret);
  const key = kept.get("table key");
  if (key) link.open(key);
  else lockOut();
});

addEventListener("resize", fitScreen);
addEventListener("change", fitScreen);
byId("camera").addEventListener("load", () => byId("screen").offsetHeight > innerHeight + 1 && fitScreen());

watchCamera(link, () => {
  const boardWanted = latest?.game.wants_board && !drawingHere;
  return option("camera") === "always" || (option("camera") === "wanted" && boardWanted);
});
