// A paper's page: copying, the figure on request, and the reader's choice of abstract.

import { element, say, t } from "./page.js";
import { recall, remember } from "./storage.js";

async function copy(block) {
  try {
    await navigator.clipboard.writeText(block.textContent);
    say(t("copied"));
  } catch {
    getSelection().selectAllChildren(block);
    say(t("copy_by_hand"));
  }
}

for (const block of document.querySelectorAll("[data-copy]")) {
  const label = t(`copy_${block.dataset.copy}`);
  block.after(element("button", { type: "button", className: "button", onclick: () => copy(block) }, label));
}

document.getElementById("figure")?.addEventListener("click", (event) => {
  event.preventDefault();
  const link = event.currentTarget;
  const alt = link.parentNode.querySelector("figcaption").textContent;
  const image = element("img", { alt, referrerPolicy: "no-referrer", src: link.href });
  image.onerror = () => say(t("figure_failed"));
  image.onload = () => {
    const whole = element("a", { href: link.href }, image);
    link.replaceWith(whole);
    whole.focus({ preventScroll: true });
  };
});

for (const abstract of document.querySelectorAll("#translation, #original")) {
  abstract.open = recall(abstract.id) ?? abstract.open;
  abstract.querySelector("summary").addEventListener("click", () => remember(abstract.id, !abstract.open));
}
