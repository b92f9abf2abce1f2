"""Gathers a PDF's lines into headings, paragraphs, captions and footnotes, by their type and their spacing."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from paperday.fulltext.pdf.lines import Line, commonest_size

Form = Literal["heading", "prose", "caption", "footnote", "loose"]
"""`loose` is whatever is not set as running text: a table's rows, a figure's labels, a displayed formula."""

CAPTION = re.compile(
    r"((?:Table|TABLE|Figure|FIGURE|Fig\.|FIG\.) ?[A-Z]?\.?(?:\d+(?:\.\d+)?|[IVX]+))(?:[:.](?!\d)| ?[|—–]|$)"
)
NUMBERED = re.compile(r"(?:Appendix )?((?:\d{1,2}|[A-Z]|[IVX]+)(?:\.\d{1,2})*)[.:]? (?=[A-Z“]|[a-z]+[A-Z]|\d[A-Z])")
ITEM = re.compile(r"[•◦▪∙–] ?|\(?\d{1,2}[.)] (?=[A-Z])")
NAMED = re.compile(
    r"abstract|introduction|related works?|methods?|results|discussion|conclusions?|limitations|references|bibliography"
    r"|acknowledge?ments?|appendix|appendices|supplementary materials?|(?:ethics|impact) statement",
    re.I,
)
ENDS_SENTENCE = re.compile(r"[.?!:。][\"”’)]?\d{0,2}$")


@dataclass
class Chunk:
    form: Form
    lines: list[Line] = field(default_factory=list)


class Layout:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        wordy = [line for line in lines if _is_wordy(line)] or lines
        # Later pages may be mostly bibliography and appendix, in smaller type.
        early = [line for line in wordy if line.page <= wordy[0].page + 5]
        self.size = commonest_size(word for line in early for word in line.words)
        body = [line for line in early if line.size == self.size] or early
        self.width = Counter(round(line.right - line.left, -1) for line in body).most_common(1)[0][0]
        steps = Counter(round(above.baseline - below.baseline) for above, below in pairwise(body))
        self.leading = max(next((step for step, _ in steps.most_common() if step > 0), 0), self.size)

    def chunks(self) -> list[Chunk]:
        found: list[Chunk] = []
        for line in self.lines:
            last = found[-1] if found else None
            if last and self._goes_on(last, line):
                last.lines.append(line)
            else:
                found.append(Chunk(self._form(line), [line]))
        for chunk in found:
            if chunk.form == "prose" and not self._is_running_text(chunk.lines):
                chunk.form = "loose"
        return found

    def _form(self, line: Line) -> Form:
        if CAPTION.match(line.text):
            return "caption"
        if self._is_heading(line):
            return "heading"
        if line.words[0].size < 0.85 * line.words[-1].size < 0.85 * self.size and line.baseline < 250:
            return "footnote"
        return "loose" if _is_row(line) else "prose"

    def _is_heading(self, line: Line) -> bool:
        text = line.text
        largest = max(word.size for word in line.words)
        if len(text) > 110 or largest < 0.85 * self.size or len(line.cells) > 2 or not re.search("[A-Za-z]{2}", text):
            return False
        capitals = text.upper() == text and len(re.findall("[A-Z]", text)) > 4
        larger = line.size > 1.08 * self.size
        if NAMED.fullmatch(text.rstrip(".:")):
            return (line.bold or capitals or larger) and (largest >= self.size or text.lower() != "method")
        if not (number := NUMBERED.match(text)) or largest < 0.95 * self.size or re.search(r"\d\.\d+$|[=,]$", text):
            return line.bold and larger and line.size < 1.6 * self.size and len(line.cells) == 1 and text[0].isupper()
        set_apart = len(line.cells) == 2 and len(line.cells[0]) == 1
        if number[1].isalpha() and not (set_apart or text[len(number[1])] == "." or text.startswith("Appendix")):
            return line.bold and larger
        plain = set_apart and "." in number[1] and len(line.words) < 10 and not text.endswith(".")
        return (
            (line.bold and (larger or set_apart or not text.endswith((".", ":"))))
            or capitals
            or plain
            or (larger and set_apart)
        )

    def _goes_on(self, chunk: Chunk, line: Line) -> bool:
        above = chunk.lines[-1]
        step = above.baseline - line.baseline
        near = above.page == line.page and 0 < step < 1.22 * self.leading * max(line.size / self.size, 0.9)
        if chunk.form == "caption" and len(above.words) == 2 and len(chunk.lines) == 1:
            return above.page == line.page and 0 < step < 2 * self.leading
        if not near or abs(line.size - above.size) > 0.12 * self.size:
            return False
        if chunk.form == "heading":
            alike = (line.bold and line.size == above.size) or (line.text.isupper() and above.text.isupper())
            return len(chunk.lines) < 3 and alike and not NUMBERED.match(line.text)
        form = self._form(line)
        if chunk.form == "loose":
            return form == "loose"
        ended = bool(ENDS_SENTENCE.search(above.text))
        if form in ("footnote", "heading") and (ended or chunk.form != "prose"):
            return False
        right = max(member.right for member in (*chunk.lines[-3:], line))
        short = above.right < right - 1.5 * self.size
        if form == "loose" and (short or ended):
            return False
        if chunk.form != "prose":
            return not (short and ended)
        hanging = len(chunk.lines) == 1 and ITEM.match(above.text)
        indented = line.left > above.left + 0.6 * self.size and not hanging
        return not (line.text.startswith("•") or (ended and (short or indented)))

    def _is_running_text(self, lines: list[Line]) -> bool:
        if not 0.85 * self.size <= lines[0].size <= 1.12 * self.size or 2 * sum(map(_is_row, lines)) > len(lines):
            return False
        full = any(line.right - line.left > 0.7 * self.width and _is_wordy(line) for line in lines)
        return full or (lines[0].size == self.size and bool(re.search(r"[a-z]{2}\)?[.:]$", lines[-1].text)))


def _is_wordy(line: Line) -> bool:
    return len(re.findall(r"[^\W\d_]{3,}|[\u3400-\u9fff]", line.text)) >= max(3, 0.4 * len(line.words))


def _is_row(line: Line) -> bool:
    """Justified prose may have wide spaces too, but they are all alike."""
    gaps = sorted(word.left - before.right for before, word in pairwise(line.words))
    if len(line.cells) < 2:
        return False
    return gaps[-1] > 2 * line.size or (len(line.cells) > 2 and not _is_wordy(line))
