// Searches the archive month by month, newest first, downloading only what the results asked for need.

import { Matcher } from "./search-matcher.js";
import { Month, freshJson } from "./search-month.js";
import { parseQuery } from "./search-query.js";

const FORMAT = 1;
// A rare term visits every month and every result has a file of its own. One request at a time would be slow.
const MONTHS_AT_ONCE = 4;
const RESULTS_AT_ONCE = 5;

/**
 * Yields {id, date, title, translated_title, summary, authors, author_count, domains, tags, has_code, url, title_html},
 * newest first; within a day, matches in the title first, then by rank. All is plain text except `title_html`.
 * `from` and `to` are inclusive, as YYYY-MM-DD. Throws if the index cannot be loaded.
 */
export async function* search(siteRootUrl, { q, domain, tag, from, to, code } = {}) {
  const root = new URL(siteRootUrl, location.href);
  const folder = new URL(`${root.pathname.replace(/\/?$/, "/")}search/`, root);
  const manifest = await freshJson(new URL("manifest.json", folder));
  if (manifest.format !== FORMAT) throw new Error("The search index has changed its format. Reload the page.");
  const query = parseQuery({ q, domain, tag, code }, manifest.glossary);
  if (!query) return;

  const inPeriod = (date) => (!from || date >= from.slice(0, date.length)) && (!to || date.slice(0, to.length) <= to);
  const months = manifest.months.filter(inPeriod);
  const matcher = new Matcher(query, inPeriod);
  const namesakes = [];
  let found = false;
  // Most searches fill their page from the newest month, so the first step takes it alone.
  for (let step = 1; months.length; step = Math.min(step * 2, MONTHS_AT_ONCE)) {
    const opening = months.splice(0, step).map((name) => Month.open(new URL(`${name}/`, folder)));
    const hits = (await Promise.all(opening.map(async (month) => matcher.hits(await month)))).flat();
    const sure = hits.filter((hit) => !hit.namesake);
    found ||= sure.length > 0;
    if (!found) namesakes.push(...hits);
    yield* results(sure);
  }
  // Nobody has that name, so the reader meant several authors, or left out a middle name.
  if (!found) yield* results(namesakes);
}

async function* results(hits) {
  for (let start = 0; start < hits.length; start += RESULTS_AT_ONCE) {
    yield* await Promise.all(hits.slice(start, start + RESULTS_AT_ONCE).map(({ month, card }) => month.result(card)));
  }
}
