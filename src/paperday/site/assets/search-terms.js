// Text to index terms. This mirrors search/terms.py, which gives the reasons; a test holds the two together.

const STOP_WORDS = new Set(["a", "and", "are", "for", "is", "of", "that", "the", "this", "to", "we", "with"]);
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const ACCENTED = new RegExp(`[\u0300-\u036f${Object.keys(PLAIN_LETTERS).join("")}]`, "g");
const HAN = "\u3400-\u9fff\u{20000}-\u{323af}";
const HAN_RUN = new RegExp(`([${HAN}]+)`, "u");
const WORD = new RegExp(`[${HAN}]+|(?:(?![${HAN}])[\\p{L}\\p{N}])+`, "gu");

export function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTED, (letter) => PLAIN_LETTERS[letter] ?? "");
}

export const isHan = (word) => HAN_RUN.test(word);

export const hasWords = (folded) => folded.search(WORD) >= 0;

/** The text, cut wherever Chinese begins or ends. */
export const splitScripts = (folded) => folded.split(HAN_RUN);

/** The words in order, without stop words. A run of Chinese counts as one word. */
export const words = (folded) => (folded.match(WORD) ?? []).filter((word) => !STOP_WORDS.has(word));

/** The overlapping pairs in a run of Chinese. */
export function hanPairs(run) {
  const characters = [...run];
  return characters.slice(1).map((character, index) => characters[index] + character);
}

export function fingerprint(word) {
  return [...word].slice(0, 3).reduce((value, letter) => (value * 37 + letter.codePointAt(0)) % 251, 0) + 1;
}
