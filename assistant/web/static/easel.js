// Sheets on the page: one to watch, or a pad to draw on with its colours, widths and eraser.

import { button, el, icon } from "./dom.js";
import { PAPER } from "./ink.js";
import { complain } from "./notices.js";
import { Pad } from "./pad.js";

// Each is dark enough for the AI to take for ink.
const COLOURS = { Black: "#000000", Red: "#e0201b", Orange: "#e87500", Green: "#12953b", Blue: "#1763e8", Brown: "#7d4a21" };
const [THIN_PIXELS, THICK_PIXELS] = [9, 24];
// An eraser is this many times as wide as the pen.
const ERASER_WIDTH = 3;

export class Easel {
  #colour = COLOURS.Black;
  #isThick = false;
  // By sheet: the host's word on each of this page's pads, and its surface.
  #open = new Map();
  #surfaces = new Map();
  // The pads that the scene shows, and the one last drawn on.
  #onShow = [];
  #latest = null;
  #page;
  #onDrawn;

  constructor(page, onDrawn) {
    this.#page = page;
    this.#onDrawn = onDrawn;
  }

  follow(pads) {
    this.#open = new Map(pads.filter(({ pen }) => pen !== "away").map((pad) => [pad.name, pad]));
    for (const name of this.#surfaces.keys()) if (!this.#open.has(name)) this.#surfaces.delete(name);
    // Nobody means to start a drawing with the eraser.
    if (this.#surfaces.size === 0 && this.#colour === PAPER) this.#colour = COLOURS.Black;
  }

  /** Called before each scene is drawn. */
  putAway() {
    this.#onShow = [];
  }

  /** The sheet that the tools work on, if the scene has a pad. */
  get inHand() {
    return this.#onShow.find((name) => name === this.#latest) ?? this.#onShow[0];
  }

  watch({ name, by }, ...over) {
    return el("div.frame.live", { key: name }, el("div.sheet", {}, el("div.inked", { role: "img", "aria-label": `Drawing by ${by}` }, this.#page.ink.canvas(name)), over));
  }

  paper({ name }) {
    this.#onShow.push(name);
    if (!this.#surfaces.has(name)) this.#surfaces.set(name, new Pad(() => this.#takesInk(name), (kind, points) => this.#draw(name, kind, points)));
    const { node } = this.#surfaces.get(name);
    node.setAttribute("aria-disabled", !this.#takesInk(name));
    return el("div.frame.pad", { key: name }, el("div.sheet", {}, this.#page.ink.canvas(name), node, !this.#takesInk(name) && el("p.cover", {}, "Markers down")));
  }

  /** It follows `paper`. */
  tools() {
    const choose = (colour) => () => {
      this.#colour = colour;
      this.#page.redraw();
    };
    const toggleWidth = () => {
      this.#isThick = !this.#isThick;
      this.#page.redraw();
    };
    const tool = (label, face, act, more) => button(face, act, "button.brush", { key: label, "aria-label": label, title: label, ...more });
    const chosen = (is) => ({ "aria-pressed": String(is) });
    return el("div.tools", { role: "group", "aria-label": "Pens" },
      Object.entries(COLOURS).map(([label, colour]) => tool(label, el("i.swatch", { "--ink-colour": colour }), choose(colour), chosen(colour === this.#colour))),
      tool("Thick line", icon("width"), toggleWidth, chosen(this.#isThick)),
      tool("Eraser", icon("eraser"), choose(PAPER), chosen(this.#colour === PAPER)),
      tool("Clear", icon("wipe"), () => this.#page.ink.isBlank(this.inHand) || this.#change("clear")));
  }

  /** Takes back the last line or wipe. */
  undo() {
    this.#change("undo");
  }

  handIn() {
    const { ink, link } = this.#page;
    if (ink.isBlank(this.inHand)) return complain("Draw something first.");
    ink.send();
    link.send({ type: "hand_in", sheet: this.inHand });
  }

  /** A phone that can't reach the host stops by its own clock. */
  #takesInk(name) {
    return this.#open.get(name)?.pen === "down" && !this.#page.clock.isUp;
  }

  #change(kind) {
    if (!this.#takesInk(this.inHand)) return;
    this.#surfaces.get(this.inHand).endLine();
    this.#page.ink.add(this.inHand, { kind });
  }

  #draw(name, kind, points) {
    const width = (this.#isThick ? THICK_PIXELS : THIN_PIXELS) * (this.#colour === PAPER ? ERASER_WIDTH : 1);
    this.#latest = name;
    this.#page.ink.add(name, { kind, colour: this.#colour, width, points });
    if (kind === "line") this.#onDrawn();
  }
}
