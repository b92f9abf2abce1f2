// Saved papers as BibTeX, RIS and Markdown. paperday/citations.py writes the same entries; a test compares them.

const NAMED = { "\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright", "~": "textasciitilde", "^": "textasciicircum" };
const escapeTex = (text) => text.replace(/[\\{}~^&%$#_]/g, (sign) => (NAMED[sign] ? `\\${NAMED[sign]}{}` : `\\${sign}`));

function year(id) {
  const short = Number(id.split("/").at(-1).slice(0, 2));
  return short + (id.includes("/") && short > 90 ? 1900 : 2000);
}

export function bibtex(paper) {
  const name = (author) => (/,|\sand\s/i.test(author) ? `{${escapeTex(author)}}` : escapeTex(author));
  const fields = {
    title: `{${paper.title_tex || escapeTex(paper.title)}}`,
    author: paper.authors.map(name).join(" and "),
    year: year(paper.id),
    eprint: paper.id,
    archivePrefix: "arXiv",
    primaryClass: escapeTex(paper.categories[0] ?? ""),
    url: `https://arxiv.org/abs/${paper.id}`,
  };
  const lines = Object.entries(fields).map(([field, value]) => (value ? `  ${field} = {${value}},\n` : ""));
  return `@misc{arxiv:${paper.id},\n${lines.join("")}}\n`;
}

function familyFirst(name) {
  const parts = name.match(/^(.+?) ((?:(?:van|von|de|der|den|del|da|di|la|le) )*\S+)( (?:Jr|Sr|II|III)\.?)?$/);
  return !parts || name.includes(",") ? name : `${parts[2]}, ${parts[1]}${parts[3] ? `,${parts[3]}` : ""}`;
}

export function ris(paper) {
  const fields = [
    ["TY", "UNPB"],
    ["TI", paper.title],
    ...paper.authors.map((name) => ["AU", familyFirst(name)]),
    ["PY", year(paper.id)],
    ["PB", "arXiv"],
    ["AN", `arXiv:${paper.id}`],
    ["DO", `10.48550/arXiv.${paper.id}`],
    ["UR", `https://arxiv.org/abs/${paper.id}`],
    ["ER", ""],
  ];
  return fields.map(([tag, value]) => `${tag}  - ${value}\n`).join("");
}

export function markdown(paper, address) {
  const text = (words) => words.replace(/[\\`*_[\]<>&$|~!#]/g, "\\$&");
  const summary = paper.summary ? ` — ${text(paper.summary)}` : "";
  return `- [${text(paper.title)}](${address}), ${text(paper.authors.join(", "))}, arXiv:${paper.id}${summary}\n`;
}
