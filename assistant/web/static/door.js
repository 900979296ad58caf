// The way to a seat: the QR code and then a name, or a short code.

import { button, el, kept } from "./dom.js";
import { complain, withdraw } from "./notices.js";
import { face, mover } from "./pieces.js";

// Seats come and go while someone stands at the door.
const REFRESH_MS = 2000;
const NAME_CHARACTERS = 40;
// More than these leave no room for the box for a new name.
const FEW_SEATS = 4;

export class Door {
  isOpen = false;
  #openings = null;
  #isNew = false;
  #isJoining = false;
  #link;
  #redraw;

  constructor(link, redraw) {
    this.#link = link;
    this.#redraw = redraw;
    setInterval(() => this.isOpen && !document.hidden && this.#look(), REFRESH_MS);
  }

  async open() {
    await this.#look();
    this.isOpen = true;
    this.#redraw();
  }

  view() {
    const { free = [], teams = [] } = this.#openings ?? {};
    const seat = (side) => button([mover(side, free), el("bdi.name", {}, side.name)], () => this.#join({ name: side.name }), "button.seat", { key: side.name, "data-colour": side.colour });
    const submit = (way) => (event) => {
      event.preventDefault();
      this.#join(way(event.target.querySelector("input").value, event.submitter?.value ?? ""));
    };
    const byName = el("form.join", { key: "name", onsubmit: submit((name, team) => ({ name, team })) },
      el("label", {}, free.length > 0 && free.length <= FEW_SEATS ? "Or add your name" : "Your name", el("input", { autocomplete: "off", maxlength: NAME_CHARACTERS, required: true })),
      el("div.buttons", {}, teams.map((team) => el("button.primary", { value: team }, `Join ${team}`.trim()))));
    const byCode = el("form.join", { key: "code", onsubmit: submit((code) => ({ code })) },
      el("p", {}, this.#openings ? "Every seat has a phone. Ask the host for a code." : "Scan the QR code on the table's screen, or ask the host for a code."),
      el("label", {}, "Six-digit code", el("input.code", { inputmode: "numeric", autocomplete: "off", maxlength: 20, required: true })),
      el("button.primary", {}, "Join"));
    const invited = free.length + teams.length > 0;
    const crowded = free.length > FEW_SEATS;
    const seats = free.length > 0 && el("div.seats", { "data-crowded": crowded }, free.map(seat));
    const newcomer = button(this.#isNew ? "Back to the names" : "I'm not in the list", () => this.#toggleNew(), "button", { key: "new" });
    const ways = teams.length === 0 ? seats : crowded ? [this.#isNew ? byName : seats, newcomer] : [seats, byName];
    return el("div.stage", { id: "join" },
      !(crowded || (seats && teams.length > 1)) && face("hello"), el("h1", {}, invited ? "Who are you?" : "Take your seat"),
      invited ? ways : byCode,
      invited && button("I have a code", () => this.#forgetInvitation(), "button.quiet"));
  }

  #toggleNew() {
    this.#isNew = !this.#isNew;
    this.#redraw();
  }

  #forgetInvitation() {
    kept.set("invitation", null);
    this.#openings = null;
    this.#redraw();
  }

  async #look() {
    const invitation = kept.get("invitation");
    if (!invitation) return;
    try {
      this.#openings = await (await this.#link.fetch("openings", null, invitation)).json();
      this.#redraw();
    } catch (refusal) {
      if (refusal.passing) return;
      this.#forgetInvitation();
      complain(refusal.message);
    }
  }

  /** A second tap would be refused, as the first has taken the seat. */
  async #join(way) {
    if (this.#isJoining) return;
    this.#isJoining = true;
    try {
      const request = JSON.stringify(way.code ? way : { ...way, invitation: kept.get("invitation") });
      const { seat, key } = await (await this.#link.fetch("join", request, kept.get("seat key"))).json();
      withdraw();
      if (seat === null) return location.assign(`table#${key}`);
      kept.set("seat key", key);
      this.isOpen = false;
      this.#redraw();
      this.#link.open(key);
    } catch (refusal) {
      complain(refusal.message);
    } finally {
      this.#isJoining = false;
    }
  }
}
