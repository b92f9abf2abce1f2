"""Makes blocks of a PDF's chunks: sections from headings, tables from captions, paragraphs across page breaks."""

import re
from dataclasses import replace
from itertools import takewhile

from paperday.fulltext.bibliography import ARXIV_ID
from paperday.fulltext.document import Block, Document, Kind
from paperday.fulltext.limits import PDF_SECONDS, Unusable, refuse_oversized
from paperday.fulltext.links import links_in
from paperday.fulltext.pdf.joining import Joiner
from paperday.fulltext.pdf.layout import CAPTION, ENDS_SENTENCE, ITEM, NAMED, NUMBERED, Chunk, Layout
from paperday.fulltext.pdf.lines import Line, extract, lines_of
from paperday.fulltext.pdf.references import entries, with_citations
from paperday.fulltext.pdf.tables import table_rows
from paperday.fulltext.sections import bare
from paperday.records import Note

_CELL_WORDS, _LOOK_BACK = 2, 40
_RUN_IN_ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT)\s*[.:—–-]\s*")


def parse_pdf(content: bytes, seconds: float = PDF_SECONDS) -> Document:
    """The PDF's blocks. Raises `Unusable` if it is damaged, holds no text, or takes longer than `seconds`."""
    refuse_oversized(content)
    if not content.strip():
        raise Unusable("stub", "The file is empty.")
    if b"%PDF-" not in content[:1024]:
        raise Unusable("error_page", "The file is not a PDF.")
    pages, length, addresses = extract(content, seconds)
    lines = lines_of(pages)
    if not lines:
        raise Unusable("stub", "The PDF holds no text; it may be a scan.")
    joiner = Joiner(lines, addresses)
    title = _title(lines)
    reader = _Reader(Layout([line for line in lines if line not in title] or lines), joiner)
    blocks = with_citations([replace(block, text=block.text.replace("\xad", "-")) for block in reader.read()])
    # arXiv stamps the id up the first page's margin.
    stamp = re.search(rf"arXiv:({ARXIV_ID})", " ".join(word.text for word in pages[0] if not word.upright))
    return Document(
        source="pdf",
        title=joiner.join(title),
        blocks=tuple(blocks),
        notes=(Note(code="shortened", detail=f"pp. {len(pages) + 1}–{length}"),) if length > len(pages) else (),
        arxiv_id=stamp[1] if stamp else None,
        links=tuple(
            link
            for block in blocks
            if block.kind != "reference"
            for link in links_in(block.full_text, front=not block.section)
        ),
    )


def _title(lines: list[Line]) -> list[Line]:
    """The largest type near the top of the first page."""
    first = [line for line in lines if line.page == lines[0].page]
    top = sorted(first, key=lambda line: -line.baseline)[:8]
    largest = max((line.size for line in top if len(line.text) > 8), default=0)
    title = [line for line in top if line.size == largest]
    return title if len(title) < 5 else title[:1]


