"""A statement, read once: its quantities, its terms, and which words go with which quantity."""

import re
from dataclasses import replace
from functools import cached_property

from paperday.evidence.comparisons import FRESH_START, Comparison, Span, clause_around, last_end, read_comparisons
from paperday.evidence.facts import Source
from paperday.evidence.names import Names, without_pointers
from paperday.evidence.quantities import Quantity, read_quantities
from paperday.evidence.terms import Term, in_vocabulary, number_key, read_terms

_FROM = re.compile(r"(?:[从由]|\bfrom )[^,;。]{0,40}$")
_TO = re.compile(r"[^,;。]{0,40}?(?:[到至]|[升降高低变少加减]为|\bto )[^,;。]{0,30}| ?(?:→|->)[^,;。]{0,30}")
_PAIRED = re.compile(r"(?: [a-z]+){0,2},? ?(?:vs\.?|versus|to|against|and|compared (?:to|with)|对比?|比|和|与|:|/) ?")
_IS = re.compile(r"[仅只约则也]?(?:[为是有达]|达到)[约到]? ?")
_PART = re.compile(
    r"其中|[中里]的?有?|[前后另余]|领先|最[佳优好高]|[优高低]于|超过"
    r"|\b(?:of the|out of|other|first|last|wins|best|leads|outperforms)\b"
)
_OWNER_BEFORE = re.compile(r"(?<![\w.+/-])((?:[A-Za-z0-9][\w.+/-]*+ ?(?:\+ )?){1,3})(?:时?的|'s| ?\() ?$", re.ASCII)
_OWNER_AFTER = re.compile(
    r" ?(?:\(|for |with |on |in )(?:the )?((?:(?!and |to |vs|versus|against)[A-Za-z0-9][\w.+/-]* ?){1,3})", re.ASCII
)


class Statement:
    def __init__(self, text: str, names: Names) -> None:
        """`text` is plain already."""
        self.text, self.names = without_pointers(text), names
        self.quantities = read_quantities(text, names)
        self.figures = [quantity for quantity in self.quantities if quantity.role == "figure"]
        # Several times the longest abstract. The work grows with the square of both.
        self.is_too_long = len(text) > 6000 or len(self.figures) > 120
        self._terms_for: dict[Source, list[Term]] = {}

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return read_comparisons(self.text)

    @cached_property
    def terms(self) -> list[Term]:
        # 70 亿 names the row "7B" as well as 7B does.
        sizes = [Term(number_key(q.value), q.start, q.end, name=True) for q in self.quantities if q.scale > 1]
        return sorted({*read_terms(self.text), *sizes}, key=lambda term: (term.start, term.key))

    def terms_for(self, source: Source) -> list[Term]:
        """The terms that bear on a table, in its spelling, and the names that it might be abbreviating."""
        if source not in self._terms_for:
            known = in_vocabulary(self.terms, source.vocabulary, source.caption)
            starts = {term.start for term in known}
            unknown = [term for term in self.terms if term.start not in starts and term.name and term.key.isalpha()]
            self._terms_for[source] = known + unknown
        return self._terms_for[source]

    def clause(self, quantity: Quantity) -> Span:
        return clause_around(self.text, quantity.start)[0], clause_around(self.text, quantity.end)[1]

    def near(self, quantity: Quantity) -> str:
        return self.text[slice(*self.clause(quantity))]

    def passage(self, quantity: Quantity, others: list[Quantity]) -> Span:
        """The quantity's clause, with the clauses before it that hold none of the others."""
        start, end = self.clause(quantity)
        earlier = [self.clause(other)[1] for other in others if other.end <= start]
        return min(start, max([last_end(FRESH_START, self.text, quantity.start), *earlier])), end

    def compared_with(self, position: int) -> Comparison | None:
        """The comparison on whose far side the position lies."""
        return next((found for found in self.comparisons if found.other[0] <= position < found.other[1]), None)

    def scopes(
        self, quantity: Quantity, others: list[Quantity], terms: list[Term], *, paired: bool = False
    ) -> list[list[Term]]:
        """The terms that may say what the quantity is of, in groups from the nearest to the farthest.

        What it is compared with does not say so, unless it is one of a pair, as in "A beats B, 61 to 58".
        """
        start, end = self.passage(quantity, others)
        adjacent = any(self.side_by_side(quantity, other) or self.side_by_side(other, quantity) for other in others)
        side = None if adjacent else self.compared_with(quantity.start)
        terms = [term for term in terms if term.start < end and not quantity.start <= term.start < quantity.end]
        # The word right before a number says what it is, however common the word.
        terms = [replace(term, name=True) if self._introduces(term, quantity) else term for term in terms]
        far = [found.other for found in self.comparisons]
        if paired:  # then only an earlier far side with a value of its own is no concern of this one
            far = [span for span in far if span[1] < start and sum(span[0] <= q.start < span[1] for q in others) == 1]
        ours = [term for term in terms if not any(left <= term.start < right for left, right in far)]
        groups = [within(ours, (start, end)), within(ours, (0, start))]
        return [within(terms, side.other), *groups] if side else groups

    def _introduces(self, term: Term, quantity: Quantity) -> bool:
        return term.key != "average" and bool(_IS.fullmatch(self.text, term.end, max(term.end, quantity.start)))

    def attachment(self, quantity: Quantity) -> Span:
        """The name that grammar ties to the quantity, as in "B 的 61.0" and "61.0 for B"; often empty."""
        start = max(0, quantity.start - 60)
        tied = _OWNER_BEFORE.search(self.text, start, quantity.start) or _OWNER_AFTER.match(self.text, quantity.end)
        return tied.span(1) if tied else (0, 0)

    def side_by_side(self, first: Quantity, second: Quantity) -> bool:
        """As in "61 vs. 58"."""
        return first.end <= second.start and bool(_PAIRED.fullmatch(self.text, first.end, second.start))

    def is_part(self, quantity: Quantity) -> bool:
        """Whether a count may be of some of the things only, as in "wins on three of the tasks"."""
        return bool(_PART.search(self.near(quantity)))


def is_move(text: str, first: Quantity, second: Quantity) -> bool:
    """Whether the text goes "from" the first "to" the second."""
    between = text[first.end : second.start]
    return bool(_TO.fullmatch(between) and (_FROM.search(text[: first.start][-50:]) or re.search("→|->", between)))


def within(terms: list[Term], span: Span) -> list[Term]:
    return [term for term in terms if span[0] <= term.start < span[1]]
