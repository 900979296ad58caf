// The scanned drawing with its guesses, and the gallery.

import { byId, el, seen, show } from "./dom.js";

export class Drawings {
  #link;
  #addresses = new Map();

  constructor(link) {
    this.#link = link;
  }

  show({ drawing, gallery }, run) {
    const named = new Set([drawing, ...gallery].map((each) => `${run} ${each?.picture}`));
    for (const [name, address] of this.#addresses) {
      if (named.has(name)) continue;
      address.then(URL.revokeObjectURL, () => {});
      this.#addresses.delete(name);
    }
    show(byId("drawing"), gallery.length === 0 && drawing, () => this.#enlarged(drawing));
    show(byId("gallery"), gallery, () => el("ul", {}, gallery.map((each) => this.#tile(each))));
    for (const image of document.querySelectorAll("img.ink:not([src])")) this.#load(image, run);
  }

  /** A picture needs the key, which an img can't send. One that fails is tried again at the next update. */
  #load(image, run) {
    const { picture } = image.dataset;
    const name = `${run} ${picture}`;
    if (!this.#addresses.has(name)) {
      const fetched = this.#link.fetch(`picture?name=${encodeURIComponent(picture)}`);
      this.#addresses.set(name, fetched.then((response) => response.blob()).then(URL.createObjectURL));
    }
    this.#addresses.get(name).then((address) => (image.src = address), () => this.#addresses.delete(name));
  }

  #image({ picture, by }) {
    return picture && el("img.ink", { "data-picture": picture, alt: `Drawing by ${by}` });
  }

  #enlarged(drawing) {
    const { by, guesses, description, clue, got } = drawing;
    const guess = ([word, confidence]) =>
      el("li", { "--sure": confidence }, el("span", {}, word), " ", el("small", {}, `${Math.round(confidence * 100)}%`));
    return [
      this.#image(drawing),
      el("div.reading", {},
        el("h2", {}, "By ", el("bdi", {}, by)),
        description && el("p", {}, description),
        guesses.length > 0 && el("ol.guesses", { "aria-label": "Guesses" }, guesses.map(guess)),
        got !== null && verdict(got, got ? "Got it!" : "Missed"),
        clue && el("p", {}, "The clue: ", el("b", {}, clue))),
    ];
  }

  #tile(drawing) {
    const { by, round, guesses, description, clue, got } = drawing;
    const guessed = guesses[0]?.[0];
    const title = clue ?? (got ? guessed : null) ?? "Missed";
    return el("li", {},
      this.#image(drawing),
      got !== null && verdict(got, title, got ? "Got" : "Missed"),
      !got && guessed && el("p", {}, `“${guessed}?”`),
      el("p", {}, el("bdi", {}, by), `, round ${round}`),
      description && el("p.spoken", {}, description));
  }
}

const verdict = (got, text, aside) =>
  el(got ? "p.verdict.got" : "p.verdict.missed", {},
    seen("span", got ? "✓ " : "✕ "), aside && aside !== text && el("span.spoken", {}, `${aside}: `), text);
