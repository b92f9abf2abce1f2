"""Counts that are true without a digit in the paper: of the items in a list, or of a table's rows and columns."""

import re
from collections.abc import Iterator

from paperday.evidence.cited import Cited
from paperday.evidence.facts import Source
from paperday.evidence.lexicon import COUNTED, MEASURES
from paperday.evidence.plain import plain
from paperday.evidence.prose import lists_in
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement

_CLASSIFIER = re.compile(
    r" ?[个种项类大组门档款条套]| (?:[a-z]+ )?(?:methods|baselines|settings|types|variants|parts)\b"
)
_SUMMARY = frozenset({"average", "overall", "size", "parameter"})
_MAX_COUNT = 40


def counted_in(statement: Statement, quantity: Quantity, cited: Cited) -> Source | None:
    """The sentence or table that lists as many things as the quantity says."""
    whole = quantity.step == 1 and not quantity.unit and 1 <= quantity.value <= _MAX_COUNT
    unmeasured = quantity.noun not in MEASURES and _CLASSIFIER.match(statement.text, quantity.end)
    if not whole or not (unmeasured or quantity.noun in COUNTED):
        return None
    items = {block: source for source, block in reversed(cited.block_of.items()) if block.item}
    if len(items) == quantity.value:
        return [*items.values()][-1]
    return next((source for source in cited.sources if int(quantity.value) in _counts(source)), None)


def _counts(source: Source) -> Iterator[int]:
    if not source.grid:
        text = plain(source.text)
        yield from (len(items) for items in lists_in(text))
        yield from (group.count(",") + 1 for group in re.findall(r"[(:]([^():]*,[^():]*)", text))
        yield len(re.findall(r"\((?:[0-9]|[ivx]{1,4}|[a-h])\)", text))
        return
    cells = [fact for fact in source.facts if fact.row.facts[1:]]
    for lines in ({fact.row for fact in cells}, {fact.column for fact in cells}):
        results = [line for line in lines if not line.keys & _SUMMARY]
        yield from (len(lines), len(results), len(results) - 1)  # one row is often the paper's own
    for column in list(zip(*source.grid, strict=True))[:2]:
        yield len(set(column[1:]) - {""})
