"""Whether a comparison or a change runs the way that the paper's values and words do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from paperday.evidence.attribution import REMOVAL, alike
from paperday.evidence.comparisons import FRESH_START, Comparison, change_in, clause_around, read_comparisons
from paperday.evidence.facts import Fact, Line, Source
from paperday.evidence.names import without_pointers
from paperday.evidence.plain import plain
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement, is_move, within
from paperday.evidence.terms import NOT, Term, read_terms

_LOWER_IS_BETTER = re.compile(
    r"(?i)↓|lower.{0,40}better|\b(?:loss|perplexity|ppl|err\w*|wer|cer|fid|fvd|mse|rmse|mae|ece|bpb|bits|latency"
    r"|time|cost|memory|toxi\w+|"
    r"halluc\w+|bias|rank|regret|asr|emissions?|power|energy|lpips|wrong|harm\w*)\b|困惑度|损失|错误|误差|延迟"
    r"|耗时|成本|毒性|幻觉"
)
_REVERSAL = re.compile(
    r"(?i)[去移删拿][掉除]|不[加用使带]|没有"
    r"|\b(?:remov|without|dropping|w/o|ablat|disabl|than|compared|error|loss|latency|time|cost|memory|perplexity)"
)
# A sentence that turns, as in "…but not on MATH", may hold both directions.
_TURN = re.compile(r"(?i)\b(?:but|except|while|whereas|although|though)\b|但|而")
_QUALIFIED = re.compile(r"(?i)除了?|之外|\b(?:except|other than|apart from)\b")


@dataclass(frozen=True)
class Ruling:
    holds: bool
    reason: str
    facts: tuple[Fact, ...] = ()
    sentence: Source | None = None
    fit: int = 0
    """How many of the statement's words name the two cells."""


def rulings(statement: Statement, sources: Sequence[Source], facts: dict[Quantity, list[Fact]]) -> Iterator[Ruling]:
    """A ruling on each comparison that the sources decide: by a sentence in favour, else by the best-named cells."""
    for comparison in statement.comparisons:
        if comparison.sign and not _QUALIFIED.search(statement.text):
            turn = FRESH_START.search(statement.text, comparison.other[1])
            start, end = min(comparison.subject[0], comparison.other[0]), turn.start() if turn else len(statement.text)
            bound = [fact for quantity in facts if start <= quantity.start < end for fact in facts[quantity]]
            found = [
                _by_table(statement, comparison, source, bound)
                if source.grid
                else _by_words(statement, comparison, source)
                for source in sources
            ]
            if decided := [ruling for ruling in found if ruling]:
                yield max(
                    decided, key=lambda ruling: (ruling.holds and bool(ruling.sentence), ruling.fit, ruling.holds)
                )


def wrong_way(statement: Statement) -> str:
    """A reason, when the statement's own numbers go against its verb, as in "rises from 47 to 46"."""
    for first, second in pairwise(statement.figures):
        if is_move(statement.text, first, second) and alike(first, second) and min(first.value, second.value) >= 0:
            between = statement.text[first.end : second.start]
            way = change_in(between)
            if way * (second.value - first.value) < 0 and not (way > 0 and _LOWER_IS_BETTER.search(statement.text)):
                return (
                    f"From {first.text} to {second.text} is a {'fall, not a rise' if way > 0 else 'rise, not a fall'}."
                )
    return ""


def opposite_change(statement: Statement, quantity: Quantity, fact: Fact) -> bool:
    """Whether the statement calls a rise what the sentence calls a fall, or the reverse."""
    if fact.source.grid or quantity.unit not in ("percent", "points"):
        return False
    text = plain(fact.source.text)
    if _REVERSAL.search(text) or _REVERSAL.search(statement.text):
        return False
    return _change_at(statement.text, quantity) * _change_at(text, fact.quantity) < 0


def opposite_effect(statement: Statement, quantity: Quantity, high: Fact, low: Fact) -> bool:
    """Whether "adding X raises it by 3" is said of rows where X lowers it, or the reverse."""
    way = _change_at(statement.text, quantity)
    if not way or statement.comparisons or _LOWER_IS_BETTER.search(f"{high} {low} {statement.text}"):
        return False
    said = {term.key.removeprefix(NOT) for term in statement.terms_for(high.source)}
    for changed, start, actual in ((high, low, 1), (low, high, -1)):
        extra = changed.keys - start.keys
        if start.keys < changed.keys and {key.removeprefix(NOT) for key in extra} & said:
            undone = any(key.startswith(NOT) for key in extra) != bool(REMOVAL.search(statement.text))
            return way != (-actual if undone else actual)
    return False


def runs_backwards(statement: Statement, first: tuple[Quantity, Fact], second: tuple[Quantity, Fact]) -> bool:
    """Whether the statement goes from x to y where the sentence goes from y to x."""
    (one, a), (two, b) = first, second
    if a.source is not b.source or a.source.grid or b.quantity.end > a.quantity.start:
        return False
    text = plain(a.source.text)
    mirrored = is_move(statement.text, one, two) and is_move(text, b.quantity, a.quantity)
    return mirrored and bool(REMOVAL.search(text)) == bool(REMOVAL.search(statement.text)) and "rang" not in text


def _change_at(text: str, quantity: Quantity) -> int:
    """Whether the quantity is the size of a rise or of a fall; 0 when it is neither or the text does not say."""
    start, end = clause_around(text, quantity.start)
    before, after = text[start : quantity.start], text[quantity.end : end]
    if re.search(r"(?:[到至为从由]|\b(?:to|from)) ?$", before):
        return 0
    following = re.match(r" ?(?:的.{0,6}|(?:[a-z]+ )?[a-z]+)", after)
    by = re.search(r"\b(?:by|of) [a-z ]{0,14}$", before)
    return change_in(following[0] if following else "") or change_in(before[-70:] if by else before[-8:])


