// The one menu: a box for anything that could be said, and a tab for each group of commands.

import { keyCap, keyHelp, typingForm } from "./commands.js";
import { button, byId, el } from "./dom.js";

export const LEAVE = "Leave";

const splitKeys = (keys) => keys.match(/^(.*?[A-Z]) (.*)$/)?.slice(1) ?? [];

export class Menu {
  isOpen = false;
  #tab = null;
  #tabs = [];
  #commands;
  #redraw;

  constructor(commands, redraw) {
    this.#commands = commands;
    this.#redraw = redraw;
  }

  toggle() {
    if (!this.isOpen) return this.open(this.#tab === LEAVE ? null : this.#tab);
    this.close();
    byId("menu-button").focus();
  }

  open(tab) {
    [this.isOpen, this.#tab] = [true, tab];
    this.#redraw();
    document.querySelector(".tabs [aria-pressed=true]").focus();
  }

  openToType() {
    this.open(null);
    document.querySelector(".menu input").focus();
  }

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#redraw();
  }

  /** A group's key opens its tab, and a command's key presses it there. */
  keys(run) {
    const tabs = this.#tabs.filter(({ key }) => key).map(({ key, name }) => [key, () => this.open(name)]);
    const actions = this.#current.name === LEAVE ? [] : this.#current.actions ?? [];
    return [...tabs, ...actions.map((action) => [splitKeys(action.key)[1], () => run(action)]).filter(([key]) => key)];
  }

  /** `pages` are the tabs that hold no commands: a name, and what makes its content. */
  view(pages) {
    const commands = this.#commands;
    const grouped = commands.all.filter(({ group }) => group);
    const groups = [...new Set(grouped.map(({ group }) => group))].sort().map((name) => {
      const actions = grouped.filter(({ group }) => group === name);
      return { name, actions, key: actions.map(({ key }) => splitKeys(key)[0]).find(Boolean) };
    });
    const leaving = { name: LEAVE, actions: commands.all.filter(({ intent }) => ["leave", "quit"].includes(intent)) };
    this.#tabs = this.#tab === LEAVE ? [leaving] : [...groups, ...Object.entries(pages).map(([name, content]) => ({ name, content }))];
    const current = this.#current;
    const tab = ({ name, key }) =>
      button([keyCap(key), el("span", {}, name)], () => this.open(name), "button.tab", { key: name, "aria-pressed": String(name === current.name), ...keyHelp(key) });
    const control = (action) => commands.control(action, { keys: current === leaving ? "" : splitKeys(action.key)[1] ?? action.key });
    return el("section.menu", { id: "menu", "aria-label": "Menu" },
      current !== leaving && typingForm("line", "Type to the host", "Send", (text) => commands.type(text)),
      el("div.tabs", {}, this.#tabs.map(tab)),
      el("div.pane", { key: current.name, role: "group", "aria-label": current.name, tabindex: 0 },
        current.content?.() ?? current.actions.map(control),
        current === leaving && button("Stay", () => this.toggle(), "button.primary")));
  }

  get #current() {
    return this.#tabs.find(({ name }) => name === this.#tab) ?? this.#tabs[0];
  }
}
