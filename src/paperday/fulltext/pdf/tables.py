"""Rebuilds a table's grid from where its words stand."""

from collections import Counter
from itertools import pairwise

from paperday.fulltext.grid import Rows, with_header
from paperday.fulltext.pdf.lines import Line, Word
from paperday.records import Cell

Extent = tuple[float, float]

_MIN_REGULAR = 0.5


def table_rows(lines: list[Line]) -> Rows:
    """A grid if most rows agree on the columns. Otherwise each line is one cell, since a wrong grid misleads."""
    columns = _columns(lines)
    if not columns:
        return tuple((Cell(text=_text(line.words)),) for line in lines)
    return with_header(tuple(_row(line, columns) for line in lines))


def _columns(lines: list[Line]) -> list[Extent]:
    counts = Counter(len(line.cells) for line in lines if len(line.cells) > 1)
    # A label that spans several rows stands in only one of them, which then has a cell more than the others.
    for width in sorted(counts, reverse=True):
        if counts[width] < 2 or counts[width] + counts[width - 1] < _MIN_REGULAR * counts.total():
            continue
        regular = [line.cells for line in lines if len(line.cells) == width]
        columns = [
            (min(cell[0].left for cell in column), max(cell[-1].right for cell in column))
            for column in zip(*regular, strict=True)
        ]
        if all(left[1] < right[0] for left, right in pairwise(columns)):
            return columns
    return []


def _row(line: Line, columns: list[Extent]) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    filled = 0
    for run in (piece for run in line.cells for piece in _split(run, columns)):
        first, last = _covered(run, columns)
        if first < filled:
            cells[-1] = cells[-1].but(text=f"{cells[-1].text} {_text(run)}")
        else:
            cells += [Cell()] * (first - filled) + [Cell(text=_text(run), colspan=last - first + 1)]
            filled = last + 1
    return (*cells, *[Cell()] * (len(columns) - filled))


def _split(run: tuple[Word, ...], columns: list[Extent]) -> list[tuple[Word, ...]]:
    """Neighbouring cells may be set as close as words. They are told apart by each sitting on its own column."""
    pieces: dict[tuple[int, int], tuple[Word, ...]] = {}
    for word in run:
        place = _covered((word,), columns)
        pieces[place] = (*pieces.get(place, ()), word)
    centred = all(
        first == last and abs(piece[0].left + piece[-1].right - sum(columns[first])) < 1.5 * piece[0].size
        for (first, last), piece in pieces.items()
    )
    return list(pieces.values()) if centred else [run]


def _covered(run: tuple[Word, ...], columns: list[Extent]) -> tuple[int, int]:
    left, right = run[0].left, run[-1].right
    overlaps = [min(right, end) - max(left, start) for start, end in columns]
    touched = [index for index, overlap in enumerate(overlaps) if overlap > 0] or [overlaps.index(max(overlaps))]
    return touched[0], touched[-1]


def _text(words: tuple[Word, ...]) -> str:
    return " ".join(word.text for word in words).replace("\xad", "-")
