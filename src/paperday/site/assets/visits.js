// What depends on when the reader comes: whether the site is out of date, and what is new in a domain.

import { element, root, t } from "./page.js";
import { recall, remember } from "./storage.js";

const DAY = 86_400_000;
// A run may be half a day late and the next may mend it. Holidays need no allowance: a quiet day counts as checked.
const WEEKDAYS_OF_GRACE = 2;

function weekdaysSince(date) {
  let count = 0;
  for (let day = Date.parse(date) + DAY; day <= Date.now() && count <= WEEKDAYS_OF_GRACE; day += DAY) {
    if (new Date(day).getUTCDay() % 6) count += 1;
  }
  return count;
}

export function warnIfStale(holder) {
  const date = holder.dataset.checked;
  if (!date || weekdaysSince(date) <= WEEKDAYS_OF_GRACE) return;
  const link = element("a", { href: new URL("status/", root) }, t("status"));
  holder.replaceChildren(element("p", { className: "notice warning" }, t("stale", { date }), " ", link));
}

export function markWhatIsNew(heading) {
  const counts = JSON.parse(heading.dataset.counts);
  const latest = Object.keys(counts).sort().at(-1);
  if (!latest) return;
  // The marks last for the visit, so that opening a paper and coming back does not clear them.
  const name = `seen:${heading.dataset.key}`;
  const date = recall(name, "sessionStorage") ?? recall(name);
  remember(name, latest);
  if (!date) return;
  remember(name, date, "sessionStorage");
  const n = Object.entries(counts).reduce((sum, [day, count]) => sum + (day > date ? count : 0), 0);
  const notice = element("p", { className: "notice", id: "news" }, n ? t("new_since", { n, date }) : t("nothing_new"));
  document.querySelector(".actions").after(notice);
  for (const section of document.querySelectorAll("section[data-date]")) {
    if (section.dataset.date > date) section.querySelector("h2").append(element("em", { className: "new" }, t("new")));
  }
}
