// A phone's secrets: its clue, and what the host tells it alone.

import { button, el, icon, kept } from "./dom.js";
import { announce } from "./notices.js";
import { card } from "./pieces.js";

const BUZZ_MS = 120;

const isHidden = () => Boolean(kept.get("hide clue"));

export class Secrets {
  #link;
  #redraw;
  #clue = null;
  #whisper = "";
  #receipt = null;
  #announced = null;
  #announcedWhisper = null;

  constructor(link, redraw) {
    this.#link = link;
    this.#redraw = redraw;
  }

  follow({ clue = null, whisper = "" }) {
    const changed = JSON.stringify(clue) !== JSON.stringify(this.#clue);
    this.#clue = clue;
    if (changed) this.#announce();
    if (changed && clue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    if (whisper !== kept.get("read whisper")) kept.set("read whisper", null);
    if (whisper !== this.#whisper) this.#announcedWhisper?.remove();
    const isNews = whisper !== this.#whisper;
    this.#whisper = whisper;
    if (isNews && this.whisper()) this.#announcedWhisper = announce(whisper);
    this.#confirm();
  }

  /** A hidden clue is out of the page altogether, so a screen reader can't blurt it out. */
  clue() {
    const toggle = () => {
      kept.set("hide clue", !isHidden());
      this.#announce();
      // It may be the clue again, or a hint at it.
      this.#putWhisperAway();
    };
    const verb = isHidden() ? "Show" : "Hide";
    return this.#clue && el("div.card.secret", {},
      card(isHidden() ? { heading: "Your clue is hidden", lines: [] } : this.#clue, "section.clue", { id: "clue" }),
      button(verb, toggle, "button.peek", { "aria-label": `${verb} clue` }));
  }

  whisper() {
    const isUnread = this.#whisper && this.#whisper !== kept.get("read whisper");
    return isUnread && el("div.whisper", {},
      el("p", { id: "whisper", tabindex: 0 }, this.#whisper),
      button(icon("close"), () => this.#putWhisperAway(), "button.quiet", { "aria-label": "Put this away" }));
  }

  #putWhisperAway() {
    kept.set("read whisper", this.#whisper);
    this.#announcedWhisper?.remove();
    this.#redraw();
  }

  #announce() {
    this.#announced?.remove();
    if (!this.#clue) return;
    const { heading, lines } = this.#clue;
    this.#announced = announce(isHidden() ? "Your clue is hidden." : [heading, ...lines].filter(Boolean).join(". "));
  }

  /** A clue on a phone in a pocket hasn't reached its player. */
  #confirm() {
    const receipt = JSON.stringify([this.#link.connection, this.#clue]);
    if (document.hidden || receipt === this.#receipt) return;
    this.#receipt = receipt;
    if (this.#clue) this.#link.send({ type: "received", heading: this.#clue.heading, lines: this.#clue.lines });
  }
}
