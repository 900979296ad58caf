// Everything on the pages is built here from text nodes. Nothing is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

/** Describes an element: el("p.big.red", {key, title, onclick() {}}, children…). "--x" is a CSS variable. */
export const el = (kind, attributes = {}, ...children) => ({ kind, attributes, children });

export const spoken = (text) => el("span.spoken", {}, text);
export const seen = (kind, text) => el(kind, { "aria-hidden": "true" }, text);
export const icon = (name) => el("img.icon", { src: `icons.svg#${name}`, alt: "" });
export const button = (face, onclick, kind = "button", more = {}) => el(kind, { type: "button", onclick, ...more }, face);

const described = new WeakMap();
const identity = (child) => (child.kind ? `${child.kind} ${child.attributes.key ?? ""}` : "text");
const absent = (value) => value === null || value === undefined || value === false;

/**
 * Makes a node's children match their descriptions. An element of the same kind and key is kept, and with it the
 * focus, half-typed text and a screen reader's place. So an entrance is animated once for each key.
 */
export function render(parent, children) {
  const spare = [...parent.childNodes].filter((node) => described.has(node));
  const nodes = [children].flat(Infinity).filter((child) => child || child === 0).map((child) => {
    if (child instanceof Node) return child;
    const index = spare.findIndex((node) => identity(described.get(node)) === identity(child));
    return update(index < 0 ? create(child) : spare.splice(index, 1)[0], child);
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** A node that its maker looks after. `render` places it, and leaves its insides alone. */
export function make(description) {
  const node = update(create(description), description);
  described.delete(node);
  return node;
}

function create({ kind }) {
  if (!kind) return document.createTextNode("");
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return node;
}

function update(node, description) {
  const before = described.get(node);
  described.set(node, description);
  if (!description.kind) {
    if (before !== description) node.data = description;
    return node;
  }
  for (const name of Object.keys({ ...before?.attributes, ...description.attributes })) {
    const value = description.attributes[name];
    if (name === "key" || value === before?.attributes[name]) continue;
    if (name.startsWith("on")) node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value ?? "");
    else if (absent(value)) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  render(node, description.children);
  return node;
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
    if (!secret) return null;
    history.replaceState(null, "", location.pathname);
    return secret;
  };
  addEventListener("hashchange", () => {
    const secret = take();
    if (secret) use(secret);
  });
  use(take());
}
