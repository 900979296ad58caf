// Handing a picture in: from the pad, or a photograph.

import { byId, el, kept } from "./dom.js";
import { announce, complain } from "./notices.js";
import { Pad } from "./pad.js";

// A pause this long between strokes asks for a guess, where the AI guesses along the way.
const GLIMPSE_MS = 1200;

export const button = (text, onclick, kind = "button") => el(kind, { type: "button", onclick }, text);

export class Easel {
  watched = false;
  #glimpseTimer;
  #link;
  #page;
  #onSent;
  #busy = false;
  // The pad has changed since it, or a photograph, was handed in.
  #unsent;

  constructor(link, page, photographLabel, onSent = () => {}) {
    this.#link = link;
    this.#page = page;
    this.#onSent = onSent;
    this.#unsent = kept.get(`${page} unsent`);
    this.pad = new Pad(`${page} strokes`, () => this.#padChanged());
    byId("pad").append(this.pad.node, el("div.buttons", {},
      button("Undo line", () => this.pad.undo()),
      button("Clear", () => this.pad.clear()),
      button("Hand in", () => this.#handInPad(), "button.primary")));
    const chooser = el("input", { type: "file", accept: "image/*", hidden: true });
    chooser.onchange = async () => {
      if (chooser.files[0]) await this.#send("hand-in", chooser.files[0]);
      chooser.value = "";
    };
    byId("hand-in").append(button(photographLabel, () => chooser.click()), chooser);
  }

  /** Wipes the pad when there is something new to draw. */
  setSubject(subject) {
    if (kept.get(`${this.#page} subject`) === subject) return;
    kept.set(`${this.#page} subject`, subject);
    this.pad.reset();
  }

  /** For a second drawing in one round, as in a tie-break. "Undo line" brings the first back. */
  wipeIfSent() {
    if (!this.#unsent) this.pad.clear();
  }

  markersDown() {
    if (this.#unsent && !this.pad.blank) this.#handInPad();
  }

  #padChanged() {
    this.#setUnsent(true);
    clearTimeout(this.#glimpseTimer);
    if (this.watched) this.#glimpseTimer = setTimeout(() => this.#glimpse(), GLIMPSE_MS);
  }

  /** Nobody asked for this one, so its failure is no news. */
  async #glimpse() {
    if (byId("pad").hidden || this.pad.blank || !this.#unsent) return;
    await this.#link.fetch("hand-in?drawn", await this.pad.png()).catch(() => {});
  }

  async #handInPad() {
    if (this.pad.blank) complain("Draw something first.");
    else await this.#send("hand-in?drawn", await this.pad.png());
  }

  async #send(path, picture) {
    if (this.#busy) return complain("Your last picture is still on its way.");
    this.#busy = true;
    try {
      await this.#link.fetch(path, picture);
      this.#setUnsent(false);
      announce("Sent.");
      this.#onSent();
    } catch (error) {
      complain(error.message);
    } finally {
      this.#busy = false;
    }
  }

  #setUnsent(unsent) {
    if (unsent !== this.#unsent) kept.set(`${this.#page} unsent`, unsent);
    this.#unsent = unsent;
  }
}
