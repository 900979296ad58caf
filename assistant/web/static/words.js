// The table's own list of words, pasted or chosen as a file.

import { button, el } from "./dom.js";
import { complain } from "./notices.js";

export const WORD_LIST = "Word list";

export function wordList({ game, link, menu }) {
  const send = async (content, name) => {
    try {
      await link.fetch(`words?name=${encodeURIComponent(name)}`, content);
      menu.close();
    } catch (refusal) {
      complain(refusal.message);
    }
  };
  const pasted = (event) => {
    event.preventDefault();
    send(new Blob([event.target.querySelector("textarea").value]), "Your list");
  };
  const chosen = async ({ target }) => {
    const [file] = target.files;
    if (file?.size === 0) complain(`${file.name} is empty.`);
    else if (file) await send(file, file.name);
    target.value = "";
  };
  return el("form.word-list", { onsubmit: pasted },
    el("p", {}, "In use: ", el("b", {}, game.lobby.words)),
    el("label", {}, "Paste your words, one on each line", el("textarea", { rows: 5, required: true })),
    el("div.buttons", {},
      el("button.primary", {}, "Use these words"),
      game.lobby.has_own_words && button("Use the game's words", () => send(new Blob([]), "Your list"))),
    el("label", {}, "Or choose a text or CSV file", el("input", { type: "file", onchange: chosen })));
}
