// Choices that belong to this browser, not to the game.

import { el, kept } from "./dom.js";

const wantsContrast = matchMedia("(prefers-contrast: more)").matches;

const OPTIONS = {
  theme: {
    label: "Colours",
    usual: wantsContrast ? "contrast" : "night",
    choices: { night: "Night", day: "Day", contrast: "Yellow on black" },
  },
  size: { label: "Text size", usual: "usual", choices: { usual: "Usual", large: "Large", huge: "Huge" } },
  announce: {
    label: "Screen reader reads the host's lines",
    usual: "silent",
    choices: { silent: "When the host is silent", always: "Always" },
  },
  shortcuts: { label: "Single-key shortcuts", usual: "on", choices: { on: "On", off: "Off" } },
  camera: {
    label: "Camera view",
    usual: "wanted",
    choices: { wanted: "When a board is wanted", always: "Always", never: "Never" },
  },
};

export const option = (name) => kept.get(`option ${name}`) ?? OPTIONS[name].usual;

/** Each choice also stands on the root element, where the style sheets see it. */
function apply() {
  for (const name of Object.keys(OPTIONS)) document.documentElement.dataset[name] = option(name);
}
apply();

export function optionField(name) {
  const choose = ({ target }) => {
    kept.set(`option ${name}`, target.value);
    apply();
  };
  const choices = Object.entries(OPTIONS[name].choices).map(([value, text]) =>
    el("option", { value, selected: value === option(name) }, text),
  );
  const id = `option-${name}`;
  return el("div.field", {}, el("label", { for: id }, OPTIONS[name].label), el("select", { id, onchange: choose }, choices));
}
