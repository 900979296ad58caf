// The pages' only live regions. What the eye reads elsewhere is never live, so nothing is said twice.

import { el, make } from "./dom.js";

const PROBLEM_MS = 8000;
// A line must stay until a slow screen reader has reached it.
const LINE_MS = 120000;

const announcer = make(el("div.spoken", { id: "announcer", role: "status", "aria-atomic": "false" }));
const problem = make(el("p.toast", { id: "problem", role: "alert" }));
const connection = make(el("p.toast", { id: "connection", role: "status" }));
document.querySelector("main").append(announcer, make(el("div.toasts", {}, connection, problem)));
let problemTimer;

/** Returns the line, for a caller that may have to take it away again. */
export function announce(text) {
  const line = make(el("p", {}, text));
  announcer.append(line);
  setTimeout(() => line.remove(), LINE_MS);
  return line;
}

export function complain(text) {
  clearTimeout(problemTimer);
  problem.textContent = text;
  problemTimer = setTimeout(withdraw, PROBLEM_MS);
}

/** Takes back this complaint, or with no text whichever is up. */
export function withdraw(text = problem.textContent) {
  if (problem.textContent === text) problem.textContent = "";
}

export function showConnected(connected) {
  const text = connected ? "" : "Looking for the host…";
  if (connection.textContent !== text) connection.textContent = text;
}

// A complaint is about the last try, and the player has begun another.
for (const kind of ["click", "input"]) addEventListener(kind, () => withdraw(), { capture: true });
