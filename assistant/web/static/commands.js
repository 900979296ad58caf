// A button and a key for every command that the host offers, and a box for anything else.

import { arrange, byId, el, seen } from "./dom.js";
import { option } from "./options.js";

const LINE_CHARACTERS = 300;
// Long enough for a slow hand, short enough that a forgotten first key is dropped.
const NEXT_KEY_MS = 10000;

const isShifted = (key) => /^[A-Z]$/.test(key);

function keyOf(event) {
  if (event.key === " ") return "Space";
  // Shift decides, so that Caps Lock changes nothing.
  if (/^[a-z]$/i.test(event.key)) return event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  return event.key;
}

/** A labelled box and its button. What was typed stays if it couldn't be sent. */
function typingForm(label, button, send) {
  const input = el("input", { maxlength: LINE_CHARACTERS, autocomplete: "off", required: true });
  const submit = (event) => {
    event.preventDefault();
    if (send(input.value)) input.value = "";
  };
  return el("form.typing", { onsubmit: submit }, el("label", {}, label, input), el("button", {}, button));
}

export class Commands {
  #link;
  #awaited = byId("awaited");
  #groupsBox = el("div.groups");
  #controls = new Map();
  #groups = new Map();
  #byKeys = new Map();
  #begun = { keys: "", until: 0 };

  constructor(link, more) {
    this.#link = link;
    const line = typingForm("Type to the host", "Send", (text) => link.send({ type: "line", text }));
    more.append(el("div.panel", {}, line), this.#groupsBox);
    document.addEventListener("keydown", (event) => this.#shortcut(event));
  }

  show(actions) {
    const before = this.#controls;
    const grouped = new Map([["", []]]);
    this.#controls = new Map();
    this.#byKeys.clear();
    for (const { key, ...action } of actions) {
      const id = JSON.stringify(action);
      const control = before.get(id) ?? this.#build(action);
      this.#controls.set(id, control);
      this.#giveKey(control, key);
      grouped.set(action.group, [...(grouped.get(action.group) ?? []), control]);
    }
    arrange(this.#awaited, grouped.get(""));
    this.#awaited.classList.toggle("many", grouped.get("").length > 6);
    grouped.delete("");
    arrange(this.#groupsBox, [...grouped].map(([name, controls]) => this.#group(name, controls)));
  }

  #group(name, controls) {
    if (!this.#groups.has(name)) this.#groups.set(name, el("section.panel", {}, el("h2", {}, name), el("div.buttons")));
    const group = this.#groups.get(name);
    arrange(group.lastChild, controls);
    return group;
  }

  #build({ label, intent, slots, group, asks }) {
    const press = (typed) => this.#link.send({ type: "press", intent, slots: { ...slots, ...typed } });
    const face = [seen("kbd"), el("span", {}, label)];
    if (asks) return typingForm(el("span.asks", {}, face), "OK", (text) => press({ [asks]: text }));
    // The second half of a double tap would land on whatever took this button's place.
    const click = (event) => (group || event.detail < 2) && press({});
    return el(group ? "button" : "button.primary", { type: "button", onclick: click }, face);
  }

  #giveKey(control, sequence) {
    const target = control.querySelector("input") ?? control;
    const keys = sequence.split(" ");
    control.querySelector("kbd").textContent = keys.map((key) => (isShifted(key) ? `⇧${key}` : key)).join(" ");
    // ARIA's own attribute has no way to say "one key, then another".
    const inWords = keys.map((key) => (isShifted(key) ? `Shift+${key}` : key)).join(", then ");
    target.setAttribute("aria-description", `Key: ${inWords}`);
    this.#byKeys.set(sequence, target);
  }

  #shortcut(event) {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    if (event.target.closest("input, select")) {
      if (key === "Escape") this.#awaited.focus({ preventScroll: true });
      return;
    }
    const pressesFocused = ["Space", "Enter"].includes(key) && event.target.closest("button, a, summary");
    if (key === "Shift" || pressesFocused || option("shortcuts") === "off") return;
    const carriesOn = event.timeStamp < this.#begun.until && !isShifted(key);
    const sequence = carriesOn ? `${this.#begun.keys} ${key}` : key;
    const unfinished = [...this.#byKeys.keys()].some((keys) => keys.startsWith(`${sequence} `));
    this.#begun = { keys: sequence, until: unfinished ? event.timeStamp + NEXT_KEY_MS : 0 };
    const target = this.#byKeys.get(sequence);
    if (target || unfinished) event.preventDefault();
    if (target?.matches("input")) target.focus();
    else target?.click();
  }
}
