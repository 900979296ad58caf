// The timer runs here between the host's updates. It is not a live region: the host says how long is left.

import { el, make, spoken } from "./dom.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export class Clock {
  #digits = make(el("span.digits"));
  #paused = make(el("span.paused", {}, "Paused"));
  node = make(el("div.clock", { role: "timer" }, el("div.dial", {}, spoken("Time left: "), this.#digits, this.#paused)));
  #clock = null;
  #setAt = 0;
  #onUp;
  // It has run out here, whether or not the host has said so.
  isUp = false;

  constructor(onUp) {
    this.#onUp = onUp;
    setInterval(() => this.#tick(), TICK_MS);
  }

  show(clock) {
    this.#clock = clock;
    this.#setAt = performance.now();
    this.isUp = false;
    this.#tick();
  }

  #tick() {
    if (!this.#clock) return;
    const { seconds_left: leftThen, seconds_total: total, running } = this.#clock;
    const left = Math.max(0, leftThen - (running ? (performance.now() - this.#setAt) / 1000 : 0));
    const whole = Math.ceil(left);
    const text = whole < 100 ? `${whole}` : `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
    if (this.#digits.textContent !== text) this.#digits.textContent = text;
    this.#paused.hidden = running || left === total || left === 0;
    this.node.style.setProperty("--left", total ? whole / total : 0);
    this.node.classList.toggle("urgent", running && whole <= URGENT_SECONDS);
    this.node.classList.toggle("minutes", whole >= 100);
    this.node.classList.toggle("stopped", !this.#paused.hidden);
    if (left > 0 || this.isUp) return;
    this.isUp = true;
    queueMicrotask(this.#onUp);
  }
}
