"""Differences, ratios and sums that follow from the cited values, when the statement's wording calls for one."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from paperday.evidence.attribution import alike, better_named
from paperday.evidence.facts import Fact, Source
from paperday.evidence.matching import fits
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement, within
from paperday.evidence.terms import Term

_MAX_PAIRS = 20_000
_CHANGE = re.compile(
    r"(?i)[高低多少快慢]出?了?[ 约近有达]*$|比(?![例率重])|[筛去滤删][掉除]|提[升高]|增[加长益幅]|[下上][降升滑跌涨]|降[低幅]|减[少小]|差[距值异了]|相差|领先|落后|超[出过]|[涨掉跌降]了?|节[省约]|缩[短小减]|损失|改[善进]|优势|优于|[+±]$"
    r"|\b(?:by|more|less|fewer|higher|lower|above|below|ahead|behind|gap|margin|differ\w*|gain\w*|drop\w*|improv\w*|increas\w*|decreas\w*"
    r"|reduc\w*|better|worse|costs?|adds?|los(?:es?|ing|s)|faster|slower|larger|smaller|cuts?|sav\w+|lead|boost|lift|rise|jump|extra|remov\w+|discard\w*|shaves?|trims?)\b"
)
_SHARE = re.compile(
    r"(?i)占|比例|保留|留下|剩|的 ?[约近]? ?$|[筛滤去]掉|去除|\b(?:of|share|keeps?|retain\w*|remov\w+|accounts?)\b"
)
_SUM = re.compile(
    r"(?i)共|合计|总|加起来|之和|合起来|累计|\b(?:total\w*|together|combined|altogether|in all|sum|jointly)\b"
)
_EACH = re.compile(r"(?i)平均|每|\b(?:average|each|per)\b")
_REST = re.compile(r"(?i)其余|剩[余下]|余下|另外|\b(?:remain\w+|rest|other)\b")
_RELATIVE = re.compile(r"(?i)相对(?:提|增|下|降|减|改|幅)|relative(?! to)")


@dataclass(frozen=True)
class Working:
    """How a number follows from two of the paper's."""

    high: Fact
    low: Fact
    formula: str
    value: float

    def __str__(self) -> str:
        sum_ = self.formula.format(high=self.high.quantity.text, low=self.low.quantity.text)
        return f"{sum_} = {self.value:,.{0 if self.value > 1e4 else 2}f}".removesuffix(".00")


Operation = tuple[str, Callable[[float, float], float]]


def derive(statement: Statement, quantity: Quantity, sources: Sequence[Source], stated: list[Fact]) -> list[Working]:
    """The ways in which the quantity follows from the values that the statement names or itself gives."""
    found = []
    operations = list(_operations(statement, quantity))
    for a, b in islice(_pairs(sources, stated), _MAX_PAIRS) if operations else ():
        for working in _workings(quantity, a, b, operations):
            if fits(quantity, working.value, slack=0.1) and (
                (a in stated and b in stated) or _is_named(statement, quantity, a, b)
            ):
                found.append(working)
    return found


def expected(statement: Statement, quantity: Quantity, sources: Sequence[Source], stated: list[Fact]) -> Working | None:
    """What the values that the statement names do come to, when it names just one pair."""
    operations = list(_operations(statement, quantity))[:1]
    pairs = [pair for pair in combinations(stated, 2) if alike(pair[0].quantity, pair[1].quantity)]
    for source in sources if operations and not pairs else ():
        if source.grid and source.facts:
            terms = [term for term in statement.terms_for(source) if term.start < statement.clause(quantity)[1]]
            named = {fact: fact.named_by(terms) for fact in source.facts}
            scored = [
                ((len(named[a] | named[b]), len(named[a] & named[b]), -len(a.keys) - len(b.keys)), a, b)
                for a, b in islice(_pairs([source], []), _MAX_PAIRS)
                if named[a] != named[b]
            ]
            best = max((score for score, _, _ in scored), default=None)
            pairs += [(a, b) for score, a, b in scored if score == best]
    return next(_workings(quantity, *pairs[0], operations), None) if len(pairs) == 1 else None


