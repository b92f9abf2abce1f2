// Finds and orders one month's hits. A set of cards maps each one's number to the fields that matched, as bits.

import { AUTHOR, TITLE } from "./search-month.js";

/** 2 if the whole query is in the title, 1 if some of it is. */
const titleScore = (fields) => (fields === TITLE ? 2 : fields & TITLE ? 1 : 0);

function intersection(some, others) {
  const shared = [...others].filter(([card]) => some.has(card));
  return new Map(shared.map(([card, fields]) => [card, fields | some.get(card)]));
}

function union(sets) {
  const cards = new Map();
  for (const [card, fields] of sets.flatMap((set) => [...set])) {
    if (!cards.has(card) || titleScore(fields) > titleScore(cards.get(card))) cards.set(card, fields);
  }
  return cards;
}

export class Matcher {
  constructor(query, inPeriod) {
    this.query = query;
    this.inPeriod = inPeriod;
    /** How many cards each condition and probe matched, in the last month that tried it. */
    this.sizes = new Map();
  }

  /** The hits in order. A namesake matches "Wei Zhang" only by having a Wei Li and a Yu Zhang among its authors. */
  async hits(month) {
    const { conditions, name } = this.query;
    const { dates } = month;
    const candidates = new Map([...dates.keys()].filter((card) => this.inPeriod(dates[card])).map((card) => [card, 0]));
    const cards = await this.narrow(candidates, conditions, (condition) => this.meeting(condition, candidates, month));

    const byAuthors = new Map(name ? [...cards].filter(([, fields]) => fields === AUTHOR) : []);
    const byName = await this.meeting(name ?? [], byAuthors, month);
    const score = (card) => titleScore(cards.get(card));
    // Cards are numbered newest first, and then by rank.
    const inOrder = (a, b) => (dates[a] === dates[b] && score(b) - score(a)) || a - b;
    return [...cards.keys()]
      .sort(inOrder)
      .map((card) => ({ month, card, namesake: byAuthors.has(card) && !byName.has(card) }));
  }

  async meeting(condition, cards, month) {
    const worded = (probes) => this.narrow(cards, probes, (probe) => month.find(probe));
    return union(await Promise.all(condition.map(worded)));
  }

  /** The cards that pass every test. Each test costs a download, so the likeliest to leave nothing goes first. */
  async narrow(cards, tests, passing) {
    const expected = (test) => this.sizes.get(test) ?? 0;
    for (const test of [...tests].sort((a, b) => expected(a) - expected(b))) {
      if (!cards.size) break;
      const passed = await passing(test);
      this.sizes.set(test, passed.size);
      cards = intersection(cards, passed);
    }
    return cards;
  }
}
