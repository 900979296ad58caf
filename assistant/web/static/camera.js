// The camera view. The host is asked for frames only while they are wanted on a visible page.

import { el, make } from "./dom.js";

const FRAME_MS = 200;
const NO_CAMERA_MS = 1000;

export class Camera {
  #view = make(el("img.camera", { alt: "What the camera sees" }));
  #link;
  #wanted;
  #redraw;

  constructor(link, wanted, redraw) {
    this.#link = link;
    this.#wanted = wanted;
    this.#redraw = redraw;
    setTimeout(() => this.#next());
  }

  /** Nothing while there is no frame. */
  get node() {
    return this.#view.hasAttribute("src") ? this.#view : null;
  }

  async #fetchFrame() {
    const response = await this.#link.fetch("camera");
    return response.status === 200 ? response.blob() : null;
  }

  async #next() {
    const asking = this.#link.key && !document.hidden && this.#wanted();
    const frame = asking && (await this.#fetchFrame().catch(() => null));
    const old = this.#view.src;
    if (frame) this.#view.src = URL.createObjectURL(frame);
    else this.#view.removeAttribute("src");
    URL.revokeObjectURL(old);
    if (Boolean(frame) !== Boolean(old)) this.#redraw();
    setTimeout(() => this.#next(), asking && !frame ? NO_CAMERA_MS : FRAME_MS);
  }
}
