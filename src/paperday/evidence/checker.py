"""Checks one statement against the blocks that it cites."""

import re
from collections.abc import Sequence
from itertools import combinations

from paperday.evidence import arithmetic, direction
from paperday.evidence.attribution import misplaced, swapped
from paperday.evidence.cited import Cited, shared_weight
from paperday.evidence.counting import counted_in
from paperday.evidence.facts import Fact, Source
from paperday.evidence.lexicon import ITEM
from paperday.evidence.matching import agrees, fits, is_exact
from paperday.evidence.names import Names, names_in
from paperday.evidence.plain import plain
from paperday.evidence.quantities import Quantity
from paperday.evidence.statement import Statement
from paperday.evidence.verdict import Finding, Verdict
from paperday.fulltext.document import Block, Document

_MAX_CANDIDATES = 24
_MAX_PLACES = 6


def has_quantity(text: str) -> bool:
    """Whether the text reports a number. Names, references, years and counting words such as 两个 do not."""
    return bool(Statement(plain(text), Names()).figures)


def check(text: str, blocks: Sequence[Block], document: Document | None = None) -> Verdict:
    """Judges a statement by the blocks alone. The document only tells which digits belong to names."""
    names = names_in(document)
    return Check(Statement(plain(text), names), Cited(blocks, names)).verdict()


