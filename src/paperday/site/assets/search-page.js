// The search form and its results. The query lives in the address, so it can be shared and survives "back".

import { appendEntries } from "./entries.js";
import { root, t } from "./page.js";
import { search } from "./search-engine.js";

const PAGE = 20;
const [form, outcome, list, more] = ["search", "outcome", "results", "more"].map((id) => document.getElementById(id));
let current;

function fillForm() {
  const asked = new URLSearchParams(location.search);
  for (const field of form.querySelectorAll("[name]")) {
    const value = asked.get(field.name) ?? "";
    if (field.type === "checkbox") field.checked = !["", "0", "false"].includes(value);
    else field.value = value;
    // A filter that no paper has must find nothing, rather than be dropped.
    if (field.options && field.value !== value) field.add(new Option(value, value, true, true));
  }
}

const query = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value));

function start() {
  const asked = query();
  list.replaceChildren();
  more.hidden = true;
  current = Object.keys(asked).length ? { results: search(root.href, { ...asked, code: "code" in asked }), held: [] } : null;
  outcome.textContent = t(current ? "searching" : "search_hint");
  if (current) showMore();
}

/** Shows the next page, and holds one result back to know whether there are more. */
async function showMore() {
  const mine = current;
  const before = list.children.length;
  list.setAttribute("aria-busy", "true");
  more.disabled = true;
  let message;
  try {
    while (true) {
      const next = mine.held.pop() ?? (await mine.results.next()).value;
      if (mine !== current) return;
      if (!next) break;
      if (list.children.length === before + PAGE) {
        mine.held.push(next);
        break;
      }
      appendEntries(list, [next]);
    }
    const n = list.children.length;
    message = t(mine.held.length ? "found_so_far" : n ? "found" : "nothing_found", { n });
  } catch {
    if (mine !== current) return;
    message = t("offline");
  }
  outcome.textContent = message;
  list.removeAttribute("aria-busy");
  Object.assign(more, { hidden: !mine.held.length, disabled: false });
  if (before) list.children[before]?.querySelector("a").focus();
}

function submit(event) {
  event.preventDefault();
  const address = new URL(`?${new URLSearchParams(query())}`, location.href);
  if (address.search !== location.search) history.pushState(null, "", address);
  start();
}

function follow() {
  fillForm();
  start();
}

form.addEventListener("submit", submit);
form.querySelector(".filters").addEventListener("change", submit);
more.addEventListener("click", showMore);
addEventListener("popstate", follow);
follow();
if (!current) form.elements.q.focus();