def _operations(statement: Statement, quantity: Quantity) -> Iterator[Operation]:
    start, end = statement.clause(quantity)
    before, after = statement.text[start : quantity.start], statement.text[quantity.end : end]

    def says(cue: re.Pattern[str]) -> bool:
        return bool(cue.search(before[-60:]) or cue.search(after[:40]))

    changes = says(_CHANGE) or quantity.value < 0 or "百分点" in quantity.text
    if quantity.unit == "times":
        yield "{high} / {low}", lambda high, low: high / low
        if changes:  # 提高了 2 倍 may mean three times as much
            yield "{high} / {low} − 1", lambda high, low: high / low - 1
        return
    if changes and quantity.unit != "fraction" and not (quantity.unit == "percent" and says(_RELATIVE)):
        yield "{high} − {low}", lambda high, low: high - low
    if quantity.unit in ("percent", "fraction"):
        if changes:
            yield "({high} − {low}) / {low} in per cent", lambda high, low: 100 * (high - low) / low
            yield "({high} − {low}) / {high} in per cent", lambda high, low: 100 * (high - low) / high
        if says(_SHARE) or quantity.unit == "fraction":
            yield "{low} / {high} in per cent", lambda high, low: 100 * low / high
            yield "1 − {low} / {high} in per cent", lambda high, low: 100 - 100 * low / high
    if says(_EACH) and not quantity.unit and quantity.hedge == "about":
        yield "{high} / {low}", lambda high, low: high / low
    if _SUM.search(statement.text[statement.passage(quantity, statement.figures)[0] : end]):
        yield "{high} + {low}", lambda high, low: high + low
        if not quantity.unit:
            yield "{high} × {low}", lambda high, low: high * low


def _workings(quantity: Quantity, a: Fact, b: Fact, operations: list[Operation]) -> Iterator[Working]:
    low, high = sorted((a, b), key=lambda fact: fact.quantity.value)
    top, bottom = high.quantity.value, low.quantity.value
    for formula, operate in operations:
        if top == bottom or ("/" in formula and not (top and bottom)):
            continue
        value = abs(operate(top, bottom))
        if "/" in formula:
            yield Working(high, low, formula, value)
            continue
        if max(abs(top), abs(bottom)) <= 1 and not high.quantity.unit and (quantity.unit or abs(quantity.value) > 1):
            yield Working(high, low, f"({formula}) × 100", value * 100)
        yield Working(high, low, formula, value * (high.quantity.implied if quantity.scale > 1 else 1))


def _pairs(sources: Sequence[Source], stated: list[Fact]) -> Iterator[tuple[Fact, Fact]]:
    """Values that it makes sense to compare: in one row, in one column, or in prose close together."""
    yield from combinations(stated, 2)
    recent: list[list[Fact]] = []
    for source in sources:
        if source.grid:
            lines = dict.fromkeys(line for fact in source.facts for line in fact.lines())
            for line in lines:
                facts = [fact for fact in line.facts if not fact.written[: fact.quantity.start].endswith(("±", "± "))]
                yield from ((a, b) for a, b in combinations(facts, 2) if alike(a.quantity, b.quantity))
        elif facts := [fact for fact in source.facts if fact.quantity.noun != "date" and fact.quantity.value]:
            for index, a in enumerate(facts):
                earlier = [*(fact for group in recent[-2:] for fact in group), *facts[:index]][-12:]
                yield from ((a, b) for b in earlier if a.quantity.unit == b.quantity.unit)
            recent.append(facts)


def _is_named(statement: Statement, quantity: Quantity, a: Fact, b: Fact) -> bool:
    """Whether no other pair of cells answers better to the statement's words."""
    if not a.source.grid or a.source is not b.source:
        return True
    line = a.column if a.column is b.column else a.row
    terms = statement.terms_for(a.source)
    start, end = statement.passage(quantity, [other for other in statement.figures if other.unit == quantity.unit])
    near, earlier = within(terms, (start, end)), within(terms, (0, start))
    if all(better_named(fact, fact.across(line), [near, earlier]) for fact in (a, b)):
        return False
    sides = [comparison.other for comparison in statement.comparisons if start <= comparison.other[0] < end]

    for scope in (*(within(terms, side) for side in sides), near, [*near, *earlier]):
        if _other_pair_is_better(a, b, scope):
            return False
    return bool(_covered(a, b, terms)) or len(a.source.facts) <= 12


def _covered(a: Fact, b: Fact, terms: list[Term]) -> frozenset[int]:
    return a.named_by(terms) | b.named_by(terms) | {term.start for term in terms if term.key in a.possible | b.possible}


def _other_pair_is_better(a: Fact, b: Fact, terms: list[Term]) -> bool:
    covered = _covered(a, b, terms)
    return any(
        kept.named_by(terms) | other.named_by(terms) > covered
        for kept in (a, b)
        for other in (*kept.row.facts, *kept.column.facts)
        if alike(other.quantity, kept.quantity)
    )


def is_remainder(statement: Statement, quantity: Quantity, fact: Fact) -> bool:
    """ "The other 30%", where the paper gives 70%."""
    shares = quantity.unit == fact.quantity.unit == "percent"
    return shares and bool(_REST.search(statement.near(quantity))) and fits(quantity, 100 - fact.quantity.value)
