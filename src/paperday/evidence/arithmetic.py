"""Differences, ratios and sums that follow from the cited values, when the statement's wording calls for one."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from paperday.evidence.attribution import UNNAMED, alike, better_named
from paperday.evidence.facts import Fact, Line, Source
from paperday.evidence.matching import fits
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement, within

_MAX_PAIRS = 20_000
_MAX_LINE = 150
_CHANGE = re.compile(
    r"(?i)[高低多少快慢]出?了?[ 约近有达]*$|比(?![例率重])|[筛去滤删][掉除]|提[升高]|增[加长益幅]|[下上][降升滑跌涨]"
    r"|降[低幅]|减[少小]|差[距值异了]|相差|领先|落后|超[出过]|[涨掉跌降]|节[省约]|缩[短小减]|损失|改[善进]|优[势于]"
    r"|带来|收益|拉开|[+±]$"
    r"|\b(?:by|more|less|fewer|higher|lower|above|below|ahead|behind|better|worse|faster|slower|larger|smaller|extra"
    r"|gap|margin|lead|worth|costs?|adds?|cuts?|los(?:es?|ing|s)|(?:differ|gain|drop|improv|increas|decreas|reduc|sav"
    r"|boost|lift|ris|jump|remov|discard|shav|trim)\w*)\b"
)
_SHARE = re.compile(
    r"(?i)占|比例|保留|留下|剩|的 ?[约近]? ?$|[筛滤去]掉|去除|\b(?:of|share|keeps?|retain\w*|remov\w+|accounts?)\b"
)
_SUM = re.compile(
    r"(?i)共|合计|总|加起来|之和|合起来|累计|\b(?:total\w*|together|combined|altogether|adds? up|in all|sum|jointly)\b"
)
_EACH = re.compile(r"(?i)平均|每|\b(?:average|each|per)\b")
_REST = re.compile(r"(?i)其余|剩[余下]|余下|另外|\b(?:remain\w+|rest|other)\b")


@dataclass(frozen=True)
class Operation:
    formula: str
    apply: Callable[[float, float], float]
    """From the higher and the lower value."""


_DIFFERENCE = Operation("{high} − {low}", lambda high, low: high - low)
_TOTAL = Operation("{high} + {low}", lambda high, low: high + low)
_PRODUCT = Operation("{high} × {low}", lambda high, low: high * low)
_RATIO = Operation("{high} / {low}", lambda high, low: high / low)
_TIMES_MORE = Operation("{high} / {low} − 1", lambda high, low: high / low - 1)
_RISE = Operation("100 × ({high} − {low}) / {low}", lambda high, low: 100 * (high - low) / low)
_FALL = Operation("100 × ({high} − {low}) / {high}", lambda high, low: 100 * (high - low) / high)
_PART = Operation("100 × {low} / {high}", lambda high, low: 100 * low / high)


@dataclass(frozen=True)
class Working:
    """How a number follows from two of the paper's."""

    high: Fact
    low: Fact
    formula: str
    value: float

    def __str__(self) -> str:
        formula = self.formula.format(high=self.high.quantity.text, low=self.low.quantity.text)
        return f"{formula} = {self.value:,.0f}" if self.value >= 1e4 else f"{formula} = {self.value:.4g}"


def derive(statement: Statement, quantity: Quantity, sources: Sequence[Source], stated: list[Fact]) -> list[Working]:
    """The ways in which the quantity follows from the values that the statement names or itself gives."""
    operations = list(_operations(statement, quantity))
    # A difference may be worded in ways that we do not know. It must then be exact and leave no doubt about its pair.
    uncued = not operations and quantity.unit != "fraction" and abs(quantity.value) / quantity.step >= 100
    if not operations and not uncued:
        return []
    namings = {source: _Naming(statement, quantity, source) for source in sources if source.grid}
    found = []
    for a, b in islice(_pairs(sources, stated, namings), _MAX_PAIRS):
        naming = None if a in stated and b in stated else namings.get(a.source)
        for working in _workings(quantity, a, b, operations or [_DIFFERENCE]):
            if uncued:
                beyond_doubt = math.isclose(working.value, abs(quantity.value)) and working.low.quantity.value
                fitting = beyond_doubt and (naming.names_both(a, b) if naming else a.source is b.source)
            else:
                fitting = fits(quantity, working.value, slack=0.1)
            if fitting and (not naming or naming.allows(a, b)):
                found.append(working)
    # Shared words can make every pair look beaten by another; the best-named one then still counts.
    best = None if found else expected(statement, quantity, sources, stated)
    return [best] if best and fits(quantity, best.value, slack=0.1) else found


