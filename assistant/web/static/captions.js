// What was said and heard, for the eye; and the host's lines for a screen reader when its voice is silent.

import { el } from "./dom.js";
import { announce } from "./notices.js";
import { option } from "./options.js";

const LATEST = 4;
// After a sleep, the rest is old news. It is still in the transcript.
const ANNOUNCED_ON_WAKING = 4;

let heardUpTo = { run: null, connection: null, number: 0 };

export function announceCaptions({ captions, run }, connection) {
  const opened = run !== heardUpTo.run;
  const news = captions.filter(({ who, number }) => who === null && (opened || number > heardUpTo.number));
  const from = opened ? -1 : connection === heardUpTo.connection ? 0 : -ANNOUNCED_ON_WAKING;
  for (const { text, aloud } of news.slice(from)) {
    if (!aloud || option("announce") === "always") announce(text);
  }
  heardUpTo = { run, connection, number: captions.at(-1)?.number ?? 0 };
}

const line = ({ number, who, text }) =>
  who === null
    ? el("li", { key: number }, text, " ")
    : el("li.heard", { key: number }, el("b", {}, who || "Heard", ": "), `“${text}” `);

/** The prompt stands beside these, so it is left out. */
export const latestCaptions = (captions, prompt) =>
  el("section.captions", { id: "captions", "aria-label": "Captions" },
    el("ol", {}, captions.slice(-LATEST).filter(({ text }) => text !== prompt).map(line)));

export const transcript = (captions) => el("ol.transcript", { reversed: true }, [...captions].reverse().map(line));
