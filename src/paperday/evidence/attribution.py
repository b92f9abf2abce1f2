"""Whether a value that the paper does give belongs to what the statement says it is of."""

import re
from collections.abc import Sequence

from paperday.evidence.comparisons import Span
from paperday.evidence.facts import Fact, Line
from paperday.evidence.lexicon import COMMON, CONCEPTS
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement, is_move, within
from paperday.evidence.terms import NOT, Term, abbreviates

UNNAMED = re.compile(
    r"(?i)基线|基准模型|其他|其余|次优|次高|第二|对手|此前|先前|现有|已有|最[佳强好优]的?.{0,6}(?:模型|方法)|后者"
    r"|前者|变体"
    r"|baseline|other|previous|runner-up|next|second|competitor|rival|latter|former|variant|existing"
)
_MODIFIED = re.compile(
    r"(?i)[后版加经从由不无没去除]|消融|\b(?:with|after|add|from|version|variant|tun|train|ablat|remov|drop|plus)"
)
_BUILT_ON = re.compile(r"(?i)(?:基于|微调|应用[于到]|\b(?:based on|built on|applied to|from|tuning|top of)) ?$")
_AS_BASE = re.compile(
    r"(?i)[-\w.]* ?(?:作?为(?:基座|骨干|底座)|上|基座|骨干|微调|训练|-based|as the|backbone)", re.ASCII
)
REMOVAL = re.compile(r"(?i)[去移删拿][掉除]|不[加用使带]|没有|remov|without|dropping|w/o|ablat")


def alike(first: Quantity, second: Quantity) -> bool:
    """Whether one could be mistaken for the other."""
    return first.unit == second.unit and (first.scale > 1) == (second.scale > 1) and first.role == second.role


def better_named(fact: Fact, line: Line, scopes: list[list[Term]], taken: Sequence[Fact] = ()) -> Fact | None:
    """Another value in the fact's row or column that the terms point to more exactly than to the fact.

    `taken` are the values that the statement's other numbers account for.
    """
    partners = [other for other in taken if other.column is line or other.row is line]
    taken_lines = {own for other in taken for own in other.lines()}
    taken_cells = {(other.row, other.column) for other in (*taken, fact)}
    rivals = [
        other
        for other in line.facts
        if (other.row, other.column) not in taken_cells and alike(other.quantity, fact.quantity)
    ]
    own, said = fact.across(line), {term.key for terms in scopes for term in terms}
    if own.keys and own.keys <= said:
        # Its label is there in full, so the words that only a partner's label has are the partner's.
        theirs = {key for other in partners for key in other.keys} - fact.keys
        scopes = [[term for term in terms if term.key not in theirs] for terms in scopes]
    explained = {key for other in taken for key in other.keys}
    for terms in scopes:
        mine = _loosely_named(fact, line, terms)
        remaining = [other for other in rivals if _loosely_named(other, line, terms) >= mine]
        advantage = {other: other.named_by(terms) - mine for other in remaining}
        better = [
            other
            for other in remaining
            if _is_clear(
                own, other.across(line), [term for term in terms if term.start in advantage[other]], said, explained
            )
        ]
        if better:
            return max(better, key=lambda other: (len(advantage[other]), -len(other.keys)))
        if len(remaining) < len(rivals) or any(mine - other.named_by(terms) for other in partners):
            remaining = [other for other in remaining if other.across(line) not in taken_lines]
        rivals = remaining
    return None


def misplaced(statement: Statement, quantity: Quantity, fact: Fact, others: dict[Quantity, list[Fact]]) -> Fact | None:
    """The value that the statement names, when that is not this fact. `others` are its other numbers' facts."""
    if (fact.heading and len(fact.row.keys) < 2) or not (fact.row.facts[1:] or fact.column.facts[1:]):
        return None
    terms = statement.terms_for(fact.source)
    others = {other: facts for other, facts in others.items() if not (facts and facts[0].heading)}
    taken = list(dict.fromkeys(other for facts in others.values() for other in facts))
    for line in fact.lines():
        paired = any(other in line.facts for other in taken)
        scopes = statement.scopes(quantity, _results(others, fact), terms, paired=paired)
        rival = better_named(fact, line, scopes, taken)
        if rival and not _is_excused(statement, quantity, fact.across(line), rival.across(line), terms):
            return rival
        if rival := _plainer(statement, fact, line, terms, taken):
            return rival
    return None


def _results(others: dict[Quantity, list[Fact]], fact: Fact) -> list[Quantity]:
    """The statement's other results, as opposed to numbers that only describe the setting."""
    return [
        quantity
        for quantity, facts in others.items()
        if not facts
        or any(other.column is fact.column or other.row.facts[1:] or other.column.facts[1:] for other in facts)
    ]


def _loosely_named(fact: Fact, line: Line, terms: list[Term]) -> frozenset[int]:
    """Where the statement names the fact, or might: by an inherited label, or a name that the table shortens."""
    own = fact.across(line)
    guessed = {
        term.start
        for term in terms
        if term.key in own.inherited
        or (
            term.key not in fact.source.vocabulary
            and any(abbreviates(key, term.key) or abbreviates(term.key, key) for key in own.keys if key.isalpha())
        )
    }
    return fact.named_by(terms) | guessed


