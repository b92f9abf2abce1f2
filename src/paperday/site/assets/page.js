// What every script needs: the site's root, the wording, and a way to make elements that never parses text as HTML.

import wording from "./wording.js";

export const root = new URL("../../", import.meta.url);
export const isSample = Boolean(document.getElementById("sample"));

export function t(key, values = {}) {
  const [one, many] = wording[key].split("|");
  return (many && values.n !== 1 ? many : one).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const toast = element("div", { id: "toast" });
toast.setAttribute("role", "status");
document.querySelector("main").append(toast);
let clearing;

/** Tells the reader something briefly, on screen and through a screen reader. */
export function say(message) {
  toast.textContent = message;
  clearTimeout(clearing);
  clearing = setTimeout(() => toast.replaceChildren(), 3500);
}

const days = new Map();

/** The papers of a day, from its JSON. */
export async function papersOf(date) {
  if (!days.has(date)) {
    const response = await fetch(new URL(`daily/${date}/index.json`, root));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    days.set(date, (await response.json()).papers.map((paper) => ({ ...paper, date })));
  }
  return days.get(date);
}
