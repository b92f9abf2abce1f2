"""Finds a second place where the paper gives another value for what a statement reports.

A false conflict would accuse the authors, so only near misses count, between places that name the same thing in full.
"""

from collections.abc import Iterator, Sequence

from paperday.evidence.checker import Check
from paperday.evidence.cited import Cited, sentence_keys
from paperday.evidence.facts import Fact, Source
from paperday.evidence.matching import agrees
from paperday.evidence.names import Names, names_in
from paperday.evidence.plain import plain
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement
from paperday.evidence.terms import read_terms
from paperday.evidence.verdict import Finding
from paperday.fulltext.document import Block, Document

_NEAR = 0.15
"""Values further apart than this share are more often two settings than one slip."""


def contradiction(text: str, blocks: Sequence[Block], document: Document) -> Finding | None:
    """Where else the paper reports the same thing with a different value: prose against a table or the abstract."""
    names = names_in(document)
    statement = Statement(plain(text), names)
    check = Check(statement, Cited(blocks, names))
    if not statement.figures or not check.verdict().supported:
        return None
    paper = _Paper.of(document, names)
    for fact, *_ in check.found.values():
        if _is_precise(fact.quantity) and (other := next(paper.against(fact), None)):
            return paper.findings([other])[0]
    return None


class _Paper(Cited):
    _latest: "tuple[Document, _Paper] | None" = None

    def __init__(self, document: Document, names: Names) -> None:
        super().__init__([block for block in document.blocks if block.kind != "reference"], names)
        self.names = names
        self.cells = [fact for fact in self.facts if fact.source.grid]
        self.prose = [fact for fact in self.facts if not fact.source.grid and _is_precise(fact.quantity)]

    @classmethod
    def of(cls, document: Document, names: Names) -> "_Paper":
        """Remembers the latest, since an analysis asks about one document many times."""
        latest = cls._latest
        if latest is None or latest[0] is not document:
            latest = cls._latest = document, cls(document, names)
        return latest[1]

    def against(self, fact: Fact) -> Iterator[Fact]:
        if fact.source.grid:
            for other in self.prose:
                if _is_near_miss(other.quantity, fact.quantity) and self._means_cell(other, fact):
                    yield other
            return
        for cell in self.cells:
            if _is_near_miss(fact.quantity, cell.quantity) and self._means_cell(fact, cell):
                yield cell
        for other in self.prose:
            if _is_near_miss(fact.quantity, other.quantity) and self._restates(fact, other):
                yield other

    def _means_cell(self, fact: Fact, cell: Fact) -> bool:
        """Whether a sentence's number is of this cell and no other, yet stands in no table."""
        keys = sentence_keys(fact.source.text)
        if not cell.row.keys or not cell.column.keys or not (cell.row.keys & keys and cell.column.keys & keys):
            return False
        sentence = Statement(plain(fact.source.text), self.names)
        near = [term for terms in sentence.scopes(fact.quantity, sentence.figures, sentence.terms) for term in terms]
        said = {term.key for term in near}
        known = cell.possible | cell.source.caption
        if not _is_covered(cell, said) or any(
            t.name and t.start and t.key not in known and t.key[0] != "#" for t in near
        ):
            return False
        twins = [other for other in cell.source.facts if _is_covered(other, said) and not other.keys < cell.keys]
        if any((other.row, other.column) != (cell.row, cell.column) for other in twins):
            return False
        return not self._is_tabled(fact) and not _gives(fact.source, cell.quantity)

    def _is_tabled(self, fact: Fact) -> bool:
        """A value that some table has for something that the sentence names is that table's, not a slip."""
        keys = sentence_keys(fact.source.text)
        return any(
            cell.row.keys & keys and cell.column.keys & keys and agrees(fact.quantity, cell.quantity, cell=True)
            for cell in self.cells
        )

    def _restates(self, fact: Fact, other: Fact) -> bool:
        """Whether one is the abstract's version of the other's sentence."""
        if sum(self.block_of.get(one.source, _NOWHERE).kind == "abstract" for one in (fact, other)) != 1:
            return False
        if (fact.quantity.unit, fact.quantity.noun) != (other.quantity.unit, other.quantity.noun):
            return False
        (words, names), (other_words, other_names) = _surroundings(fact), _surroundings(other)
        shared = words & other_words
        alike = names == other_names and len(shared) >= 3 and len(shared) >= 0.6 * max(len(words), len(other_words))
        return alike and not _gives(fact.source, other.quantity) and not _gives(other.source, fact.quantity)


_NOWHERE = Block("paragraph", "")


def _is_precise(quantity: Quantity) -> bool:
    digits = abs(quantity.value) / quantity.step
    return (
        quantity.role == "figure" and not quantity.hedge and digits >= 100 and (quantity.step < 1 or digits % 10 != 0)
    )


def _is_near_miss(first: Quantity, second: Quantity) -> bool:
    close = abs(first.value - second.value) <= _NEAR * abs(second.value) and second.role == "figure"
    units = first.unit == second.unit or (first.unit == "percent" and not second.unit)
    return close and units and not agrees(first, second, cell=True) and not agrees(second, first)


def _is_covered(cell: Fact, said: set[str]) -> bool:
    """Whether the words name the cell's row and column in full."""
    return all(line.keys & said and line.keys - said <= {"ours", "accuracy"} for line in (cell.row, cell.column))


def _gives(source: Source, quantity: Quantity) -> bool:
    return any(agrees(fact.quantity, quantity, cell=True) for fact in source.facts)


def _surroundings(fact: Fact) -> tuple[set[str], set[str]]:
    """The words near a number, and the names among them."""
    terms = read_terms(plain(fact.source.text))
    near = [term for term in terms if abs(term.start - fact.quantity.start) < 70 and not term.key.startswith("#")]
    return {term.key for term in near}, {term.key for term in near if term.name and term.start}
