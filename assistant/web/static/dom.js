// Everything on the pages is built here from text nodes. Nothing is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

/** el("p.big.red", {title: "…", onclick() {}}, children…). Names with two dashes are CSS variables. */
export function el(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(2).filter((child) => child || child === 0);

export const spoken = (text) => el("span.spoken", {}, text);
export const seen = (kind, text) => el(kind, { "aria-hidden": "true" }, text);

const shownData = new WeakMap();

/** Rebuilds a node only when its data changes, so a screen reader keeps its place. No data hides it. */
export function show(node, data, build) {
  const json = JSON.stringify(data);
  if (shownData.get(node) === json) return;
  shownData.set(node, json);
  node.hidden = !data || data.length === 0;
  node.replaceChildren(...(node.hidden ? [] : present([build(data)])));
}

export const showText = (node, text) => show(node, text, () => text);

/** Makes `nodes` the children without moving those already there, since a moved node loses the focus. */
export function arrange(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

const unsaved = new Map();

/** Outlives the page where the browser allows; private browsing may not. */
export const kept = {
  get(name) {
    if (unsaved.has(name)) return unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(name, JSON.stringify(value));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
    }
  },
};

/** Calls back with the secret after the address's #, and takes it out of the address bar, which others can see. */
export function takeSecretFromAddress(use) {
  const take = () => {
    const secret = location.hash.slice(1);
    if (!secret || byId(secret)) return null;
    history.replaceState(null, "", location.pathname);
    return secret;
  };
  addEventListener("hashchange", () => {
    const secret = take();
    if (secret) use(secret);
  });
  use(take());
}
