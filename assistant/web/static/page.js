// What the table page and a seat page have in common: the state, the frame round each scene, and the focus.

import { Subtitles, announceCaptions, transcript } from "./captions.js";
import { Clock } from "./clock.js";
import { Commands, keyHelp } from "./commands.js";
import { button, byId, el, icon, render } from "./dom.js";
import { Easel } from "./easel.js";
import { Ink } from "./ink.js";
import { listenForKeys } from "./keyboard.js";
import { LEAVE, Menu } from "./menu.js";
import { complain } from "./notices.js";
import { optionField } from "./options.js";
import { Photo } from "./photo.js";
import { Pictures } from "./pictures.js";
import { face } from "./pieces.js";

// More buttons than this get a row of their own, and are smaller.
const FEW_BUTTONS = 3;
// On offer, but not what anyone should be drawn to press.
const ASIDES = ["pause_timer", "take_back", "nobody_got_it", "give_up", "first_step", "previous_step", "skip"];

export const farewell = () => el("div.stage", { id: "farewell" }, face("happy"), el("h1", {}, "Thanks for playing!"), el("p.needs", {}, "The host has switched off."));

export class Page {
  state = null;
  // The gallery's page, while this screen browses it.
  galleryPage = null;
  redraw = () => this.#draw();
  clock = new Clock(this.redraw);
  #view;
  #sceneName = null;

  /** `view` gives the scene's name and all that is on the page. */
  constructor(link, view, { captionCharacters, capture }) {
    this.link = link;
    this.#view = view;
    this.commands = new Commands(link, () => this.menu.close());
    this.menu = new Menu(this.commands, this.redraw);
    this.subtitles = new Subtitles(captionCharacters, this.redraw);
    this.pictures = new Pictures(link, this.redraw);
    this.ink = new Ink(link, this.redraw);
    this.photo = new Photo(link, this.redraw, capture, () => this.easel.inHand);
    // Someone who goes back to the pad has given up on the photograph.
    this.easel = new Easel(this, () => this.state.seat?.on_paper && this.photo.giveUp());
    listenForKeys(this.commands, this.menu, { why: () => this.#why(), undo: () => this.#undo()?.() });
  }

  get game() {
    return this.state.game;
  }

  /** This screen is looking through the gallery by itself. */
  get isBrowsing() {
    return this.galleryPage !== null && !this.game.held;
  }

  take(message) {
    if (message.type === "ink") this.ink.receive(message);
    else this.show(message);
  }

  show(state) {
    const before = this.state?.game;
    this.state = state;
    if (state) {
      // The menu must not hide a timer that has started, nor a clue.
      const urgent = (game) => game?.phase === "drawing" || Boolean(game?.shown_clue);
      if (urgent(state.game) && !urgent(before)) this.menu.isOpen = false;
      if (state.game.gallery_asked && state.game.gallery_asked !== before?.gallery_asked) this.galleryPage = 0;
      if (state.game.gallery.length === 0) this.galleryPage = null;
      this.clock.show(state.clock);
      const pads = state.seat ? [state.seat.pad].filter(Boolean) : state.game.pads;
      this.ink.follow(state, pads);
      this.easel.follow(pads);
      this.subtitles.follow(state);
      this.pictures.keepOnly(state);
      announceCaptions(state, this.link.connection);
    }
    this.#draw();
  }

  /** The scene, or the menu in its place. */
  stage({ name, content }, options, pages) {
    // The podium is the finale before it has buttons, and must not enter twice.
    if (!this.menu.isOpen) return el("div.stage", { id: "stage", key: name.replace("podium", "finale") }, content);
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

  /** A phone has only what it can use now. The table's bar keeps its shape. */
  bar() {
    const tool = (name, text, act, more) => button([icon(name), text], act, "button.tool", { key: text, ...more });
    const optional = (name, text, act, keys, otherwise) =>
      (act || !this.state.seat) && tool(name, text, act ?? (() => complain(otherwise)), { "aria-disabled": String(!act), ...keyHelp(keys) });
    const why = this.#why() && (() => this.commands.press(this.#why()));
    const leave = (this.commands.find("leave") ?? this.commands.find("quit")) && (() => this.menu.open(LEAVE));
    const open = this.menu.isOpen;
    return el("nav.bar", { "aria-label": "Always at hand" },
      optional("undo", "Undo", this.#undo(), "Control+z", "There is nothing to undo."),
      !this.easel.inHand || !this.state.seat ? optional("why", "Why?", why, "?", "There is nothing to explain yet.") : null,
      optional("leave", "Leave", leave, "", "That can't be done just now."),
      tool(open ? "close" : "menu", open ? "Close" : "Menu", () => this.menu.toggle(), { key: "menu", id: "menu-button", "aria-expanded": String(open), ...keyHelp("/") }));
  }

  /** What Undo does now, if anything. Beside a pad it is always the last line that goes, never a move. */
  #undo() {
    if (this.easel.inHand) return () => this.easel.undo();
    const move = this.commands.find("undo");
    return move && (() => this.commands.press(move));
  }

  /** About the guess while one is on show, and otherwise about the last moves. */
  #why() {
    const [moves, guess] = ["why", "why_guess"].map((intent) => this.commands.find(intent));
    return this.#sceneName === "reveal" ? guess ?? moves : moves ?? guess;
  }

  #draw() {
    const focused = document.activeElement;
    this.commands.offer(this.state?.actions ?? []);
    this.easel.putAway();
    const { name, content } = this.#view();
    const changed = name !== this.#sceneName;
    this.#sceneName = document.body.dataset.scene = name;
    document.body.toggleAttribute("data-all-play", Boolean(this.state?.game.turn?.all_play && !this.state.game.held));
    document.body.classList.toggle("playing", Boolean(this.state));
    render(byId("screen"), content);
    if (changed) document.querySelector("main").scrollTo(0, 0);
    // A keyboard's place must not fall back to the top when its button goes, and a new pad is wanted at once.
    const wanted = document.querySelector("[data-takes-focus]");
    const lost = !focused.isConnected;
    if (lost || (changed && wanted && !focused.matches("input"))) (wanted ?? byId("awaited"))?.focus({ preventScroll: true });
  }
}
