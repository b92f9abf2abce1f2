"""Lays a table's cells out as a grid and works out which are headings and which are values."""

import re
from dataclasses import dataclass

from paperday.evidence.plain import plain
from paperday.records import Cell

_MAX_COLUMNS = 100
_VALUE = re.compile(
    r"[ ~≈<>≤≥+\-–(\[↑↓x×\ue000]*\.?[0-9](?!D\b|[0-9]*[- ]?[Ss]hot)(?:[^A-Za-z]|[A-Za-z]{1,7}(?![A-Za-z]))*"
)
_MISSING = re.compile(r"(?i)[-–—/ ]*|n/?a")


@dataclass(eq=False)
class Box:
    """One cell. A spanning cell is the same box in several places."""

    written: str = ""
    header: bool = False

    def __post_init__(self) -> None:
        self.text = plain(self.written)
        self.is_value = len(self.text) < 40 and bool(_VALUE.fullmatch(self.text))
        self.is_label = not self.is_value and not _MISSING.fullmatch(self.text)


Row = list[Box]


def lay_out(rows: tuple[tuple[Cell, ...], ...]) -> list[Row]:
    placed: list[dict[int, Box]] = [{} for _ in rows]
    for top, cells in enumerate(rows):
        left = 0
        for cell in cells:
            while left in placed[top]:
                left += 1
            box = Box(cell.text, cell.header)
            columns = range(left, min(left + max(cell.colspan, 1), _MAX_COLUMNS))
            for row in placed[top : top + max(cell.rowspan, 1)]:
                row.update(dict.fromkeys(columns, box))
    width = max((max(row, default=-1) for row in placed), default=-1) + 1
    return [[row.get(column) or Box() for column in range(width)] for row in placed if row]


def group_title(row: Row) -> str:
    """The text of a row that only heads the rows below it."""
    filled = {box for box in row if box.text}
    return next(iter(filled)).text if len(filled) == 1 and len(row) > 1 and _may_title(row, *filled) else ""


def _may_title(row: Row, box: Box) -> bool:
    return box.is_label or (row.count(box) > 1 and box.is_value)


def header_height(grid: list[Row]) -> int:
    """How many rows at the top are headings. Authors' markup is no guide alone: many mark all rows, or none."""
    top = 0
    while top < len(grid) - 2 and group_title(grid[top]) and not any(box.is_value for box in grid[top + 1][1:]):
        top += 1
    first = grid[0]
    if len(grid) == 1 or (len(first) == 2 and first[0].is_label and first[1].is_value and not first[1].header):
        return 0
    height = top + 1
    while height < min(len(grid) - 1, 5) and _continues_header(grid[height - 1], grid[height]):
        height += 1
    return height


def _continues_header(above: Row, row: Row) -> bool:
    spanning = len(set(above)) < len(above)
    if group_title(row) and (row[0].text and row[0] is not above[0]):
        return False
    if any(box.is_value for box in row[1:]):
        decimals = any(re.search(r"[0-9]{2}\.[0-9]|%$", box.text) for box in row)
        return spanning and not decimals and (row[0] is above[0] or not row[0].text or all(box.header for box in row))
    gaps = not all(box.text for box in above) or not row[0].text
    return spanning or gaps or row[0] is above[0] or all(box.header for box in row)


def value_columns(body: list[Row]) -> set[int]:
    """The columns that hold more numbers than words."""
    columns = zip(*(row for row in body if not group_title(row)), strict=True)
    return {
        index
        for index, boxes in enumerate(columns)
        if sum(box.is_value for box in boxes) >= max(1, sum(box.is_label for box in boxes))
    }


def restarts_header(row: Row, numeric: set[int], first: Row) -> bool:
    """Whether a row in the middle names the columns anew, as when two tables are stacked in one."""
    words = {row[column].text for column in numeric if row[column].is_label}
    if any(row[column].is_value for column in numeric) or len(words) < 2:
        return False
    return row[0].text in ("", first[0].text) or all(box.header for box in row) or len(set(row)) < len(row)
