// What the table page and a seat page have in common: the state, the frame round each scene, and the focus.

import { Subtitles, announceCaptions, transcript } from "./captions.js";
import { Clock } from "./clock.js";
import { Commands, keyHelp } from "./commands.js";
import { button, byId, el, icon, render } from "./dom.js";
import { listenForKeys } from "./keyboard.js";
import { LEAVE, Menu } from "./menu.js";
import { complain } from "./notices.js";
import { optionField } from "./options.js";
import { Pacing } from "./pacing.js";
import { Pictures } from "./pictures.js";

// More buttons than this get a row of their own, and are smaller.
const FEW_BUTTONS = 3;
// On offer, but not what anyone should be drawn to press.
const ASIDES = ["pause_timer", "take_back", "nobody_got_it", "give_up"];

/** The AI guesses while the player draws. */
export const isWatched = (game) => game.mode === "practice";

export class Page {
  state = null;
  // The gallery's page, while this screen browses it.
  galleryPage = null;
  redraw = () => this.#draw();
  clock = new Clock();
  pacing = new Pacing(this.redraw);
  #view;
  #sceneName = null;

  /** `view` gives the scene's name and all that is on the page. */
  constructor(link, view, captionCharacters) {
    this.link = link;
    this.#view = view;
    this.commands = new Commands(link, () => this.menu.close());
    this.menu = new Menu(this.commands, this.redraw);
    this.subtitles = new Subtitles(captionCharacters, this.redraw);
    this.pictures = new Pictures(link, this.redraw);
    listenForKeys(this.commands, this.menu, () => this.#why());
  }

  get game() {
    return this.state.game;
  }

  show(state) {
    const before = this.state?.game;
    this.state = state;
    if (state) {
      // The menu must not hide a timer that has started, nor a clue.
      const urgent = (game) => game?.stage === "drawing" || Boolean(game?.shown_clue);
      if (urgent(state.game) && !urgent(before)) this.menu.isOpen = false;
      if (state.game.gallery_asked && state.game.gallery_asked !== before?.gallery_asked) this.galleryPage = 0;
      if (state.game.gallery.length === 0) this.galleryPage = null;
      this.clock.show(state.clock);
      this.pacing.follow(state.game);
      this.subtitles.follow(state);
      this.pictures.keepOnly(state.game);
      announceCaptions(state, this.link.connection);
    }
    this.#draw();
  }

  /** The scene, or the menu in its place. */
  stage({ name, key, content }, options, pages) {
    if (!this.menu.isOpen) return el("div.stage", { id: "stage", key: `${name} ${key}` }, content);
    return this.menu.view({
      ...pages,
      "What was said": () => transcript(this.state.captions),
      "This screen": () => ["theme", "size", "announce", "shortcuts", ...options].map(optionField),
    });
  }

  /** What the host waits for, less what the scene has taken. */
  awaited(...others) {
    const actions = this.commands.take(({ group }) => !group);
    const control = (action) => this.commands.control(action, { kind: ASIDES.includes(action.intent) ? "button" : "button.primary", "data-intent": action.intent });
    const attributes = { id: "awaited", "aria-label": "What the host is waiting for", tabindex: -1, "data-many": actions.length > FEW_BUTTONS };
    return el("section.awaited", attributes, actions.map(control), others);
  }

  bar() {
    const tool = (name, text, act, more) => button([icon(name), text], act, "button.tool", more);
    const command = (name, find, text, keys, otherwise) => {
      const act = () => (find() ? this.commands.press(find()) : complain(otherwise));
      return tool(name, text, act, { "aria-disabled": String(!find()), ...keyHelp(keys) });
    };
    const mayLeave = this.commands.find("leave") ?? this.commands.find("quit");
    const leave = () => (mayLeave ? this.menu.open(LEAVE) : complain(this.game.phase === "over" ? "The game is over, so you can just close this page." : "This game can't spare you just now. To end it, press Leave on the table's screen."));
    const open = this.menu.isOpen;
    return el("nav.bar", { "aria-label": "Always at hand" },
      command("undo", () => this.commands.find("undo"), "Undo", "Control+z", "There is nothing to undo."),
      command("why", () => this.#why(), "Why?", "?", "There is nothing to explain yet."),
      tool("leave", "Leave", leave, { "aria-disabled": String(!mayLeave) }),
      tool(open ? "close" : "menu", open ? "Close" : "Menu", () => this.menu.toggle(), { id: "menu-button", "aria-expanded": String(open), ...keyHelp("/") }));
  }

  /** About the guess while one is on show, and otherwise about the last moves. */
  #why() {
    const [moves, guess] = ["why", "why_guess"].map((intent) => this.commands.find(intent));
    return this.#sceneName === "reveal" ? guess ?? moves : moves ?? guess;
  }

  #draw() {
    const focused = document.activeElement;
    this.commands.offer(this.state?.actions ?? []);
    const { name, content } = this.#view();
    const changed = name !== this.#sceneName;
    this.#sceneName = document.body.dataset.scene = name;
    document.body.classList.toggle("playing", Boolean(this.state));
    render(byId("screen"), content);
    if (changed) document.querySelector("main").scrollTo(0, 0);
    // A keyboard's place must not fall back to the top when its button goes, and a new pad is wanted at once.
    const wanted = document.querySelector("[data-takes-focus]");
    const lost = !focused.isConnected;
    if (lost || (changed && wanted && !focused.matches("input"))) (wanted ?? byId("awaited"))?.focus({ preventScroll: true });
  }
}
