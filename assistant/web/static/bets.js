// The bets: every drawing, the tokens on it, and a plus and a minus to place there.

import { el, seen, spoken } from "./dom.js";
import { mover, nameTag, tick, token } from "./pieces.js";

const SIGNS = { plus: "+", minus: "−" };

/** `me` is a phone's own seat, whose drawing is left out and whose tokens can be moved. */
export function bets({ game, commands, pictures }, me = null) {
  const { sides, tokens, drawings } = game;
  const offered = commands.take(({ intent, group }) => (me ? ["place_token", "move_token"].includes(intent) : intent === "place_token" && !group));
  const bet = (kind, on) => {
    const action = offered.find(({ slots }) => slots.token === kind && slots.on === on);
    const placed = tokens.some((each) => each.by === me && each.token === kind && each.on === on);
    const face = seen("b", SIGNS[kind]);
    const label = `${kind === "plus" ? "Plus" : "Minus"} on ${on}${me || !action?.slots.by ? "" : `, for ${action.slots.by}`}`;
    if (placed) return el(`p.bet.placed.${kind}`, {}, face, seen("span", "✓"), spoken(`Your ${kind} is on ${on}`));
    return action && commands.control(action, { kind: `button.bet.${kind}`, face, "aria-label": label, "data-spent": tokens.some((each) => each.by === me && each.token === kind) });
  };
  const entry = (side) => {
    const drawing = drawings.find(({ by }) => by === side.name);
    return el("li.entry", { key: side.name, "data-colour": side.colour, "data-awaited": !me && side.awaited },
      el("h2", {}, nameTag(side, sides), !me && side.done && tick(spoken("has bet"))),
      drawing?.picture ? pictures.frame(drawing) : el("div.frame.unseen", {}, el("div.sheet", {}, mover(side, sides))),
      drawing?.description && el("p.spoken", {}, drawing.description),
      !me && el("p.tokens", {}, tokens.filter(({ on }) => on === side.name).map((each) => token(each, sides, sides.length > 4))),
      el("div.stakes", {}, bet("plus", side.name), bet("minus", side.name)));
  };
  const shown = sides.filter(({ name, sits_out }) => name !== me && !sits_out);
  const key = el("p.legend", {},
    el("span", {}, el("span.token.plus", {}, el("b", {}, "+")), " AI gets it "),
    el("span", {}, el("span.token.minus", {}, el("b", {}, "−")), " AI misses"));
  return {
    title: "Place your bets!",
    content: [el("ul.entries", { "--count": shown.length, "data-crowded": shown.length > (me ? 3 : 4) }, shown.map(entry)), key],
  };
}
