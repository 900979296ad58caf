// The strokes of the sheets on show. The host owns them: this page sends its own as they are made, shows them
// at once, and keeps each only until the host has sent it back. assistant/web/ink.py describes a mark.

import { el, kept, make } from "./dom.js";

export const SIDE_PIXELS = 768;
export const PAPER = "#ffffff";
// Longer makes a line look jerky to those who watch it.
const SEND_MS = 16;
// With these a message stays under the host's limit.
const NUMBERS_PER_MARK = 60;
const MARKS_PER_MESSAGE = 16;
const REPLAY_MS = 1300;

/** The pieces of strokes that are left, after every undo and wipe. */
function visible(marks) {
  const strokes = [];
  for (const mark of marks) {
    if (mark.kind === "undo") strokes.pop();
    else if (mark.kind === "more" && strokes.length > 0) strokes.at(-1).push(mark);
    else strokes.push([mark]);
  }
  const pieces = strokes.flat();
  return pieces.slice(pieces.findLastIndex(({ kind }) => kind === "clear") + 1);
}

function trace(canvas, { colour, width, points }) {
  const pen = canvas.getContext("2d");
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  // The nudge makes a tap a dot.
  pen.moveTo(points[0] + 0.1, points[1]);
  for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
  pen.stroke();
}

function paint(canvas, pieces) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, SIDE_PIXELS, SIDE_PIXELS);
  for (const piece of pieces) trace(canvas, piece);
}

function newCanvas() {
  const canvas = make(el("canvas.strokes", { width: SIDE_PIXELS, height: SIDE_PIXELS, "aria-hidden": "true" }));
  // This keeps it off the graphics card. There, WebKit shows it blank once it has moved to another scene.
  canvas.getContext("2d", { willReadFrequently: true });
  paint(canvas, []);
  return canvas;
}

class Sheet {
  canvas = newCanvas();
  // What the host has, then what it has yet to confirm. The last `unsent` of those haven't gone.
  marks = [];
  pending = [];
  unsent = 0;
  blank = true;

  repaint() {
    const pieces = visible([...this.marks, ...this.pending]);
    this.blank = pieces.length === 0;
    paint(this.canvas, pieces);
  }

  show(marks) {
    if (marks.some(({ points }) => !points)) return this.repaint();
    for (const mark of marks) trace(this.canvas, mark);
    this.blank &&= marks.length === 0;
  }
}

export class Ink {
  #sheets = new Map();
  #book = null;
  #connection = null;
  #replay = {};
  #sendTimer = null;
  #writer = Math.random().toString(36).slice(2, 10);
  #count = 0;
  #link;
  #redraw;

  constructor(link, redraw) {
    this.#link = link;
    this.#redraw = redraw;
    addEventListener("pagehide", () => this.#remember());
  }

  canvas(name) {
    return this.#sheet(name).canvas;
  }

  isBlank(name) {
    return this.#sheet(name).blank;
  }

  receive({ book, sheet: name, from, marks }) {
    this.#turnTo(book);
    const sheet = this.#sheet(name);
    const [arrived, own] = [marks, sheet.pending].map((list) => new Set(list.map(({ id }) => id)));
    const others = marks.filter(({ id }) => !own.has(id));
    const wasBlank = sheet.blank;
    sheet.marks.splice(from);
    for (const mark of marks) sheet.marks.push(mark);
    sheet.pending = sheet.pending.filter(({ id }) => !arrived.has(id));
    sheet.unsent = Math.min(sheet.unsent, sheet.pending.length);
    if (from === 0 || (others.length > 0 && own.size > 0)) sheet.repaint();
    else sheet.show(others);
    if (sheet.blank !== wasBlank) this.#redraw();
  }

  /** `pads` are this page's. What the host hasn't got by the time that one closes was drawn too late. */
  follow({ book, ink: onShow }, pads) {
    this.#turnTo(book);
    const reconnected = this.#connection !== this.#link.connection;
    this.#connection = this.#link.connection;
    for (const [name, sheet] of this.#sheets) {
      if (!onShow.includes(name)) this.#sheets.delete(name);
      else if (pads.some((pad) => pad.name === name && pad.pen !== "away")) sheet.unsent = reconnected ? sheet.pending.length : sheet.unsent;
      else if (sheet.pending.length > 0) Object.assign(sheet, { pending: [], unsent: 0 }).repaint();
    }
    if (reconnected) this.send();
  }

  add(name, mark) {
    const sheet = this.#sheet(name);
    const last = sheet.unsent > 0 && sheet.pending.at(-1);
    const wasBlank = sheet.blank;
    if (mark.kind === "more" && last?.points?.length < NUMBERS_PER_MARK) last.points.push(...mark.points.slice(2));
    else sheet.unsent += Boolean(sheet.pending.push({ id: `${this.#writer}${(this.#count += 1)}`, ...mark }));
    sheet.show([mark]);
    this.#sendTimer ??= setTimeout(() => this.send(), SEND_MS);
    if (sheet.blank !== wasBlank) this.#redraw();
  }

  /** Sends what is waiting, now. */
  send() {
    clearTimeout(this.#sendTimer);
    this.#sendTimer = null;
    if (!this.#link.isOpen || this.#connection !== this.#link.connection) return;
    for (const [name, sheet] of this.#sheets) {
      for (; sheet.unsent > 0; sheet.unsent = Math.max(0, sheet.unsent - MARKS_PER_MESSAGE)) {
        const marks = sheet.pending.slice(-sheet.unsent).slice(0, MARKS_PER_MESSAGE);
        this.#link.send({ type: "ink", book: this.#book, sheet: name, marks });
      }
    }
  }

  /** A canvas on which this sheet draws itself, once for each picture that was made of it. */
  replay(name, picture) {
    if (this.#replay.picture === picture && this.#replay.name === name) return this.#replay.canvas;
    const { canvas } = (this.#replay = { name, picture, canvas: newCanvas() });
    const segments = visible(this.#sheet(name).marks).flatMap((piece) =>
      Array.from({ length: piece.points.length / 2 }, (_, at) => ({ ...piece, points: piece.points.slice(Math.max(0, 2 * at - 2), 2 * at + 2) })));
    const began = matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : performance.now();
    let drawn = 0;
    const frame = () => {
      const reached = Math.min(1, (performance.now() - began) / REPLAY_MS) * segments.length;
      for (; drawn < reached; drawn += 1) trace(canvas, segments[drawn]);
      if (drawn < segments.length) setTimeout(frame, SEND_MS);
    };
    frame();
    return canvas;
  }

  #sheet(name) {
    if (!this.#sheets.has(name)) this.#sheets.set(name, new Sheet());
    return this.#sheets.get(name);
  }

  #turnTo(book) {
    if (book === this.#book) return;
    this.#book = book;
    this.#sheets.clear();
    const saved = kept.get(`ink ${location.pathname}`);
    kept.set(`ink ${location.pathname}`, null);
    for (const [name, pending] of saved?.book === book ? saved.sheets : []) this.#sheet(name).pending = pending;
  }

  /** A reload must not lose what was drawn while the host couldn't be reached. */
  #remember() {
    const sheets = [...this.#sheets].map(([name, { pending }]) => [name, pending]).filter(([, pending]) => pending.length > 0);
    if (sheets.length > 0) kept.set(`ink ${location.pathname}`, { book: this.#book, sheets });
  }
}
