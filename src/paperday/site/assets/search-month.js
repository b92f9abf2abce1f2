// Reads one month of the index. search/files.py and search/postings.py describe the files.

export const AUTHOR = 1;
export const TITLE = 4;

async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The search index could not be loaded: HTTP ${response.status} for ${url}`);
  return response;
}

/** For the small files whose names outlast a build, and which therefore must not come from a cache. */
export async function freshJson(url) {
  return (await download(url, { cache: "no-store" })).json();
}

function parseTerms(bytes) {
  const lineEnd = bytes.indexOf(10);
  const [terms, counts] = parseJson(bytes.subarray(0, lineEnd));
  const size = (bytes.length - lineEnd - 1) / 5;
  const [low, middle, high, fields, followers] = [0, 1, 2, 3, 4].map((n) => bytes.subarray(lineEnd + 1 + n * size));
  return { terms, counts, low, middle, high, fields, followers };
}

const parseJson = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

export class Month {
  static async open(folder) {
    return new Month(folder, await freshJson(new URL("month.json", folder)));
  }

  constructor(folder, contents) {
    this.folder = folder;
    this.contents = contents;
    this.files = new Map();
    /** The date of each card, by its number. */
    this.dates = contents.days.flatMap(([date, count]) => Array(count).fill(date));
  }

  /** The cards that a probe hits: a map from each one's number to the best field that it was hit in. */
  async find({ ranges, next }) {
    const firsts = this.contents.first_terms;
    const overlaps = (number) =>
      ranges.some(({ from, to }) => firsts[number] <= to && from < (firsts[number + 1] ?? "\uffff"));
    const numbers = [...firsts.keys()].filter(overlaps);
    const files = await Promise.all(numbers.map((number) => this.file(`terms-${number}`, parseTerms)));

    const hits = new Map();
    for (const { terms, counts, low, middle, high, fields, followers } of files) {
      for (let index = 0, start = 0; index < terms.length; start += counts[index++]) {
        const range = ranges.find(({ from, to }) => from <= terms[index] && terms[index] <= to);
        if (!range) continue;
        for (let at = start, card = 0; at < start + counts[index]; at++) {
          card += low[at] + (middle[at] << 8) + (high[at] << 16);
          if ((next && followers[at] !== next) || (range.titleOnly && fields[at] !== TITLE)) continue;
          hits.set(card, Math.max(fields[at], hits.get(card) ?? 0));
        }
      }
    }
    return hits;
  }

  async result(card) {
    const perFile = this.contents.cards_per_file;
    return (await this.file(`cards-${Math.floor(card / perFile)}`, parseJson))[card % perFile];
  }

  file(name, parse) {
    if (!this.files.has(name)) this.files.set(name, this.inflate(name).then(parse));
    return this.files.get(name);
  }

  async inflate(name) {
    const url = new URL(`${this.contents.stamp}-${name}.bin`, this.folder);
    const inflated = (await download(url)).body.pipeThrough(new DecompressionStream("deflate"));
    try {
      return new Uint8Array(await new Response(inflated).arrayBuffer());
    } catch (cause) {
      throw new Error(`The search index could not be loaded: ${url} is damaged or cut short`, { cause });
    }
  }
}