def _is_clear(own: Line, rival: Line, deciding: list[Term], said: set[str], explained: set[str]) -> bool:
    """Whether the words that favour a rival are there to name it, and not by chance or for another number's sake."""
    if not rival.is_named_in_full(said):
        deciding = [term for term in deciding if term.key not in explained]
    if not deciding or any(term.name for term in deciding):
        return bool(deciding)
    words = {key for key in rival.keys - own.keys if key.isalpha()}
    if words and len(words - said) >= len(words & said):
        return False
    # A common word is weak proof against a label that we cannot translate: the statement may name that too.
    opaque = any(key.isalpha() and len(key) > 3 and key not in CONCEPTS for key in own.keys - own.names)
    return not (opaque and all(term.translated and term.key.removeprefix(NOT) in COMMON for term in deciding))


def _is_excused(statement: Statement, quantity: Quantity, own: Line, rival: Line, terms: list[Term]) -> bool:
    """Whether the statement refers to the fact's row without naming it."""
    against = [term for term in terms if term.key in rival.keys - own.keys]
    if against and "ours" in (own.keys | own.inherited) - rival.keys - rival.inherited:
        before, after = statement.text[: against[0].start], statement.text[against[-1].end :]
        return bool(_BUILT_ON.search(before[-30:]) or _AS_BASE.match(after))
    side = statement.compared_with(quantity.start)
    span = side.other if side else statement.clause(quantity)
    return bool(UNNAMED.search(statement.text[slice(*span)])) and not within(against, span)


def _plainer(statement: Statement, fact: Fact, line: Line, terms: list[Term], taken: list[Fact]) -> Fact | None:
    """The row "DSF", when the statement says just that and the fact is in "DSF + RAG"."""
    own, said = fact.across(line), {term.key for term in terms}
    modified = _MODIFIED.search(statement.text)
    for other in line.facts:
        keys = other.across(line).keys
        extra = own.keys - keys
        exact = keys < own.keys and other.across(line).is_named_in_full(said) and not extra & said
        marked = any(key in own.names or key.startswith(NOT) for key in extra) or "+" in own.label
        # An addition may be described in words that we miss, but a version number may not.
        described = modified and any(key.removeprefix(NOT).isalpha() for key in extra)
        if (
            exact
            and marked
            and not described
            and "ours" not in extra
            and other not in taken
            and alike(other.quantity, fact.quantity)
        ):
            return other
    return None


def swapped(statement: Statement, first: tuple[Quantity, Fact], second: tuple[Quantity, Fact]) -> bool:
    """Whether two values of one row or column, in the statement's order, are each given to the other's owner."""
    (one, a), (two, b) = first, second
    if (a.column is b.column) == (a.row is b.row) or abs(a.quantity.value) == abs(b.quantity.value):
        return False
    terms = [t for t in statement.terms_for(a.source) if not any(q.start <= t.start < q.end for q in (one, two))]
    of_a, of_b = _only(terms, a, b), _only(terms, b, a)

    def lean(span: Span) -> int:
        """1 when the stretch names a alone, -1 when b alone."""
        return any(span[0] <= at < span[1] for at in of_a) - any(span[0] <= at < span[1] for at in of_b)

    side_by_side = statement.side_by_side(one, two)
    if not side_by_side and (attached := lean(statement.attachment(one)) - lean(statement.attachment(two))):
        return attached < 0
    if is_move(statement.text, one, two):
        return _move_is_swapped(statement, a, b, of_a, of_b)
    for comparison in statement.comparisons:
        far = [comparison.other[0] <= quantity.start < comparison.other[1] for quantity in (one, two)]
        order = lean(comparison.subject) - lean(comparison.other)
        near = comparison.subject[0] <= (one if far[1] else two).start < comparison.subject[1]
        if order and far[0] != far[1] and near and not side_by_side:
            return order * (1 if far[1] else -1) < 0
        if order and side_by_side and comparison.other[0] <= statement.clause(two)[1]:
            return order < 0  # in "A beats B, x to y" the subject's value comes first
    passages = statement.passage(one, []), statement.passage(two, [one])
    if passages[0][1] <= passages[1][0]:
        return lean(passages[0]) < lean(passages[1]) and lean(passages[1]) >= 0 >= lean(passages[0])
    at_a, at_b = ([at for at in named if passages[0][0] <= at < passages[0][1]] for named in (of_a, of_b))
    return bool(at_a and at_b) and max(at_b) < min(at_a)


def _only(terms: list[Term], fact: Fact, other: Fact) -> frozenset[int]:
    return fact.named_by(terms) - other.named_by(terms) - {term.start for term in terms if term.key in other.possible}


def _move_is_swapped(statement: Statement, a: Fact, b: Fact, of_a: frozenset[int], of_b: frozenset[int]) -> bool:
    """In "adding X takes it from 1 to 2", the row with X is where it ends."""
    if not of_a or of_b or any(key != "base" and not key.startswith(NOT) for key in b.keys - a.keys):
        return False
    return any(key.startswith(NOT) for key in a.keys - b.keys) or not REMOVAL.search(statement.text)
