// The "save" and "read" buttons beside each paper, and the mark on those that the reader follows.

import { change, isFollowed, load, onChange } from "./library.js";
import { element, papersOf, say, t } from "./page.js";

const PAPERS = ".entries > li, .pick, .paper";
const idOf = (holder) => holder.dataset.id ?? holder.id;

export function addMarks(holders = document.querySelectorAll(PAPERS)) {
  const library = load();
  for (const holder of holders) {
    const name = (holder.querySelector("h1, h3") ?? holder.firstElementChild).textContent;
    const buttons = ["save", "read"].map((mark) => {
      const button = element("button", { type: "button", onclick: () => toggle(holder, mark) }, t(mark));
      button.dataset.mark = mark;
      button.setAttribute("aria-label", `${t(mark)}: ${name}`);
      return button;
    });
    const row = holder.querySelector(".actions, :scope > small");
    const authors = holder.querySelector(".authors, small > i")?.textContent.split(", ") ?? [];
    const words = [...holder.querySelectorAll("h1, h3, a, p, summary")].map((part) => part.textContent).join(" ");
    if (isFollowed(library, authors, words)) {
      (holder.querySelector(".kicker") ?? row).prepend(element("em", { className: "followed" }, t("followed")));
    }
    row.append(element("span", { className: "marks" }, ...buttons));
  }
  show(holders);
}

function show(holders) {
  const library = load();
  const marked = { save: new Set(library.saved.map((paper) => paper.id)), read: new Set(library.read) };
  for (const holder of holders) {
    holder.classList.toggle("is-read", marked.read.has(idOf(holder)));
    for (const button of holder.querySelectorAll("[data-mark]")) {
      button.setAttribute("aria-pressed", marked[button.dataset.mark].has(idOf(holder)));
    }
  }
}

async function toggle(holder, mark) {
  const id = idOf(holder);
  if (mark === "read") {
    change((library) => {
      library.read = library.read.includes(id) ? library.read.filter((other) => other !== id) : [...library.read, id];
    });
  } else if (load().saved.some((paper) => paper.id === id)) {
    change((library) => (library.saved = library.saved.filter((paper) => paper.id !== id)));
  } else {
    // A list shows only some of the authors, and a citation needs them all.
    const papers = await papersOf(holder.closest("[data-date]").dataset.date).catch(() => []);
    const paper = papers.find((other) => other.id === id);
    if (paper) change((library) => library.saved.unshift(paper));
    else say(t("offline"));
  }
}

onChange(() => show(document.querySelectorAll(PAPERS)));