def expected(statement: Statement, quantity: Quantity, sources: Sequence[Source], stated: list[Fact]) -> Working | None:
    """What the values that the statement names do come to, when it names just one pair."""
    operations = list(_operations(statement, quantity))[:1]
    pairs = [
        (a, b) for a, b in combinations(stated, 2) if alike(a.quantity, b.quantity) and not (a.heading or b.heading)
    ]
    for table in (source for source in sources if source.grid and operations and not pairs):
        naming = _Naming(statement, quantity, table)
        named = naming.named[0]
        scores = {
            (a, b): (len(named[a] | named[b]), len(named[a] & named[b]), -len(a.keys) - len(b.keys))
            for a, b in islice(naming.pairs(), _MAX_PAIRS)
            if named[a] != named[b]
        }
        best = max(scores.values(), default=None)
        pairs += [pair for pair, score in scores.items() if score == best]
    return next(_workings(quantity, *pairs[0], operations), None) if len(pairs) == 1 else None


def _operations(statement: Statement, quantity: Quantity) -> Iterator[Operation]:
    """What the words around the quantity allow it to be, likeliest first."""
    start, end = statement.clause(quantity)
    before, after = statement.text[start : quantity.start], statement.text[quantity.end : end]

    def says(cue: re.Pattern[str]) -> bool:
        return bool(cue.search(before[-60:]) or cue.search(after[:40]))

    changes = says(_CHANGE) or (quantity.value < 0 and before.endswith("(")) or "点" in quantity.text
    if quantity.unit == "times":
        yield from (_RATIO, _TIMES_MORE) if changes else (_RATIO,)  # 提高了 2 倍 may mean three times as much
        return
    if changes and quantity.unit != "fraction" and not quantity.relative:
        yield _DIFFERENCE
    if changes and quantity.unit in ("percent", "fraction"):
        yield from (_RISE, _FALL)
    if quantity.unit == "fraction" or (quantity.unit == "percent" and says(_SHARE)):
        yield from (_PART, _FALL)
    if says(_EACH) and not quantity.unit and quantity.hedge == "about":
        yield _RATIO
    if _SUM.search(statement.text[statement.passage(quantity, statement.figures)[0] : end]):
        yield from (_TOTAL,) if quantity.unit else (_TOTAL, _PRODUCT)


def _workings(quantity: Quantity, a: Fact, b: Fact, operations: list[Operation]) -> Iterator[Working]:
    low, high = (a, b) if a.quantity.value < b.quantity.value else (b, a)
    top, bottom = high.quantity.value, low.quantity.value
    # Values from different sentences are seldom parts of one whole, unless they count the same thing.
    together = a.source is b.source or a.quantity.noun == b.quantity.noun != ""
    for operation in operations if top != bottom else ():
        if operation not in (_DIFFERENCE, _TOTAL, _PRODUCT):
            if top and bottom:
                yield Working(high, low, operation.formula, abs(operation.apply(top, bottom)))
        elif together or operation is _DIFFERENCE:
            value = abs(operation.apply(top, bottom))
            of_one = max(abs(top), abs(bottom)) <= 1 and not high.quantity.unit
            if of_one and (quantity.unit or abs(quantity.value) > 1):
                yield Working(high, low, f"100 × ({operation.formula})", value * 100)
            yield Working(high, low, operation.formula, value * (high.quantity.implied if quantity.scale > 1 else 1))


