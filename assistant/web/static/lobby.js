// The lobby: which game, how long, and who is in.

import { button, el, spoken } from "./dom.js";
import { invitation, players, tick } from "./pieces.js";
import { WORD_LIST } from "./words.js";

// With this many in, the box for another name moves to the menu to make room.
const FULL_TABLE = 7;

export function lobby({ game, commands, menu, state: { phones } }) {
  const choice = (action, kind, chosen, face) => commands.control(action, { kind, face, "aria-pressed": String(chosen) });
  const choosing = commands.take("choose_mode");
  const offer = ({ mode, title, line, players: count }) => {
    const action = choosing.find(({ slots }) => slots.mode === mode);
    const picture = el("img", { src: `modes.svg#${mode}`, alt: "" });
    const words = el("span.words", {}, el("b", {}, title), " ", el("span", {}, line), " ", el("small", {}, count));
    return action && el("li", { key: mode, "data-mode": mode }, choice(action, "button.mode", mode === game.mode, [picture, words]));
  };
  const lengths = commands.take("set_length").map((action) => choice(action, "button.length", action.slots.length === game.lobby.length));
  const asksNames = commands.all.some(({ asks, group }) => asks && !group);
  const [adding] = commands.take(({ intent, group }) => intent === "join" && group);
  const [opening] = commands.take(({ intent, slots, group }) => !phones && group && intent === "choose_route" && slots.route === "phone");
  const content = [
    el("div.choices", {},
      el("ul.modes", {}, game.lobby.modes.map(offer)),
      game.lobby.spaces && el("div.lengths", { role: "group", "aria-label": "Length" },
        lengths, el("p", {}, `${game.lobby.spaces} space${game.lobby.spaces === 1 ? "" : "s"}`)),
      el("div.lengths", {}, el("p.needs", {}, game.lobby.needs),
        button([el("b", {}, "Words: "), el("span.listed", {}, game.lobby.words)], () => menu.open(WORD_LIST), "button.word-choice"))),
    el("div.party.panel", { "data-crowded": game.sides.length > 4 },
      phones && invitation(phones),
      opening && commands.control(opening, { face: "Play with phones" }),
      el("h2", {}, game.sides.length > 0 ? "Who's in" : "Nobody's in yet"),
      players(game, ({ name }) => phones?.taken.includes(name) && tick(spoken("has a phone"))),
      adding && !asksNames && game.sides.length < FULL_TABLE && commands.control(adding)),
  ];
  return { title: "Let's draw!", content };
}
