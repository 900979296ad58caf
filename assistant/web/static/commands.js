// A button and a key for every command that the host offers, and a box for anything else.

import { arrange, byId, el, seen } from "./dom.js";
import { option } from "./options.js";

const LINE_CHARACTERS = 300;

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
  #byKey = new Map();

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
    this.#byKey.clear();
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

  #giveKey(control, key) {
    const target = control.querySelector("input") ?? control;
    const cap = control.querySelector("kbd");
    cap.hidden = !key;
    if (!key) return target.removeAttribute("aria-keyshortcuts");
    cap.textContent = isShifted(key) ? `⇧${key}` : key;
    target.setAttribute("aria-keyshortcuts", isShifted(key) ? `Shift+${key}` : key);
    this.#byKey.set(key, target);
  }

  #shortcut(event) {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    if (event.target.closest("input, select")) {
      if (key === "Escape") this.#awaited.focus({ preventScroll: true });
      return;
    }
    const pressesFocused = ["Space", "Enter"].includes(key) && event.target.closest("button, a, summary");
    const target = this.#byKey.get(key);
    if (!target || pressesFocused || option("shortcuts") === "off") return;
    event.preventDefault();
    if (target.matches("input")) target.focus();
    else target.click();
  }
}
