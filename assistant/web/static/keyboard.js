// Keys. Outside the menu a letter is always text, so that typing a name or a clue can never make a move.

import { nameOf } from "./commands.js";
import { option } from "./options.js";

// Long enough for a slow hand, short enough that a forgotten first key is dropped.
const NEXT_KEY_MS = 10000;

function keyOf(event) {
  if (event.key === " ") return "Space";
  // Shift decides, so that Caps Lock changes nothing.
  if (/^[a-z]$/i.test(event.key)) return event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  return event.key;
}

export function listenForKeys(commands, menu, { why, undo }) {
  let begun = { keys: "", until: 0 };

  const run = (action) => {
    if (!action?.asks) return action && commands.press(action);
    [...document.querySelectorAll("input")].find((box) => box.dataset.name === nameOf(action))?.focus();
  };

  const meanings = () => {
    const fixed = [["/", () => menu.toggle()], ["?", () => run(why())]];
    if (menu.isOpen) return new Map([...fixed, ...menu.keys(run)]);
    const awaited = commands.all.filter(({ group, key }) => !group && key);
    return new Map([...fixed, ...awaited.map((action) => [action.key, () => run(action)])]);
  };

  const asShortcut = (key, time) => {
    const known = meanings();
    const sequence = time < begun.until ? `${begun.keys} ${key}` : key;
    const unfinished = [...known.keys()].some((keys) => keys.startsWith(`${sequence} `));
    begun = { keys: sequence, until: unfinished ? time + NEXT_KEY_MS : 0 };
    known.get(sequence)?.();
    return unfinished || known.has(sequence);
  };

  /** The letter itself arrives once the focus has moved. */
  const startTyping = () => {
    const box = document.querySelector("#awaited input") ?? document.querySelector("#stage input");
    if (box) box.focus();
    else menu.openToType();
  };

  const escape = (inBox) => {
    if (menu.isOpen) menu.toggle();
    else if (inBox) document.activeElement.blur();
    else run(commands.all.find(({ key }) => key === "Escape"));
  };

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.repeat || event.altKey || commands.all.length === 0) return;
    const key = keyOf(event);
    const inBox = event.target.closest("input, select, textarea");
    if (key === "Escape") return escape(inBox);
    if (inBox || key === "Shift") return;
    if (event.ctrlKey || event.metaKey) return key === "z" && undo();
    if (key === "Space" && event.target.closest("button, a")) return;
    if (option("shortcuts") === "on" && asShortcut(key, event.timeStamp)) event.preventDefault();
    else if (!menu.isOpen && /^[\p{L}\p{N}]$/u.test(event.key)) startTyping();
  });
}
