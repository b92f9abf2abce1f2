// Turns what the reader typed into look-ups in the index. Nothing here touches the network.
//
// A paper must meet every *condition*. A condition has *wordings* (a term and its glossary counterpart), of which one
// is enough. A wording has *probes*, which must all hit. A probe is {ranges, next}: the alphabetical ranges of terms
// that count, each {from, to, titleOnly}, and the fingerprint of the word that must follow, if any.

import { fingerprint, fold, hanPairs, hasWords, isHan, splitScripts, words } from "./search-terms.js";

// A shorter word is the start of too many unrelated ones: "rag" of "ragged", "lora" of "lorawan".
const SHORTEST_PREFIX = 5;
const LONGEST_NAME = 3;
// Each word, and each pair of Chinese characters, costs a download a month. This many single out a pasted title.
const ENOUGH = 6;
const ARXIV_ID = new RegExp(
  String.raw`(?:10\.48550/)?(?:arxiv[:.\s]\s*)?\b` +
    String.raw`(?:(\d\d(?:0[1-9]|1[0-2])\.\d{1,5})|([a-z]+(?:-[a-z]+)?)(?:\.[a-z-]{2,})?(/\d{7}))` +
    String.raw`(?:v\d+)?(?:\.pdf)?\b`,
  "g",
);
// Any site's link to a paper: only the id in it matters.
const LINK = /(?:https?:\/\/|\b[\w.]*(?:arxiv|doi)\.org\/)\S+/g;
const QUOTED = /["“”]([^"“”]*)["“”]/g;

const exactly = (term) => ({ from: term, to: term });
const startingWith = (term) => ({ from: term, to: `${term}\uffff` });

/**
 * Returns {conditions, name}, or null for a query with nothing to look for, such as "?!".
 * `name` is a condition that the words are one person's name, where they could be.
 */
export function parseQuery({ q, domain, tag, code }, glossary) {
  const typed = fold(q ?? "");
  if (typed.trim() && !hasWords(typed)) return null;

  const labels = [domain && `#domain:${domain}`, tag && `#tag:${tag}`, code && "#code"].filter(Boolean);
  const conditions = labels.map((label) => [[{ ranges: [exactly(label)] }]]);
  const ids = [];
  const rest = typed
    .replace(LINK, (link) => link.match(ARXIV_ID)?.[0] ?? link)
    .replace(ARXIV_ID, (_, modern, archive, number) => {
      ids.push([{ ranges: [startingWith(`#id:${modern ?? archive + number}`)] }]);
      return " ";
    })
    .replace(QUOTED, (_, phrase) => {
      conditions.push([probes(words(phrase), (word) => [exactly(word)])]);
      return " ";
    });
  // No paper has two ids, so several ask for any of them.
  if (ids.length) conditions.push(ids);

  // Words joined by a hyphen or the like stay together as one phrase.
  const phrases = rest
    .split(/[\s,;、。]+/)
    .flatMap(splitScripts)
    .map(words)
    .filter((phrase) => phrase.length);
  if (phrases.length > ENOUGH) conditions.push(...longest(phrases).map((phrase) => [probes(phrase)]));
  else conditions.push(...withCounterparts(phrases, glossary));
  return { conditions, name: asName(phrases) };
}

function longest(phrases) {
  return [...phrases].sort((a, b) => b.join("").length - a.join("").length).slice(0, ENOUGH);
}

function evenlySpread(pairs) {
  if (pairs.length <= ENOUGH) return pairs;
  return Array.from({ length: ENOUGH }, (_, index) => pairs[Math.round((index * (pairs.length - 1)) / (ENOUGH - 1))]);
}

/** A condition for each phrase. Neighbours that together make a glossary term become one, the longest winning. */
function* withCounterparts(phrases, glossary) {
  const counterparts = bothWays(glossary);
  for (let start = 0, end; start < phrases.length; start = end) {
    let known;
    for (end = phrases.length; end > start; end--) {
      known = counterparts.get(phrases.slice(start, end).flat().join(" "));
      if (known) break;
    }
    if (!known) end = start + 1;
    yield (known ?? [phrases[start]]).map((wording) => probes(wording));
  }
}

/** From each side of a glossary entry, and its plural, to that side and all its counterparts. */
function bothWays(glossary) {
  const counterparts = new Map();
  for (const entry of glossary) {
    const sides = entry.map((side) => words(fold(side)));
    if (sides.some((side) => !side.length)) continue;
    for (const [side, other] of [sides, [...sides].reverse()]) {
      const term = side.join(" ");
      const wordings = [...(counterparts.get(term) ?? [side]), other];
      counterparts.set(term, wordings).set(plural(term), wordings);
    }
  }
  return counterparts;
}

function asName(phrases) {
  if (phrases.length < 2 || phrases.length > LONGEST_NAME || phrases.flat().some(isHan)) return null;
  const [first, ...others] = phrases;
  const surnameFirst = [...others, first];
  return [phrases, surnameFirst].map((order) => probes(order.flat()));
}

/** The probes that find these words side by side. Only the last may take another form. */
function probes(phrase, forms = usualForms) {
  return phrase.flatMap((word, index) => {
    if (isHan(word)) {
      const ranges = [...word].length === 1 ? [startingWith(word)] : evenlySpread(hanPairs(word)).map(exactly);
      return ranges.map((range) => ({ ranges: [range] }));
    }
    const next = phrase[index + 1];
    return next && !isHan(next) ? { ranges: [exactly(word)], next: fingerprint(next) } : { ranges: forms(word) };
  });
}

/** The terms that a word finds: itself, its plural, longer words that begin with it, and its singular. */
function usualForms(word) {
  if (/^\d+$/.test(word)) return [exactly(word)];
  const withVersion = { from: `${word}0`, to: `${word}9\uffff` };
  const longer = word.length >= SHORTEST_PREFIX ? startingWith(word) : withVersion;
  if (word.length <= 2) return [exactly(word), longer];
  // Anywhere else, "means" and "states" would drown in "mean" and "state".
  const inTitles = singulars(word).map((singular) => ({ ...exactly(singular), titleOnly: true }));
  return [exactly(word), exactly(plural(word)), longer, ...inTitles];
}

function plural(word) {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

function singulars(word) {
  const guesses = [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`];
  return guesses.filter((guess) => guess.length > 2 && plural(guess) === word);
}
