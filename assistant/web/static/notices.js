// The pages' only live regions. What the eye reads elsewhere is never live, so nothing is said twice.

import { el } from "./dom.js";

const PROBLEM_MS = 10000;
const LINES_KEPT = 10;

const announcer = el("div.spoken", { id: "announcer", role: "status", "aria-atomic": "false" });
const problem = el("p.toast", { id: "problem", role: "alert" });
const connection = el("p.toast", { id: "connection", role: "status" });
document.querySelector("main").append(announcer, el("div.toasts", {}, connection, problem));
let problemTimer;

/** Returns the line, for a caller that may have to take it away again. */
export function announce(text) {
  const line = el("p", {}, text);
  announcer.append(line);
  if (announcer.children.length > LINES_KEPT) announcer.firstChild.remove();
  return line;
}

export function complain(text) {
  clearTimeout(problemTimer);
  problem.textContent = text;
  problemTimer = setTimeout(() => (problem.textContent = ""), PROBLEM_MS);
}

export function showConnected(connected) {
  const text = connected ? "" : "Looking for the host…";
  if (connection.textContent !== text) connection.textContent = text;
}
