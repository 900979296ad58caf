// What was said and heard, for the eye; and the host's lines for a screen reader when its voice is silent.

import { byId, el, show } from "./dom.js";
import { announce } from "./notices.js";
import { option } from "./options.js";

const LATEST = 3;
// After a long sleep, the rest is old news. It is still in the transcript.
const ANNOUNCED_AT_ONCE = 4;

const line = ({ who, text }) =>
  el(who === null ? "li.host" : "li.heard", {}, el("b", {}, who === null ? "Host" : who || "Heard"), " ", el("span", {}, text));

export class Captions {
  #transcript = el("ol.transcript");
  #run = null;
  #lastNumber = 0;

  constructor(more) {
    more.append(el("details.panel", {}, el("summary", {}, "What was said"), this.#transcript));
  }

  show(captions, run) {
    show(byId("captions"), captions.slice(-LATEST), (lines) => el("ol", {}, lines.map(line)));
    show(this.#transcript, captions, () => captions.map(line));
    const justOpened = run !== this.#run;
    const news = captions.filter(({ who, number }) => who === null && (justOpened || number > this.#lastNumber));
    for (const { text, aloud } of news.slice(justOpened ? -1 : -ANNOUNCED_AT_ONCE)) {
      if (!aloud || option("announce") === "always") announce(text);
    }
    this.#run = run;
    this.#lastNumber = captions.at(-1)?.number ?? 0;
  }
}
