// Drawings from the host. A picture needs the key, which an img can't send, so each is fetched and kept.

import { el } from "./dom.js";

export class Pictures {
  #link;
  #redraw;
  // By name: the address and shape, or null while it is on its way.
  #held = new Map();

  constructor(link, redraw) {
    this.#link = link;
    this.#redraw = redraw;
  }

  keepOnly({ seat, game: { drawing, drawings, result, gallery, lesson } }) {
    const named = new Set([seat, drawing, drawings, result?.drawings, lesson?.drawings, gallery].flat().map((each) => each?.picture));
    for (const [name, held] of this.#held) {
      if (named.has(name)) continue;
      if (held) URL.revokeObjectURL(held.address);
      this.#held.delete(name);
    }
  }

  /** A square sheet, as large as its place allows. The region is lit on the picture, whatever its shape. */
  frame({ picture, by, region }, ...over) {
    if (picture && !this.#held.has(picture)) this.#load(picture);
    const held = this.#held.get(picture);
    const edges = region && Object.fromEntries(Object.entries(region).map(([edge, share]) => [`--${edge}`, share]));
    return el("div.frame", {}, el("div.sheet", {},
      held && el("div.picture", { "--shape": held.shape },
        el("img.ink", { src: held.address, alt: `Drawing by ${by}` }),
        region && el("div.spotlight", { ...edges, role: "img", "aria-label": "The part that the guess rested on" })),
      over));
  }

  /** One that fails is tried again at the next update. */
  async #load(name) {
    this.#held.set(name, null);
    try {
      const response = await this.#link.fetch(`picture?name=${encodeURIComponent(name)}`);
      const image = Object.assign(new Image(), { src: URL.createObjectURL(await response.blob()) });
      await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
      this.#held.set(name, { address: image.src, shape: image.width / image.height });
      this.#redraw();
    } catch {
      this.#held.delete(name);
    }
  }
}
