"""The paper's side of a check: each quantity of a block, with the labels that say what it is of."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field

from paperday.evidence.quantities import Quantity
from paperday.evidence.terms import NOT, Term


@dataclass(eq=False)
class Line:
    """A row or a column. In prose, a row is the name attached to a number, and a column a run of parallel numbers."""

    label: str = ""
    keys: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    """The keys that are spelt like names in any language, such as `dpo`."""
    inherited: frozenset[str] = frozenset()
    """Keys that may hold for it too, such as those of the row above a "+ DPO" row."""
    aliases: frozenset[str] = frozenset()
    """`bbh` for "BigBench-Hard", and `history` for "HI" where the caption says so."""
    facts: list["Fact"] = field(default_factory=list)

    def is_named_in_full(self, said: Set[str]) -> bool:
        """Sizes and other numbers may go unsaid: a statement gives them only to tell rows apart."""
        return bool(self.keys & said) and all(key in said or key[0] in "#0123456789" for key in self.keys)


@dataclass(eq=False)
class Fact:
    quantity: Quantity
    source: "Source"
    row: Line
    column: Line
    written: str = ""
    """The whole cell, for a reason to quote."""
    index: int = -1
    """The table row that holds it."""
    heading: bool = False
    """It says which row or column this is, as the 5 of "5-shot" does, and is no result."""

    def __post_init__(self) -> None:
        self.keys = self.row.keys | self.column.keys
        self._spellings = self.keys | self.row.aliases | self.column.aliases
        self.possible = self._spellings | self.row.inherited | self.column.inherited
        self.row.facts.append(self)
        self.column.facts.append(self)

    def __str__(self) -> str:
        return " / ".join(label for label in (self.row.label, self.column.label) if label)

    def lines(self) -> Iterator[Line]:
        yield from (self.column, self.row)

    def across(self, line: Line) -> Line:
        """Its other line: the one that tells it from the rest of this one."""
        return self.row if line is self.column else self.column

    def named_by(self, terms: list[Term]) -> frozenset[int]:
        """Where the statement names it. Positions, so that a word with two meanings counts once."""
        return frozenset(term.start for term in terms if self._has(term.key))

    def _has(self, key: str) -> bool:
        if key in self._spellings:
            return True
        if key.startswith(NOT):  # "without RAG" names whatever lacks it
            return key not in self.source.vocabulary and key[1:] not in self.keys
        # A "w/o CoT" row implies that the others have it. The statement may deny it in words that we miss, so that
        # row answers to "CoT" too, unless another row says it outright.
        return NOT + key in self.source.vocabulary and key not in self.source.vocabulary


@dataclass(eq=False)
class Source:
    """A sentence or a table."""

    text: str
    """The sentence as the paper writes it, or the caption."""
    facts: list[Fact] = field(default_factory=list)
    vocabulary: frozenset[str] = frozenset()
    """The keys of all its labels."""
    caption: frozenset[str] = frozenset()
    """The keys of a table's caption."""
    grid: tuple[tuple[str, ...], ...] = ()
    """A table's rows, with spanning cells repeated."""
    headers: tuple[tuple[str, ...], ...] = ()
    """For each row of the grid, the flattened header above it."""

    def excerpt(self, facts: list[Fact]) -> tuple[tuple[str, ...], ...]:
        """The header, then the rows that hold the facts."""
        indexes = sorted({fact.index for fact in facts if fact.index >= 0})
        rows: list[tuple[str, ...]] = []
        for index in indexes or range(min(1, len(self.grid))):
            rows += [self.headers[index]] * (self.headers[index] not in rows) + [self.grid[index]] * bool(indexes)
        return tuple(rows)