class Check:
    """Places each quantity in the paper or works it out, then tests the order and the direction of what was placed."""

    def __init__(self, statement: Statement, cited: Cited) -> None:
        self.statement, self.cited = statement, cited
        self.candidates = {
            figure: self._candidates(figure) for figure in statement.figures if not statement.is_too_long
        }
        self.found: dict[Quantity, list[Fact]] = {}
        """For each quantity that the paper gives directly, the places that it may come from, likeliest first."""
        self.operands: dict[Quantity, list[Fact]] = {}
        """Every value that a worked-out quantity may rest on."""
        # What supports the statement besides the quantities found: in words, as values, and as whole sentences.
        self.notes: list[str] = []
        self.facts: list[Fact] = []
        self.sources: list[Source] = []

    def verdict(self) -> Verdict:
        figures = self.statement.figures
        if self.statement.is_too_long:
            return Verdict(False, "The statement is too long to check; it needs splitting.", len(figures))
        if figures and not self.cited.sources:
            return self._fail(f"The statement gives {figures[0].text} but cites nothing in the paper.")
        objections = self.place()
        for figure in (figure for figure in figures if figure not in self.found):
            workings = arithmetic.derive(self.statement, figure, self.cited.sources, self._stated())
            if objections[figure]:
                # In prose nothing ties a pair of values to a name, so a match there may be the same mistake again.
                workings = [working for working in workings if working.high.source.grid]
            if workings:
                if wrong := self._accept(figure, workings):
                    return wrong
            elif not self._is_implied(figure):
                return objections[figure] or self._missing(figure)
        return self._order() or self._directions() or self._asides() or self._sizes() or self._pass()

    def place(self) -> dict[Quantity, Verdict | None]:
        """Finds where the paper prints each quantity, and returns what speaks against the places turned down."""
        return {figure: self._place(figure) for figure in self.candidates}

    def _candidates(self, quantity: Quantity) -> list[Fact]:
        """The paper's quantities that this one may be, likeliest first."""
        weights = {term.key: 1 + term.name for term in self.statement.terms}

        def likelihood(fact: Fact) -> tuple[bool, bool, bool, int]:
            given, table = fact.quantity, fact.source.grid
            shared = 2 * sum(key in weights for key in fact.keys) if table else shared_weight(weights, fact.source)
            setting = fact.heading and given.text == quantity.text
            return is_exact(quantity, given), setting, quantity.noun == given.noun != "", shared

        facts = [fact for fact in self.cited.facts if _may_be(quantity, fact)]
        return sorted(facts, key=likelihood, reverse=True)[:_MAX_CANDIDATES]

    def _place(self, quantity: Quantity) -> Verdict | None:
        """Keeps the candidates that are of what the statement says; when none is, gives the objection."""
        others = {other: facts for other, facts in self.candidates.items() if other != quantity}
        objection = None
        for fact in self.candidates[quantity]:
            if len(self.found.get(quantity, ())) == _MAX_PLACES:
                break
            if rival := misplaced(self.statement, quantity, fact, others):
                reason = f"{quantity.text} is the paper's value for {fact}; for {rival} it has {rival.written}."
                objection = objection or self._fail(reason, [fact, rival])
            elif direction.opposite_change(self.statement, quantity, fact):
                reason = f"The paper gives {fact.written} for a change in the opposite direction."
                objection = objection or self._fail(reason, [fact])
            else:
                self.found.setdefault(quantity, []).append(fact)
        return objection

    def _accept(self, quantity: Quantity, workings: list[arithmetic.Working]) -> Verdict | None:
        """Takes a quantity as worked out from two values, unless it is said to run the other way."""
        right = [w for w in workings if not direction.opposite_effect(self.statement, quantity, w.high, w.low)]
        high, low = (right or workings)[0].high, (right or workings)[0].low
        if not right:
            values = f"{high.written} for {high} and {low.written} for {low}"
            return self._fail(f"The change runs the other way: the table has {values}.", [high, low])
        self.notes.append(f"{quantity.text} follows from {right[0]}")
        self.facts += (high, low)
        self.operands[quantity] = [fact for working in right for fact in (working.high, working.low)]
        return None

    def _is_implied(self, quantity: Quantity) -> bool:
        """Whether a quantity that the paper does not print is the rest of a share, or the length of a list."""
        if whole := [fact for fact in self.cited.facts if arithmetic.is_remainder(self.statement, quantity, fact)]:
            self.notes.append(f"{quantity.text} is what remains after {whole[0].written}")
            self.facts.append(whole[0])
        elif source := counted_in(self.statement, quantity, self.cited):
            self.notes.append(f"{quantity.text} is the number of items listed")
            self.sources.append(source)
        else:
            return False
        return True

    def _stated(self) -> list[Fact]:
        return list(dict.fromkeys(facts[0] for facts in self.found.values()))

    def _missing(self, quantity: Quantity) -> Verdict:
        opening = f"The cited text does not give {quantity.text}"
        if working := arithmetic.expected(self.statement, quantity, self.cited.sources, self._stated()):
            return self._fail(f"{opening}: {working}.", [working.high, working.low])
        if cell := self._named_cell(quantity):
            return self._fail(f"{opening}: for {cell} the table has {cell.written}.", [cell])
        figures = [fact for fact in self.cited.facts if fact.quantity.role == "figure"]
        if not figures:
            return self._fail(f"{opening}, or any other quantity.")
        figures.sort(key=lambda fact: _distance(quantity, fact.quantity))
        nearest = ", ".join(list(dict.fromkeys(fact.quantity.text for fact in figures))[:4])
        return self._fail(f"{opening}; the nearest that it has: {nearest}.", figures[:1])

    def _named_cell(self, quantity: Quantity) -> Fact | None:
        """The one cell that the words before the quantity name best."""
        scored = []
        for table in (source for source in self.cited.sources if source.grid and source.facts):
            scopes = self.statement.scopes(quantity, self.statement.figures, self.statement.terms_for(table))
            scored += [([len(fact.named_by(terms)) for terms in scopes], -len(fact.keys), fact) for fact in table.facts]
        scored.sort(key=lambda entry: entry[:2], reverse=True)
        if not scored or not any(scored[0][0]) or (scored[1:] and scored[0][:2] == scored[1][:2]):
            return None
        return scored[0][2]

    def _order(self) -> Verdict | None:
        results = [quantity for quantity, facts in self.found.items() if not facts[0].heading]
        for first, second in combinations(results[:_MAX_CANDIDATES], 2):
            pairs = [(a, b) for a in self.found[first] for b in self.found[second]]
            if all(direction.runs_backwards(self.statement, (first, a), (second, b)) for a, b in pairs):
                return self._fail(f"The paper goes from {second.text} to {first.text}, not the other way.", pairs[0])
            related = [(a, b) for a, b in pairs if a.column is b.column or a.row is b.row]
            if pairs[0] in related and all(swapped(self.statement, (first, a), (second, b)) for a, b in related):
                a, b = related[0]
                return self._fail(
                    f"The values are swapped: the paper has {a.written} for {a} and {b.written} for {b}.", [a, b]
                )
        return None

    def _directions(self) -> Verdict | None:
        if reason := direction.wrong_way(self.statement):
            return self._fail(reason, self._stated())
        for ruling in direction.rulings(self.statement, self.cited.sources, self.found | self.operands):
            sentences = [ruling.sentence] if ruling.sentence else []
            if not ruling.holds:
                return self._fail(ruling.reason, ruling.facts, sentences)
            if not self.statement.figures:
                self.notes.append(ruling.reason.removesuffix("."))
                self.facts += ruling.facts
                self.sources += sentences
        return None

    def _asides(self) -> Verdict | None:
        """A counting word or a year needs no support, but fails when the paper gives another for the same thing."""
        for aside in self.statement.quantities:
            if aside.role != "aside" or aside.noun in ("", ITEM) or aside.value < 3:
                continue
            rivals = [
                fact
                for fact in self.cited.facts
                if fact.quantity.noun == aside.noun and 0.25 < fact.quantity.value / aside.value < 4
            ]
            given = any(fact.quantity.value == aside.value for fact in self.cited.facts)
            part = aside.noun != "date" and self.statement.is_part(aside)
            if len(rivals) == 1 and not (given or part or counted_in(self.statement, aside, self.cited)):
                return self._fail(f"The statement says {aside.text} where the paper says {rivals[0].written}.", rivals)
        return None

    def _sizes(self) -> Verdict | None:
        """The size in a model's name needs no citation, but the paper must have a model of that size."""
        known = self.statement.names.sizes
        for size in self.statement.quantities if known else ():
            in_question = size.role == "name" and size.scale in (1e6, 1e9)
            if in_question and not any(fits(size, value) for value in known):
                return self._fail(f"The paper has no model of size {size.text}.")
        return None

    def _pass(self) -> Verdict:
        parts = [*(_where(quantity, facts[0]) for quantity, facts in self.found.items()), *self.notes]
        reason = "; ".join(parts) or "The statement has no quantity or comparison that code can check"
        findings = self._findings([*self._stated(), *self.facts], self.sources)
        return Verdict(True, f"{reason}.", len(self.statement.figures), findings)

    def _fail(self, reason: str, facts: Sequence[Fact] = (), sources: Sequence[Source] = ()) -> Verdict:
        return Verdict(False, reason, len(self.statement.figures), self._findings(facts, sources))

    def _findings(self, facts: Sequence[Fact], sources: Sequence[Source]) -> tuple[Finding, ...]:
        return self.cited.findings(facts, sources) or self.cited.closest(self.statement)


def _may_be(quantity: Quantity, fact: Fact) -> bool:
    if not agrees(quantity, fact.quantity, cell=bool(fact.source.grid)):
        return False
    # "5 points" is not the 5 that heads a row, unless that column is of shares.
    return not (fact.heading and quantity.unit and not fact.quantity.unit) or bool(re.search("%|ratio", str(fact)))


def _where(quantity: Quantity, fact: Fact) -> str:
    if fact.source.grid and str(fact):
        return f"{quantity.text} is the table's {fact.written} for {fact}"
    spelling = "" if quantity.text == fact.quantity.text else f" as {fact.quantity.text}"
    return f"{quantity.text} is in the cited text{spelling}"


def _distance(stated: Quantity, given: Quantity) -> tuple[bool, bool, float]:
    """Orders the paper's quantities by how likely each is the one that was meant."""
    gap = abs(abs(stated.value) - abs(given.value)) / (abs(stated.value) + abs(given.value) or 1)
    return not (stated.noun and stated.noun == given.noun), stated.unit != given.unit, gap
