"""Whether a value that the paper does give belongs to what the statement says it is of."""

import re
from collections.abc import Iterable

from paperday.evidence.facts import Fact, Line
from paperday.evidence.lexicon import CONCEPTS
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement, within
from paperday.evidence.terms import NOT, Term, abbreviates, in_vocabulary

_UNNAMED = re.compile(
    r"(?i)基线|基准模型|其他|其余|次优|次高|第二|对手|此前|先前|现有|已有|最[佳强好优]的?.{0,6}(?:模型|方法)|后者|前者|变体"
    r"|baseline|other|previous|runner-up|next|second|competitor|rival|latter|former|variant|existing"
)
_MODIFIED = re.compile(
    r"(?i)[后版加经从由不无没去除]|消融|\b(?:with|after|add|from|version|variant|tun|train|ablat|remov|drop|plus)"
)
_OWN_WORK = re.compile(r"(?i)作者|该|其|基于|基座|骨干|微调|训练|authors|based|built|backbone|tun(?:ed|ing)|train")
_REMOVAL = re.compile(r"(?i)[去移删拿][掉除]|不[加用使带]|没有|remov|without|dropping|w/o|ablat")
_UNMARKED = frozenset({"base"})


def alike(first: Quantity, second: Quantity) -> bool:
    """Whether one could be mistaken for the other."""
    return first.unit == second.unit and (first.scale > 1) == (second.scale > 1) and first.role == second.role


def better_named(fact: Fact, line: Line, scopes: list[list[Term]], taken: Iterable[Fact] = ()) -> Fact | None:
    """Another value in the fact's row or column that the terms point to more exactly than to the fact."""
    taken_lines = {other.across(line) for other in taken}
    taken_cells = {(other.row, other.column) for other in taken} | {(fact.row, fact.column)}
    rivals = [
        other
        for other in line.facts
        if (other.row, other.column) not in taken_cells and alike(other.quantity, fact.quantity)
    ]
    for terms in scopes:
        mine = fact.named_by(terms) | {term.start for term in terms if _may_name(term, fact, line)}
        named = {other: other.named_by(terms) for other in rivals}
        certain = fact.named_by(terms)
        better = [other for other in rivals if named[other] >= certain and named[other] - mine and mine <= named[other]]
        better = [other for other in better if _is_clear(fact.across(line), terms, named[other] - mine)]
        if better:
            return max(better, key=lambda other: (len(named[other]), -len(other.keys)))
        remaining = [other for other in rivals if named[other] >= mine]
        if len(remaining) < len(rivals) or any(mine - other.named_by(terms) for other in taken if other in line.facts):
            remaining = [other for other in remaining if other.across(line) not in taken_lines]
        rivals = remaining
    return None


def misplaced(statement: Statement, quantity: Quantity, fact: Fact, others: dict[Quantity, list[Fact]]) -> Fact | None:
    """The value that the statement names, when that is not this fact. `others` are its other numbers' facts."""
    terms = terms_for(statement, fact)
    scopes = statement.scopes(quantity, _results(others, fact), terms)
    taken = [other for facts in others.values() for other in facts]
    for line in fact.lines():
        own = fact.across(line)
        rival = better_named(fact, line, scopes, taken)
        if rival and not _is_excused(statement, quantity, own, rival.across(line), terms):
            return rival
        if rival := _plainer(statement, fact, line, terms, taken):
            return rival
    return None


def terms_for(statement: Statement, fact: Fact) -> list[Term]:
    """The statement's terms, in the spelling of the fact's table."""
    known = in_vocabulary(statement.terms, fact.source.vocabulary)
    starts = {term.start for term in known}
    return [
        *known,
        *(term for term in statement.terms if term.start not in starts and term.name and term.key.isalpha()),
    ]


def _results(others: dict[Quantity, list[Fact]], fact: Fact) -> list[Quantity]:
    """The statement's other results, as opposed to numbers that only pick a row, such as "k = 4"."""
    return [
        quantity
        for quantity, facts in others.items()
        if not facts
        or any(other.column is fact.column or other.row is fact.row or other.row.facts[1:] for other in facts)
    ]


def _may_name(term: Term, fact: Fact, line: Line) -> bool:
    own = fact.across(line)
    if term.key in own.inherited:
        return True
    unknown = term.name and term.key not in fact.source.vocabulary
    return unknown and any(
        abbreviates(key, term.key) or abbreviates(term.key, key) for key in own.keys if key.isalpha()
    )


