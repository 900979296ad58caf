// Handing a picture in: from the pad, or a photograph. A picture counts as sent only once the host has taken it.

import { button, el, icon, kept, make } from "./dom.js";
import { announce, complain, withdraw } from "./notices.js";
import { Pad } from "./pad.js";

// A pause this long between strokes asks for a guess, where the AI guesses along the way.
const GLIMPSE_MS = 1200;
const RETRY_MS = 1500;

export class Easel {
  watched = false;
  // The address of the picture that is on its way, or that the host last took.
  preview = null;
  sending = false;
  #chooser = make(el("input", { type: "file", accept: "image/*", hidden: true, onchange: () => this.#photographChosen() }));
  #link;
  #page;
  #redraw;
  #onTaken;
  #glimpseTimer;
  #retryTimer;
  #due = false;
  #wasBlank = null;
  // The pad has changed since the host took it, refused it, or took a photograph in its place.
  #unsent;

  constructor(link, page, redraw, onTaken = () => {}) {
    [this.#link, this.#page, this.#redraw, this.#onTaken] = [link, page, redraw, onTaken];
    this.#unsent = kept.get(`${page} unsent`);
    this.pad = new Pad(`${page} strokes`, () => this.#padChanged());
    document.body.append(this.#chooser);
  }

  /** Wipes the pad when there is something new to draw. */
  setSubject(subject) {
    if (kept.get(`${this.#page} subject`) === subject) return;
    kept.set(`${this.#page} subject`, subject);
    this.#showPreview(null);
    this.pad.reset();
  }

  /** The host has given the drawing back, so it must go in again. */
  returned() {
    this.#setUnsent(true);
  }

  /** While the markers are down and the host lacks this drawing, what is on the pad keeps trying to go in. */
  set due(due) {
    this.#due = due;
    clearTimeout(this.#retryTimer);
    if (due && this.#unsent && !this.pad.blank && !this.sending) this.handInPad();
  }

  choosePhotograph() {
    this.#chooser.click();
  }

  /** `label` covers a pad that takes no ink. */
  paper(label) {
    this.pad.locked = Boolean(label);
    const photograph = this.sending && this.preview && el("img.preview", { src: this.preview, alt: "Your picture" });
    return el("div.frame.pad", { id: "pad" },
      el("div.sheet", {}, this.pad.node, photograph, (this.sending || label) && el("p.cover", {}, this.sending ? "Sending…" : label)));
  }

  tools(usable, ...others) {
    const tool = (name, text, act) => button([icon(name), text], () => usable && act(), "button.tool", { "aria-disabled": String(!usable) });
    return el("div.tools", {}, tool("undo", "Undo line", () => this.pad.undo()), tool("wipe", "Clear", () => this.pad.clear()), others);
  }

  async handInPad() {
    if (this.pad.blank) return complain("Draw something first.");
    await this.#send("hand-in?drawn", () => this.pad.png(), () => this.#setUnsent(false));
  }

  async #photographChosen() {
    const [file] = this.#chooser.files;
    if (file) await this.#send("hand-in", () => file);
    this.#chooser.value = "";
  }

  async #send(path, picture, onRefused = () => {}) {
    if (this.sending) return complain("Your last picture is still on its way.");
    this.sending = true;
    try {
      const body = await picture();
      this.#showPreview(body);
      this.#redraw();
      await this.#link.fetch(path, body);
      this.#setUnsent(false);
      withdraw();
      announce("Handed in.");
      this.#onTaken();
    } catch (refusal) {
      this.#showPreview(null);
      complain(refusal.message);
      if (!refusal.passing) onRefused();
    }
    this.sending = false;
    this.#retryTimer = setTimeout(() => (this.due = this.#due), RETRY_MS);
    this.#redraw();
  }

  #showPreview(picture) {
    URL.revokeObjectURL(this.preview);
    this.preview = picture && URL.createObjectURL(picture);
  }

  #padChanged() {
    const blank = this.pad.blank;
    if (blank !== this.#wasBlank) queueMicrotask(this.#redraw);
    this.#wasBlank = blank;
    this.#setUnsent(true);
    clearTimeout(this.#glimpseTimer);
    if (this.watched) this.#glimpseTimer = setTimeout(() => this.#glimpse(), GLIMPSE_MS);
  }

  /** Nobody asked for this one, so its failure is no news. */
  async #glimpse() {
    if (!this.pad.node.isConnected || this.pad.blank || !this.#unsent) return;
    await this.#link.fetch("hand-in?drawn", await this.pad.png()).catch(() => {});
  }

  #setUnsent(unsent) {
    if (unsent !== this.#unsent) kept.set(`${this.#page} unsent`, unsent);
    this.#unsent = unsent;
  }
}