class _Reader:
    def __init__(self, layout: Layout, joiner: Joiner) -> None:
        self._layout = layout
        self._joiner = joiner
        self._blocks: list[Block] = []
        self._headings: list[tuple[int, str]] = []
        self._in_abstract = False
        self._appendix = False
        self._roman = False
        self._bibliography: list[Line] | None = None
        self._unfinished: int | None = None
        """The paragraph that a column's end, a float or a formula broke off."""

    def read(self) -> list[Block]:
        chunks = self._layout.chunks()
        tables = _claim_tables(chunks)
        for index, chunk in enumerate(chunks):
            if not chunk.lines:
                continue
            if chunk.form == "heading":
                self._heading(chunk)
            elif chunk.form == "caption":
                self._caption(chunk, tables.get(index, []))
            elif self._bibliography is not None:
                self._bibliography += chunk.lines
            elif chunk.form == "prose":
                self._prose(chunk)
            else:
                self._aside(chunk)
        self._close_bibliography()
        return self._blocks

    def _block(self, kind: Kind, text: str, chunk: Chunk) -> Block:
        section = tuple(name for _, name in self._headings)
        return Block(kind, text, page=chunk.lines[0].page, section=section, appendix=self._appendix)

    def _heading(self, chunk: Chunk) -> None:
        text = self._joiner.join(chunk.lines).rstrip(".:")
        name, number = bare(text).lower(), NUMBERED.match(text)
        if name == "abstract":
            self._in_abstract, self._unfinished = not self._headings, None
            return
        if not (self._headings or self._in_abstract or NAMED.fullmatch(name) or (number and number[1] in ("1", "I"))):
            # An author's name, or the title's last line.
            return
        self._close_bibliography()
        self._in_abstract, self._unfinished = False, None
        self._appendix |= name.startswith(("appendi", "supplementary")) or text.startswith("Appendix")
        depth = self._depth(number[1] if number else "")
        if self._appendix and depth == 1 and re.match("[A-Z][.:]? ", text):
            text = f"Appendix {text}"
        self._headings = [*(entry for entry in self._headings if entry[0] < depth), (depth, text)]
        if name in ("references", "bibliography"):
            self._bibliography = []

    def _depth(self, number: str) -> int:
        self._roman |= number == "I" and not self._headings
        if self._roman and number.isalpha() and not self._appendix:
            return 1 if re.fullmatch("[IVX]+", number) else 2
        self._appendix |= number == "A"
        return number.count(".") + 1

    def _close_bibliography(self) -> None:
        if self._bibliography is not None:
            self._blocks += entries(self._bibliography, self._joiner, (self._headings[-1][1],))
            self._bibliography, self._appendix = None, True

    def _caption(self, chunk: Chunk, rows: list[Line]) -> None:
        text = self._joiner.join(chunk.lines)
        label = CAPTION.match(chunk.lines[0].text)
        block = self._block("table" if _is_table_caption(chunk) else "figure", text, chunk)
        self._blocks.append(replace(block, label=label[1] if label else "", rows=table_rows(rows)))

    def _prose(self, chunk: Chunk) -> None:
        text, first = self._joiner.join(chunk.lines), chunk.lines[0]
        if not self._headings and (run_in := _RUN_IN_ABSTRACT.match(text)):
            self._in_abstract, self._unfinished, text = True, None, text[run_in.end() :]
        item = ITEM.match(text)
        bold = " ".join(word.text for word in takewhile(lambda word: word.bold, first.words))
        if self._unfinished is not None and not item and not (bold and text[0].isupper()):
            text = self._finish(self._unfinished, text, first.page)
            if not text:
                return
        heads = text.startswith(bold) and (bold.endswith((".", ":")) or text[len(bold) :].lstrip()[:1].isupper())
        block = self._block("abstract" if self._in_abstract else "paragraph", text[item.end() if item else 0 :], chunk)
        self._blocks.append(replace(block, item=bool(item), topic=bold if heads and not item else ""))
        self._unfinished = (
            None if ENDS_SENTENCE.search(text) or not (self._headings or self._in_abstract) else len(self._blocks) - 1
        )

    def _finish(self, index: int, text: str, page: int) -> str:
        """Gives the broken paragraph its end. What is returned stands on the new page, and is a block of that page."""
        block = self._blocks[index]
        stop = re.search(r"(?<=[a-z)\]]{2}[.?!]) (?=[A-Z])", text) if page != block.page else None
        end, rest = (text[: stop.start()], text[stop.end() :]) if stop else (text, "")
        self._blocks[index] = replace(block, text=self._joiner.glue(block.text, end))
        if ENDS_SENTENCE.search(end):
            self._unfinished = None
        return rest

    def _aside(self, chunk: Chunk) -> None:
        text = self._joiner.join(chunk.lines)
        if chunk.form == "footnote":
            self._blocks.append(self._block("footnote", re.sub(r"^(?:\d{1,2}|[∗*†‡]) ?", "", text), chunk))
            return
        last = self._blocks[-1] if self._blocks else None
        if last and last.inset and last.page == chunk.lines[0].page:
            self._blocks[-1] = replace(last, text=self._joiner.glue(last.text, text))
        else:
            self._blocks.append(replace(self._block("paragraph", text, chunk), inset=True))


def _is_table_caption(chunk: Chunk) -> bool:
    return chunk.form == "caption" and chunk.lines[0].text.lower().startswith("table")


def _claim_tables(chunks: list[Chunk]) -> dict[int, list[Line]]:
    """Moves each table's lines out of their chunks, to the index of its caption, which may stand above or below."""
    tables = {}
    for index, chunk in enumerate(chunks):
        if _is_table_caption(chunk):
            sides = [_beside(chunks, index, -1)[::-1], _beside(chunks, index, 1)]
            best = min(sides, key=lambda side: _distance(chunk, side))
            tables[index] = [line for member in best for line in member.lines]
            for member in best:
                member.lines = []
    return tables


def _beside(chunks: list[Chunk], index: int, step: int) -> list[Chunk]:
    """The chunks that follow on from a caption, in one direction, up to the next running text."""
    found: list[Chunk] = []
    caption = chunks[index].lines[0]
    while 0 <= (index := index + step) < len(chunks):
        chunk = chunks[index]
        if not chunk.lines or chunk.lines[0].page != caption.page or chunk.form == "caption":
            break
        if chunk.form == "heading" and (
            NUMBERED.match(chunk.lines[0].text) or chunk.lines[0].size > 1.15 * caption.size
        ):
            break
        wide = len(chunk.lines[0].words) > _CELL_WORDS
        if chunk.form == "prose" and wide and (len(chunk.lines) > 1 or ENDS_SENTENCE.search(chunk.lines[0].text)):
            break
        if found and not _is_near(chunk, found, chunks[index + step : index + step + 1]):
            break
        found.append(chunk)
    return found


def _is_near(chunk: Chunk, table: list[Chunk], beyond: list[Chunk]) -> bool:
    """A label that spans many rows is drawn far from the row before it, but the rows that it labels are not."""
    reach = 4 * chunk.lines[0].size
    own = [member for member in (chunk, *beyond) if member.lines and (member is chunk or member.form == "loose")]
    return any(_gap(one.lines, other.lines) <= reach for one in table[-_LOOK_BACK:] for other in own)


def _gap(one: list[Line], other: list[Line]) -> float:
    return min(abs(a.baseline - b.baseline) for a in (one[0], one[-1]) for b in (other[0], other[-1]))


def _distance(caption: Chunk, side: list[Chunk]) -> tuple[bool, float]:
    lines = [line for chunk in side for line in chunk.lines]
    return not any(len(line.cells) > 1 for line in lines), _gap(caption.lines, lines) if lines else float("inf")
