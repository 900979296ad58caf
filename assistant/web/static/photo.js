// Sending a photograph. The host is told while one is being chosen, so that it waits and leaves the pad alone.

import { el, make } from "./dom.js";
import { announce, complain, withdraw } from "./notices.js";

export class Photo {
  sending = false;
  #chooser;
  #link;
  #redraw;
  #padIsOpen;

  /** Without `capture`, some phones offer their albums and no camera. */
  constructor(link, redraw, capture, padIsOpen) {
    [this.#link, this.#redraw, this.#padIsOpen] = [link, redraw, padIsOpen];
    this.#chooser = make(el("input", { type: "file", accept: "image/*", capture, hidden: true, onchange: () => this.#send() }));
    this.#chooser.addEventListener("cancel", () => this.giveUp());
    document.body.append(this.#chooser);
  }

  choose() {
    if (this.sending) return complain("Your last picture is still on its way.");
    if (this.#link.send({ type: "photo", coming: true })) this.#chooser.click();
  }

  giveUp() {
    if (this.#link.isOpen) this.#link.send({ type: "photo", coming: false });
  }

  async #send() {
    const [file] = this.#chooser.files;
    if (!file) return this.giveUp();
    this.sending = true;
    this.#redraw();
    try {
      await this.#link.fetch("photo", file);
      withdraw();
      announce("Handed in.");
      this.giveUp();
    } catch (refusal) {
      complain(refusal.message);
      // Once time is up the host goes on waiting, so that there can be another try.
      if (this.#padIsOpen()) this.giveUp();
    }
    this.#chooser.value = "";
    this.sending = false;
    this.#redraw();
  }
}
