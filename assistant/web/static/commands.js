// The commands that the host offers. A scene takes those that it shows; the dock and the menu get the rest.

import { el, seen } from "./dom.js";

const LINE_CHARACTERS = 300;
// The same key or spot again this soon is one press. It would land on whatever the first brought up.
const DOUBLE_PRESS_MS = 500;
const SAME_SPOT_PIXELS = 30;

export const nameOf = ({ intent, slots }) => JSON.stringify([intent, slots]);

/** A key as the eye and a screen reader each want it. ARIA's own attribute can't say "one key, then another". */
export const keyCap = (keys) => keys && seen("kbd", keys.replace(/\b([A-Z])\b/g, "⇧$1"));
export const keyHelp = (keys) => ({ "aria-description": keys && `Key: ${keys.replace(/\b([A-Z])\b/g, "Shift+$1").replaceAll(" ", ", then ")}` });

/** A labelled box and its button. What was typed stays if it couldn't be sent. */
export function typingForm(name, label, buttonText, send) {
  const submit = (event) => {
    event.preventDefault();
    const input = event.target.querySelector("input");
    if (send(input.value)) input.value = "";
  };
  const input = el("input", { "data-name": name, maxlength: LINE_CHARACTERS, autocomplete: "off", required: true });
  return el("form.typing", { key: name, onsubmit: submit },
    el("label", {}, el("span", {}, label), input), el("button", {}, buttonText));
}

export class Commands {
  all = [];
  #left = [];
  #link;
  #onSent;
  #pressedAt = -Infinity;
  #gesture = {};

  constructor(link, onSent) {
    this.#link = link;
    this.#onSent = onSent;
    addEventListener("keydown", ({ key }) => this.#note({ key }), { capture: true });
    addEventListener("pointerdown", ({ x, y }) => this.#note({ x, y }), { capture: true });
  }

  offer(actions) {
    this.all = this.#left = actions;
  }

  /** Those of these intents, or those that pass this test, which nothing else then shows. */
  take(...wanted) {
    const test = (action) => wanted.some((each) => (typeof each === "function" ? each(action) : each === action.intent));
    const taken = this.#left.filter(test);
    this.#left = this.#left.filter((action) => !taken.includes(action));
    return taken;
  }

  find(intent) {
    return this.all.find((action) => action.intent === intent);
  }

  press({ intent, slots, asks }, typed) {
    if (!asks && performance.now() - this.#pressedAt < DOUBLE_PRESS_MS) return false;
    this.#pressedAt = performance.now();
    return this.#send({ type: "press", intent, slots: asks ? { ...slots, [asks]: typed } : slots });
  }

  type(text) {
    return this.#send({ type: "line", text });
  }

  control(action, { kind = "button", face = el("span", {}, action.label), keys = action.group ? "" : action.key, ...more } = {}) {
    if (action.asks) return typingForm(nameOf(action), [keyCap(keys), action.label], "OK", (text) => this.press(action, text));
    const attributes = { key: nameOf(action), type: "button", onclick: () => this.press(action), ...keyHelp(keys), ...more };
    return el(kind, attributes, keyCap(keys), face);
  }

  #send(message) {
    const sent = this.#link.send(message);
    if (sent) this.#onSent();
    return sent;
  }

  #note(gesture) {
    const before = this.#gesture;
    const same = gesture.key ? gesture.key === before.key : Math.hypot(gesture.x - before.x, gesture.y - before.y) < SAME_SPOT_PIXELS;
    if (!same) this.#pressedAt = -Infinity;
    this.#gesture = gesture;
  }
}
