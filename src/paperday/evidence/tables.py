"""Reads a table as facts: each value with the row and the column that it stands in."""

import re
from dataclasses import replace
from functools import lru_cache

from paperday.evidence.facts import Fact, Line, Source
from paperday.evidence.grid import Box, Row, group_title, header_height, lay_out, restarts_header, value_columns
from paperday.evidence.names import Names
from paperday.evidence.numerals import SCALES
from paperday.evidence.plain import plain
from paperday.evidence.quantities import Quantity, read_quantities
from paperday.evidence.terms import NOT, keys_of, read_terms
from paperday.records import Cell

_SETTING = re.compile(
    r"(?i)(?:#|no\.? of|num\w*)? ?(?:(?:model )?size|(?:model )?param\w*\.?|(?:\w-)?shots?)(?: ?\(\w+\))?|[kα-ω]"
)
_VARIANT = re.compile(r"(?i) ?\(?(?:\+|[-–] ?[a-z#]|w/|w\.o|with(?:out)?\b|↳)")
_SCALE = re.compile(r"\(([KMBT])\)|(?i:\b(thousand|million|billion|trillion)s?\b)")
_RATIO = re.compile(r"(?i)speed-?up|\b(?:accel\w*|compression)\b|\([×x]\)")
_CITATION = re.compile(
    r" ?[(\[][^()\[\]]*(?:et al|[A-Za-z],? (?:19|20)[0-9]{2})[^()\[\]]*[)\]]| ?\[[0-9, ]+\]|^[a-z-]+/(?=[A-Za-z]+-)"
)
_GLOSS = re.compile(r"(?:[,:;] |and )([A-Za-z][A-Za-z -]{2,40}) \(([A-Z]{2,5})\)")
_TICK, _CROSS = re.compile(r"[✓✔√]|(?i:yes)"), re.compile(r"[✗✘×]|(?i:no)")


@lru_cache(maxsize=128)
def read_table(caption: str, rows: tuple[tuple[Cell, ...], ...], names: Names) -> Source:
    return _Reader(caption, names).read(lay_out(rows))