def _by_words(statement: Statement, comparison: Comparison, sentence: Source) -> Ruling | None:
    subject, other = _sides(statement.terms, comparison)
    text = without_pointers(plain(sentence.text))
    # With a value on its far side, the comparison is about those values, whatever else the paper compares.
    valued = any(comparison.other[0] <= figure.start < comparison.other[1] + 3 for figure in statement.figures)
    if valued or not (subject or other) or _LOWER_IS_BETTER.search(f"{text} {statement.text}"):
        return None
    found = None
    for theirs in read_comparisons(text):
        their_subject, their_other = _sides(read_terms(text), theirs)
        same = _meet(subject, their_subject) and _meet(other, their_other)
        crossed = _meet(subject, their_other) and _meet(other, their_subject)
        if not theirs.sign or same == crossed or theirs.of_size != comparison.of_size:
            continue
        if (theirs.sign == comparison.sign) == same:
            return Ruling(True, "The cited sentence makes the same comparison.", sentence=sentence)
        if not _TURN.search(text) and not comparison.of_size:
            found = Ruling(
                False, f"The paper has the comparison the other way round: “{text[:300]}”", sentence=sentence
            )
    return found


def _meet(ours: set[str], theirs: set[str]) -> bool:
    """Both are empty when one side's name is part of the other's, as PaLM is of Flan-PaLM."""
    return bool(ours & theirs) or not (ours or theirs)


def _sides(terms: list[Term], comparison: Comparison) -> tuple[set[str], set[str]]:
    subject, other = (
        {term.key for term in within(terms, span) if term.name} for span in (comparison.subject, comparison.other)
    )
    return (subject - other, other - subject) if subject and other else (set(), set())


def _by_table(statement: Statement, comparison: Comparison, table: Source, bound: list[Fact]) -> Ruling | None:
    if not table.facts:
        return None
    terms = statement.terms_for(table)
    subject, other = within(terms, comparison.subject), within(terms, comparison.other)
    subject = [term for term in subject if not statement.compared_with(term.start)]
    end = clause_around(statement.text, comparison.other[1])[1]
    setting = [term for term in terms if term.start < end and not statement.compared_with(term.start)]
    pairs = _best_pairs(table, subject, other, setting)
    if not pairs:
        return None
    quoted = [(a, b) for a, b in pairs if a in bound and b in bound]
    if comparison.of_size and not quoted and not pairs[0][0].named_by(setting) & pairs[0][1].named_by(setting):
        return None
    agreeing = [(a, b) for a, b in quoted or pairs if _agrees(statement, comparison, a, b)]
    a, b = (agreeing or quoted or pairs)[0]
    values = f"{a.written} for {a} and {b.written} for {b}"
    fit = len(a.named_by(setting) & b.named_by(setting)) + 2 * bool(quoted) + 1
    if agreeing:
        return Ruling(True, f"The table has {values}.", (a, b), fit=fit)
    return Ruling(False, f"The comparison is the wrong way round: the table has {values}.", (a, b), fit=fit)


def _best_pairs(table: Source, subject: list[Term], other: list[Term], setting: list[Term]) -> list[tuple[Fact, Fact]]:
    """The pairs of cells in one line that answer best to the two sides, all of them when several do equally."""
    results = [fact for fact in table.facts if not fact.heading]
    as_subject = {fact: fact.named_by(subject) for fact in results}
    as_other = {fact: fact.named_by(other) for fact in results}
    in_setting = {fact: fact.named_by(setting) for fact in results}
    most = max((len(named) for named in as_other.values()), default=0)
    said = [{term.key for term in side} for side in (subject, other)]
    scored = []
    for b in (fact for fact in results if most and len(as_other[fact]) == most):
        for line in b.lines():
            for a in (fact for fact in line.facts if not fact.heading):
                apart = a.across(line) is not b.across(line) and alike(a.quantity, b.quantity)
                if apart and _tells_apart(
                    a.across(line), b.across(line), as_subject[a] - as_subject[b], as_other[b] - as_other[a], said
                ):
                    exact = (a.across(line).keys <= said[0]) + (b.across(line).keys <= said[1])
                    shared = len(in_setting[a] & in_setting[b])
                    scored.append(((len(in_setting[a]), b.across(line).keys <= said[1], shared, exact), a, b))
    best = max((score for score, _, _ in scored), default=None)
    return [(a, b) for score, a, b in scored if score == best]


def _tells_apart(a: Line, b: Line, only_a: frozenset[int], only_b: frozenset[int], said: list[set[str]]) -> bool:
    """Each side must name its line: by a word that the other lacks or, failing that, in full."""
    return bool(only_a or (a.keys and a.keys <= said[0] and only_b)) and bool(only_b or (b.keys and b.keys <= said[1]))


def _subject_of(table: Source) -> str:
    """What the caption says is measured: its opening, and any remark on which way is better."""
    caption = plain(table.text)
    return " ".join((re.split(r"(?<=[a-z)])\. ", caption)[0], *re.findall(r"(?i)lower.{0,40}better", caption)))


def _agrees(statement: Statement, comparison: Comparison, a: Fact, b: Fact) -> bool:
    gap = (a.quantity.value - b.quantity.value) * comparison.sign
    unsure = max(a.quantity.value, b.quantity.value) < 0 or (
        comparison.merit and _LOWER_IS_BETTER.search(f"{a} {b} {_subject_of(a.source)} {statement.text}")
    )
    return gap >= 0 or bool(unsure)
