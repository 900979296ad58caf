// The phone in the holder. Over plain HTTP it explains the browser's warning, and over HTTPS it is the camera.

import { button, byId, el, kept, render, takeSecretFromAddress } from "./dom.js";
import { Lens } from "./lens.js";
import "./options.js";
import { face } from "./pieces.js";

const KEY_REFUSED = 403;
const RETRY_MS = 1000;
// A request that began before the Wi-Fi dropped would otherwise hang for minutes.
const ANSWER_MS = 5000;
// After this long with no host, the game is over: the camera goes off, and the phone may sleep.
const GIVE_UP_MS = 600000;
const UNREACHABLE = "Looking for the host… Check the Wi-Fi. If this lasts, reload the page.";

const lens = new Lens();
// The scene is "starting", "filming", "outside" (it has no key that works) or "blocked" (it has no camera).
const state = { scene: "starting", trouble: "", hideView: false };
let wakeLock = null;
// An old key must not be tried, and refused, while a new one is on its way.
let joining = null;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isAwake = () => wakeLock?.released === false;

function draw(scene, ...content) {
  document.body.dataset.scene = scene;
  render(byId("screen"), el("div.stage", { key: scene }, content));
}

async function explain() {
  const step = (...words) => el("li", {}, el("span", {}, words));
  const b = (text) => el("b", {}, text);
  const past = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && !/CriOS|Chrome/.test(navigator.userAgent)
    ? [step("Tap ", b("Show Details"), "."), step("Tap ", b("visit this website"), ", then ", b("Visit Website"), ".")]
    : [step("Tap ", b("Advanced"), "."), step("Tap ", b("Proceed"), ", or ", b("Accept the Risk"), ".")];
  const address = await (await fetch("secure")).text();
  draw("warning",
    el("h1", {}, "A warning comes next"),
    el("p", {}, "Your browser will say that the connection isn't private. That's because the game's computer made its own certificate, which no company vouches for."),
    el("ol.numbered.panel", {}, past, step("Allow the camera.")),
    el("p", {}, "Nothing is installed, and the pictures go only to that computer. Don't skip this warning on other sites."),
    button("Continue", () => location.assign(address + location.hash), "button.primary"));
}

function show(changes) {
  Object.assign(state, changes);
  const trouble = el("p.toast", { role: "alert" }, state.trouble);
  if (state.scene === "filming") {
    const sleepy = navigator.wakeLock ? "Tap the screen to keep it awake." : "Turn off auto-lock, or this phone will fall asleep.";
    return draw("filming",
      el("h1", {}, "The camera is on"),
      el("div.view", {}, lens.video, state.hideView && el("p.curtain", {}, "The view is hidden, so that cards stay secret."), trouble),
      el("p", { id: "advice" }, isAwake() ? "Stand it in the holder, so that it sees the whole board." : sleepy),
      button("Switch camera", () => lens.flip()));
  }
  const submit = (event) => {
    event.preventDefault();
    join({ code: event.target.querySelector("input").value });
  };
  const content = {
    starting: [face("thinking"), el("h1", {}, "Allow the camera"), el("p", {}, "Your browser may ask you. The microphone isn't used.")],
    blocked: [face("oops"), el("h1", {}, "No camera"), button("Try again", () => location.reload(), "button.primary")],
    outside: [
      el("h1", {}, "Be the camera"),
      el("p", {}, "Say “use my phone as the camera”. Then scan the QR code, or type the code that the host says."),
      el("form", { onsubmit: submit },
        el("label", {}, "Six-digit code", el("input", { inputmode: "numeric", autocomplete: "off", maxlength: 20, required: true })),
        el("button.primary", {}, "Join")),
    ],
  };
  draw(state.scene, content[state.scene], trouble);
}

async function ask(path, body) {
  const headers = { Authorization: `Bearer ${kept.get("camera key")}` };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body, signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.json();
}

async function join(way) {
  try {
    kept.set("camera key", (await ask("join", JSON.stringify(way))).key);
    show({ scene: "starting", trouble: "" });
  } catch (refusal) {
    show({ scene: "outside", trouble: refusal.message });
  }
}

/** The browser lets go whenever the page is hidden, and Safari grants the first lock only at a touch. */
async function stayAwake() {
  if (!isAwake() && lens.isOpen) wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

/** Sends one frame, and returns how long after it the host wants the next. */
async function sendFrame() {
  if (!lens.isOpen) {
    await ask("key");
    if (state.scene !== "blocked") show({ scene: "starting", trouble: "" });
    const fault = await lens.open();
    show({ scene: fault ? "blocked" : "filming", trouble: fault });
    if (fault) return RETRY_MS;
  }
  await stayAwake();
  const frame = await lens.frame();
  if (!frame) return RETRY_MS / 4;
  const orders = await ask("frame", frame);
  show({ scene: "filming", trouble: "", hideView: orders.hide_view });
  return orders.pace_seconds * 1000;
}

/** One frame is in flight at a time, so a slow network gives fewer frames, never old ones. */
async function film() {
  let failures = 0;
  for (;;) {
    await joining;
    const began = performance.now();
    let paceMs = RETRY_MS;
    try {
      if (!document.hidden && !lens.isForbidden && kept.get("camera key")) paceMs = await sendFrame();
      failures = 0;
    } catch (refusal) {
      failures += 1;
      if (refusal.status === KEY_REFUSED || failures * RETRY_MS > GIVE_UP_MS) {
        lens.close();
        wakeLock?.release();
        if (state.scene !== "outside") show({ scene: "outside", trouble: refusal.message });
      } else if (state.scene !== "outside") show({ trouble: refusal.message });
    }
    await pause(began + paceMs - performance.now());
  }
}

if (location.protocol === "http:") explain();
else {
  addEventListener("click", stayAwake);
  takeSecretFromAddress((invitation) => {
    show({ scene: invitation || kept.get("camera key") ? "starting" : "outside" });
    if (invitation) joining = join({ invitation });
  });
  film();
}