class _Reader:
    def __init__(self, caption: str, names: Names) -> None:
        self.source, self.names = Source(caption, caption=keys_of(plain(caption))), names
        self.glossary = {
            short.lower(): keys_of(" ".join(words.split()[-len(short) :])) for words, short in _GLOSS.findall(caption)
        }
        self.method = keys_of(names.method)
        self.header: list[Row] = []
        self.columns: list[Line] = []
        self.group = ""
        self.above: dict[int, Box] = {}
        """The latest label in each column, for the blank cells and the "+ X" rows below it."""
        self.variants: dict[int, list[str]] = {}

    def read(self, grid: list[Row]) -> Source:
        if not grid:
            return self.source
        height = header_height(grid)
        self.numeric = value_columns(grid[height:])
        self._head(grid[:height], len(grid[0]))
        restarted = False
        for index, row in enumerate(grid):
            if index >= height and (title := group_title(row)):
                # "(v2-preview)" alone in a row finishes the name above it.
                self.group = self.group if re.fullmatch(r"\([^()]*\)", title) else title
            elif index >= height and restarts_header(row, self.numeric, grid[0]):
                self._head([*self.header, row] if restarted else [row], len(row))
                restarted = True
            elif index >= height:
                self._body(row, index)
                restarted = False
            self._loose(row, index if index >= height else -1, values_too=index < height)
            self.source.headers += (self.flat,)
        self.source.grid = tuple(tuple(box.written for box in row) for row in grid)
        self.source.vocabulary = frozenset(key for fact in self.source.facts for key in fact.possible)
        return self.source

    def _head(self, header: list[Row], width: int) -> None:
        stacks = [list(dict.fromkeys(row[column] for row in header if row[column].text)) for column in range(width)]
        self.flat = tuple(" / ".join(box.written for box in stack) for stack in stacks)
        earlier = self.columns or [Line() for _ in stacks]
        self.header = header
        lines = [
            self._line([box.text for box in stack], [old.label]) for stack, old in zip(stacks, earlier, strict=True)
        ]
        # A long table folded in two has each heading twice.
        folded = lines[0].label and sum(line.label == lines[0].label for line in lines) > 1 and not self.columns
        first = {line.label: line for line in reversed(lines)}
        self.columns = [first[line.label] for line in lines] if folded else lines

    def _body(self, row: Row, index: int) -> None:
        labels: list[str] = []
        maybe: list[str] = []
        line: Line | None = None
        for column, box in enumerate(row):
            heading = self.columns[column]
            if column and heading.label and heading.label == self.columns[0].label and column not in self.numeric:
                labels, maybe = ([], []) if line else (labels, maybe)  # a second table set beside the first
            if self._is_stub(column, box) and not (line and box.is_value):
                self._label(column, box, labels, maybe)
                if box.is_value:
                    self._facts(box, self._line([self.group, *labels], maybe), heading, index, stub=True)
                line = line if labels and column in self.numeric else None
            elif box.is_value:
                line = line or self._line([self.group, *labels], maybe)
                self._facts(box, line, heading, index)

    def _is_stub(self, column: int, box: Box) -> bool:
        """Whether the cell says which row this is, rather than a result."""
        if column not in self.numeric:
            return not box.is_value or column == 0
        return column == 0 or (column < 4 and bool(_SETTING.fullmatch(self.columns[column].label)))

    def _label(self, column: int, box: Box, labels: list[str], maybe: list[str]) -> None:
        above = self.above.get(column)
        if _TICK.fullmatch(box.text) or _CROSS.fullmatch(box.text):
            labels.append(("" if _TICK.fullmatch(box.text) else "w/o ") + self.columns[column].label)
        elif not box.text:
            (labels if column == 0 else maybe).append(above.text if above else "")
        elif above and box.is_label and _VARIANT.match(box.text):
            added = self.variants.setdefault(column, [])
            maybe += added
            added += [box.text] if box.text.startswith("+") else []  # "+" rows may build on one another
            labels += (above.text, box.text)
        else:
            self.above[column], self.variants[column] = box, []
            labels.append(box.text)

    def _line(self, labels: list[str], maybe: list[str]) -> Line:
        labels = list(dict.fromkeys(_CITATION.sub("", label) for label in labels if label))
        terms = [(term, label[term.start : term.end]) for label in labels for term in read_terms(label)]
        keys = frozenset(term.key for term, _ in terms)
        keys -= {key[1:] for key in keys if key.startswith(NOT)}
        inherited = frozenset().union(*map(keys_of, maybe))
        if self.method and ("ours" in keys or self.method <= keys):
            inherited |= self.method | {"ours"}
        names = frozenset(term.key for term, written in terms if not written[1:].islower())
        capitals = ("".join(re.findall("[A-Z](?=[a-z])", label.partition("(")[0])).lower() for label in labels)
        aliases = {word for word in capitals if len(word) > 2}.union(*(self.glossary.get(key, ()) for key in keys))
        return Line(" ".join(labels), keys, names, inherited, frozenset(aliases))

    def _facts(self, box: Box, row: Line, column: Line, index: int, *, stub: bool = False) -> None:
        for quantity in read_quantities(box.text, self.names):
            quantity = self._in_context(quantity, f"{column.label} {row.label}")
            self.source.facts.append(Fact(quantity, self.source, row, column, box.text, index, heading=stub))

    def _in_context(self, quantity: Quantity, labels: str) -> Quantity:
        scale = _SCALE.search(labels) or _SCALE.search(plain(self.source.text))
        implied = SCALES[(scale[1] or scale[2]).lower()] if scale and quantity.scale == 1 else quantity.implied
        unit = quantity.unit or ("times" if _RATIO.search(labels) else "")
        return replace(quantity, implied=implied, unit=unit, role="figure")

    def _loose(self, row: Row, index: int, *, values_too: bool) -> None:
        """The numbers in headings and in cells of text, which belong to no row or column in particular."""
        for box in dict.fromkeys(row):
            if box.is_label or (box.is_value and (values_too or group_title(row))):
                for quantity in read_quantities(box.text, self.names):
                    self.source.facts.append(Fact(quantity, self.source, Line(), Line(), box.text, index, heading=True))
