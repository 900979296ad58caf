// The lobby: which game, how long, and who is in.

import { el } from "./dom.js";
import { invitation, players, tick } from "./pieces.js";

export function lobby({ game, commands, state: { phones } }) {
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
        lengths, el("p", {}, `${game.lobby.spaces} spaces`))),
    el("div.party.panel", { "data-crowded": game.sides.length > 4 },
      phones && invitation({ ...phones, free: [] }),
      opening && commands.control(opening, { face: "Play with phones" }),
      el("h2", {}, game.sides.length > 0 ? "Who's in" : "Nobody's in yet"),
      players(game, ({ name }) => phones?.taken.includes(name) && tick(el("span.on-phone", {}, "phone"))),
      adding && !asksNames && commands.control(adding)),
  ];
  return { name: "lobby", title: "Let's draw!", content };
}
