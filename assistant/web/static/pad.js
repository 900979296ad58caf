// The surface that takes a finger, a mouse or the arrow keys, and turns them into a sheet's marks.

import { el, make } from "./dom.js";
import { SIDE_PIXELS } from "./ink.js";

const KEY_STEP_PIXELS = 24;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const onBoard = (value) => Math.round(Math.min(SIDE_PIXELS, Math.max(0, value)));

export class Pad {
  #nib = make(el("span.nib"));
  #nibAt = [SIDE_PIXELS / 2, SIDE_PIXELS / 2];
  // The end of the line under way, and the pointer that draws it.
  #last = null;
  #pointer = null;
  #isOpen;
  #onMark;

  /** `onMark` gets each piece of a line: its kind, and its points. */
  constructor(isOpen, onMark) {
    this.#isOpen = isOpen;
    this.#onMark = onMark;
    this.node = make(el("div.paper", {
      "data-takes-focus": true,
      tabindex: 0,
      role: "application",
      "aria-label": "Drawing area. Arrow keys move the pen. Hold Shift to draw.",
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#drag(event),
      onpointerup: (event) => this.#lift(event),
      onpointercancel: (event) => this.#lift(event),
      onkeydown: (event) => this.#steer(event),
    }, this.#nib, el("span.hint", { "aria-hidden": "true" }, "Arrows move. Shift draws.")));
    // Otherwise a quick stroke counts as a fling, and the browser swallows the next tap.
    this.node.addEventListener("touchmove", (event) => event.preventDefault());
    this.#moveNib(0, 0);
  }

  endLine() {
    this.#last = this.#pointer = null;
  }

  #point({ clientX, clientY }) {
    const { left, top, width, height } = this.node.getBoundingClientRect();
    return [((clientX - left) / width) * SIDE_PIXELS, ((clientY - top) / height) * SIDE_PIXELS].map(onBoard);
  }

  #press(event) {
    // A second finger is the hand that holds the phone.
    if ((this.#pointer !== null && this.node.hasPointerCapture(this.#pointer)) || event.button !== 0) return;
    this.#last = null;
    this.#pointer = event.pointerId;
    this.node.setPointerCapture(event.pointerId);
    this.#extend(this.#point(event));
  }

  #drag(event) {
    if (event.pointerId === this.#pointer) this.#extend(this.#point(event));
  }

  #lift(event) {
    if (event.pointerId === this.#pointer) this.endLine();
  }

  #steer(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    if (!event.shiftKey) this.endLine();
    else if (!this.#last) this.#extend(this.#nibAt);
    this.#moveNib(...ARROWS[event.key]);
    if (event.shiftKey) this.#extend(this.#nibAt);
  }

  #moveNib(across, down) {
    const [x, y] = this.#nibAt;
    this.#nibAt = [x + across * KEY_STEP_PIXELS, y + down * KEY_STEP_PIXELS].map(onBoard);
    [this.#nib.style.left, this.#nib.style.top] = this.#nibAt.map((value) => `${(100 * value) / SIDE_PIXELS}%`);
  }

  /** Markers down: a line under way ends where it is. */
  #extend(point) {
    if (!this.#isOpen()) return this.endLine();
    this.#onMark(this.#last ? "more" : "line", [...(this.#last ?? []), ...point]);
    this.#last = point;
  }
}