def _pairs(
    sources: Sequence[Source], stated: list[Fact], namings: "dict[Source, _Naming]"
) -> Iterator[tuple[Fact, Fact]]:
    """Values that it makes sense to compare: in one row, in one column, or in prose close together."""
    yield from ((a, b) for a, b in combinations(stated, 2) if a.heading == b.heading)
    recent: list[list[Fact]] = []
    for source in sources:
        if source in namings:
            yield from namings[source].pairs()
        elif facts := [fact for fact in source.facts if fact.quantity.role != "aside" and fact.quantity.value]:
            for index, a in enumerate(facts):
                earlier = [*(fact for group in recent[-2:] for fact in group), *facts[max(0, index - 12) : index]][-12:]
                yield from ((a, b) for b in earlier if a.quantity.unit == b.quantity.unit)
            recent.append(facts)


class _Naming:
    """Which pairs of a table's cells a statement may mean by a difference or a ratio."""

    def __init__(self, statement: Statement, quantity: Quantity, table: Source) -> None:
        terms = statement.terms_for(table)
        start, end = statement.passage(quantity, [other for other in statement.figures if other.unit == quantity.unit])
        self.near, self.earlier = within(terms, (start, end)), within(terms, (0, start))
        sides = [within(terms, found.other) for found in statement.comparisons if start <= found.other[0] < end]
        self.vague = bool(UNNAMED.search(statement.text[start:end]))
        self.scopes = [[*self.near, *self.earlier], self.near, *sides]
        self.named = [{fact: fact.named_by(scope) for fact in table.facts} for scope in self.scopes]

    def pairs(self) -> Iterator[tuple[Fact, Fact]]:
        """The cells in one row or column that together are named about as well as any."""
        named = self.named[0]
        needed = max(map(len, named.values()), default=0) - 1
        for line in dict.fromkeys(line for fact in named for line in fact.lines()):
            facts = [fact for fact in line.facts if not fact.written[: fact.quantity.start].endswith(("±", "± "))]
            for a, b in combinations(facts[:_MAX_LINE], 2):
                if len(named[a] | named[b]) >= needed and alike(a.quantity, b.quantity):
                    yield a, b

    def names_both(self, a: Fact, b: Fact) -> bool:
        return bool(self.named[0][a] - self.named[0][b] and self.named[0][b] - self.named[0][a])

    def allows(self, a: Fact, b: Fact) -> bool:
        """Whether no other pair answers better to the statement's words."""
        neighbours = [(kept, other) for kept in (a, b) for other in (*kept.row.facts, *kept.column.facts)]
        for scope, named in zip(self.scopes, self.named, strict=True):
            covered = named[a] | named[b] | {term.start for term in scope if term.key in a.possible | b.possible}
            if any(
                named[kept] | named[other] > covered and alike(kept.quantity, other.quantity)
                for kept, other in neighbours
            ):
                return False
        line = a.column if a.column is b.column else a.row
        if all(better_named(fact, fact.across(line), [self.near, self.earlier]) for fact in (a, b)):
            return False
        if not self.vague and (self._skips_base(a, b, line) or self._skips_base(b, a, line)):
            return False
        return bool(self.named[0][a] | self.named[0][b]) or len(a.source.facts) <= 12

    def _skips_base(self, variant: Fact, other: Fact, line: Line) -> bool:
        """ "Removing X costs 3" is measured from the row that X was removed from, not from any unnamed row."""
        named = self.named[0]
        if not named[other] < named[variant] or other.keys < variant.keys:
            return False
        return (
            any(fact.keys < variant.keys and fact.keys < other.keys for fact in line.facts)
            and not other.keys <= variant.possible
        )


def is_remainder(statement: Statement, quantity: Quantity, fact: Fact) -> bool:
    """ "The other 30%", where the paper gives 70%."""
    shares = quantity.unit == fact.quantity.unit == "percent"
    return shares and bool(_REST.search(statement.near(quantity))) and fits(quantity, 100 - fact.quantity.value)