def _is_clear(own: Line, terms: list[Term], advantage: frozenset[int]) -> bool:
    """A translated word is weak proof against a label that we cannot translate: the statement may name that too."""
    deciding = [term for term in terms if term.start in advantage]
    if any(term.name or not term.translated for term in deciding):
        return True
    return not any(key.isalpha() and len(key) > 3 and key not in CONCEPTS for key in own.keys - own.names)


def _is_excused(statement: Statement, quantity: Quantity, own: Line, rival: Line, terms: list[Term]) -> bool:
    """Whether the statement refers to the fact's row without naming it."""
    if "ours" in own.keys | own.inherited and "ours" not in rival.keys | rival.inherited:
        return bool(_OWN_WORK.search(statement.text[: quantity.start])) and not statement.compared_with(quantity.start)
    near = within(terms, (statement.clause(quantity)[0], quantity.end + 30))
    side = statement.compared_with(quantity.start)
    near = within(near, side.other) if side else near
    words = statement.text[slice(*side.other)] if side else statement.near(quantity)
    return bool(_UNNAMED.search(words)) and not any(term.key in rival.keys - own.keys for term in near)


def _plainer(statement: Statement, fact: Fact, line: Line, terms: list[Term], taken: list[Fact]) -> Fact | None:
    """The row "DSF", when the statement says just that and the fact is in "DSF + RAG"."""
    own, said = fact.across(line), {term.key for term in terms}
    if _MODIFIED.search(statement.text) or "ours" in own.keys | own.inherited:
        return None
    for other in line.facts:
        keys = other.across(line).keys
        extra = own.keys - keys
        exact = keys and keys < own.keys and keys <= said and not extra & said
        marked = any(key in own.names or key.startswith(NOT) for key in extra) or "+" in own.label
        if exact and marked and other not in taken and alike(other.quantity, fact.quantity):
            return other
    return None


def swapped(statement: Statement, first: tuple[Quantity, Fact], second: tuple[Quantity, Fact]) -> bool:
    """Whether two values of one row or column, in the statement's order, are each given to the other's owner."""
    (one, a), (two, b) = first, second
    if (a.column is b.column) == (a.row is b.row) or abs(a.quantity.value) == abs(b.quantity.value):
        return False
    terms = [term for term in terms_for(statement, a) if not any(q.start <= term.start < q.end for q in (one, two))]
    of_a, of_b = _only(terms, a, b), _only(terms, b, a)

    def lean(start: int, end: int) -> int:
        """1 when the stretch names a alone, -1 when b alone."""
        return any(start <= at < end for at in of_a) - any(start <= at < end for at in of_b)

    attached = lean(*statement.attachment(one)) - lean(*statement.attachment(two))
    if attached:
        return attached < 0
    if statement.is_move(one, two):
        return _move_is_swapped(statement, a, b, of_a, of_b)
    for comparison in statement.comparisons:
        subject, other = lean(*comparison.subject), lean(*comparison.other)
        sides = [comparison.other[0] <= q.start < comparison.other[1] for q in (one, two)]
        if (subject or other) and subject != other and _spans_both(statement, comparison.other, one, two):
            # The subject's value comes first, unless it is the second that stands outside the far side.
            return (subject - other) * (-1 if sides == [True, False] else 1) < 0
    passages = statement.passage(one, []), statement.passage(two, [one])
    if passages[0][1] <= passages[1][0]:
        before, after = lean(*passages[0]), lean(*passages[1])
        return before < after and after >= 0 >= before
    before = [
        min(ats, default=None)
        for ats in ([at for at in of if passages[0][0] <= at < passages[0][1]] for of in (of_a, of_b))
    ]
    return before[0] is not None and before[1] is not None and before[1] < before[0]


def _spans_both(statement: Statement, other: tuple[int, int], one: Quantity, two: Quantity) -> bool:
    """Whether a comparison is the one between these two values, and not a remark after them."""
    return other[0] <= statement.clause(two)[1] and (
        other[0] > one.start or not statement.text[other[1] : one.start].count(";")
    )


def _only(terms: list[Term], fact: Fact, other: Fact) -> frozenset[int]:
    return fact.named_by(terms) - other.named_by(terms) - {term.start for term in terms if term.key in other.possible}


def _move_is_swapped(statement: Statement, a: Fact, b: Fact, of_a: frozenset[int], of_b: frozenset[int]) -> bool:
    """In "adding X takes it from 1 to 2", the row with X is where it ends."""
    if not of_a or of_b or b.keys - a.keys - _UNMARKED:
        return False
    return any(key.startswith(NOT) for key in a.keys - b.keys) or not _REMOVAL.search(statement.text)
