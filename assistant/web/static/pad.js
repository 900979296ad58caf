// A board to draw on with a finger, a mouse or the arrow keys. Its strokes outlive sleep and a reload.

import { el, kept, make } from "./dom.js";

const SIDE_PIXELS = 768;
const PEN_PIXELS = 9;
const KEY_STEP_PIXELS = 24;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Stands among the strokes, so that "undo" takes a wipe back too.
const WIPE = "wipe";

const onBoard = (value) => Math.round(Math.min(SIDE_PIXELS, Math.max(0, value)));

export class Pad {
  #canvas = make(el("canvas", { width: SIDE_PIXELS, height: SIDE_PIXELS, "aria-hidden": "true" }));
  #nib = make(el("span.nib"));
  #nibAt = [SIDE_PIXELS / 2, SIDE_PIXELS / 2];
  #store;
  #strokes;
  #stroke = null;
  #pointer = null;
  #onChange;
  #locked = false;

  constructor(store, onChange) {
    this.#store = store;
    this.#onChange = onChange;
    this.#strokes = kept.get(store) ?? [];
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
    }, this.#canvas, this.#nib, el("span.hint", { "aria-hidden": "true" }, "Arrows move. Shift draws.")));
    // Otherwise a quick stroke counts as a fling, and the browser swallows the next tap.
    this.node.addEventListener("touchmove", (event) => event.preventDefault());
    this.#moveNib(0, 0);
    this.#paint();
  }

  get blank() {
    return this.#visible().length === 0;
  }

  /** Markers down: a line under way ends where it is. */
  set locked(locked) {
    if (locked && !this.#locked) this.#endLine();
    this.#locked = locked;
    this.node.setAttribute("aria-disabled", locked);
  }

  undo() {
    this.#strokes.pop();
    this.#settle();
  }

  clear() {
    if (!this.blank) this.#strokes.push(WIPE);
    this.#settle();
  }

  reset() {
    this.#strokes = [];
    this.#settle();
  }

  png() {
    return new Promise((resolve) => this.#canvas.toBlob(resolve, "image/png"));
  }

  #visible() {
    return this.#strokes.slice(this.#strokes.lastIndexOf(WIPE) + 1);
  }

  #point({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [((clientX - left) / width) * SIDE_PIXELS, ((clientY - top) / height) * SIDE_PIXELS].map(onBoard);
  }

  #press(event) {
    // A second finger is the hand that holds the phone.
    if (this.#locked || this.#pointer !== null || event.button !== 0) return;
    this.#pointer = event.pointerId;
    this.node.setPointerCapture(event.pointerId);
    this.#stroke = null;
    this.#extend(this.#point(event));
  }

  #drag(event) {
    if (event.pointerId === this.#pointer) this.#extend(this.#point(event));
  }

  #lift(event) {
    if (event.pointerId === this.#pointer) this.#settle();
  }

  #steer(event) {
    if (this.#locked || !ARROWS[event.key]) return;
    event.preventDefault();
    if (!event.shiftKey) this.#stroke = null;
    else if (!this.#stroke) this.#extend(this.#nibAt);
    this.#moveNib(...ARROWS[event.key]);
    if (!event.shiftKey) return;
    this.#extend(this.#nibAt);
    kept.set(this.#store, this.#strokes);
  }

  #moveNib(across, down) {
    const [x, y] = this.#nibAt;
    this.#nibAt = [x + across * KEY_STEP_PIXELS, y + down * KEY_STEP_PIXELS].map(onBoard);
    [this.#nib.style.left, this.#nib.style.top] = this.#nibAt.map((value) => `${(100 * value) / SIDE_PIXELS}%`);
  }

  #extend(point) {
    if (!this.#stroke) this.#strokes.push((this.#stroke = []));
    this.#stroke.push(point);
    this.#draw(this.#stroke.slice(-2));
    this.#onChange();
  }

  #endLine() {
    this.#stroke = this.#pointer = null;
    kept.set(this.#store, this.#strokes);
  }

  #settle() {
    this.#endLine();
    this.#paint();
    this.#onChange();
  }

  #paint() {
    const pen = this.#canvas.getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, SIDE_PIXELS, SIDE_PIXELS);
    for (const stroke of this.#visible()) this.#draw(stroke);
  }

  #draw(points) {
    const pen = this.#canvas.getContext("2d");
    Object.assign(pen, { strokeStyle: "#000", lineWidth: PEN_PIXELS, lineCap: "round", lineJoin: "round" });
    pen.beginPath();
    // The nudge makes a tap a dot.
    pen.moveTo(points[0][0] + 0.1, points[0][1]);
    for (const point of points) pen.lineTo(...point);
    pen.stroke();
  }
}
