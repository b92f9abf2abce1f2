"""The blocks that a statement cites, read as sentences and tables, and the way back from those to findings."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from paperday.evidence.facts import Fact, Source
from paperday.evidence.names import Names
from paperday.evidence.plain import plain
from paperday.evidence.prose import read_prose
from paperday.evidence.statement import Statement
from paperday.evidence.tables import read_table
from paperday.evidence.terms import keys_of
from paperday.evidence.verdict import Finding
from paperday.fulltext.document import Block


class Cited:
    def __init__(self, blocks: Sequence[Block], names: Names) -> None:
        self.block_of: dict[Source, Block] = {}
        for block in blocks:
            table = (read_table(block.text, block.rows, names),) if block.rows else ()
            self.block_of |= dict.fromkeys((*table, *read_prose(block.text, names)), block)
        self.sources = list(self.block_of)
        self.facts = [fact for source in self.sources for fact in source.facts]

    def findings(self, facts: Iterable[Fact], sources: Iterable[Source] = ()) -> tuple[Finding, ...]:
        """One finding for each sentence or table, in the paper's order."""
        by_source: dict[Source, list[Fact]] = {source: [] for source in sources}
        for fact in facts:
            by_source.setdefault(fact.source, []).append(fact)
        return tuple(
            Finding(block, rows=source.excerpt(by_source[source])) if source.grid else Finding(block, source.text)
            for source, block in self.block_of.items()
            if source in by_source
        )

    def closest(self, statement: Statement) -> tuple[Finding, ...]:
        """The sentence or the row that shares most words with the statement; names count double."""
        weights = {term.key: 1 + term.name for term in statement.terms}
        best: tuple[int, list[Fact], list[Source]] = (0, [], [])
        for source in self.sources:
            if source.grid:
                terms = statement.terms_for(source)
                fact = max(source.facts, key=lambda fact: (len(fact.named_by(terms)), -len(fact.keys)), default=None)
                if fact and (score := 2 * len(fact.named_by(terms))) > best[0]:
                    best = score, [fact], []
            elif (score := shared_weight(weights, source)) > best[0]:
                best = score, [], [source]
        return self.findings(best[1], best[2])


def shared_weight(weights: dict[str, int], sentence: Source) -> int:
    return sum(weights.get(key, 0) for key in sentence_keys(sentence.text))


@lru_cache(maxsize=8192)
def sentence_keys(sentence: str) -> frozenset[str]:
    return keys_of(plain(sentence))
