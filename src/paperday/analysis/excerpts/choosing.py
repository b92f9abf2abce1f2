"""Chooses the passages for each part of the page, never saying the same thing twice."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from paperday.analysis.excerpts import cues
from paperday.analysis.excerpts.abstract import Moves
from paperday.analysis.excerpts.passages import Passage, leans_back, opening, passages, terms
from paperday.fulltext.document import Block, Document
from paperday.fulltext.sections import Role, bare
from paperday.records import Question

_MAX_PARTS = 5
_IDEAL_WORDS = 40
_SETUP_HEADING = re.compile(
    r"set-?up|setting|implementation|baselines?|data ?sets?$|metrics?|details|protocol|config", re.I
)
_GROUNDWORK = re.compile(r"preliminar|background|notation", re.I)


@dataclass(frozen=True)
class Choice:
    passage: Passage
    heading: str = ""


class Chooser:
    """Each method returns its passages best first. What one call took, no later call repeats."""

    def __init__(self, document: Document, moves: Moves) -> None:
        self._moves = moves
        self._all = passages(document)
        self._abstract = [passage for passage in self._all if passage.in_abstract]
        self._body = [passage for passage in self._all if not passage.in_abstract]
        self._theme = terms(document.title).union(*(passage.terms for passage in self._abstract))
        self._taken: list[Passage] = []

    def summary(self) -> Passage | None:
        purpose = self._moves.purpose
        if purpose is None:
            return next(iter(self._best(self._in("introduction", "conclusion"), cues.PURPOSE, 1, 2)), None)
        self._taken.append(purpose)
        return replace(purpose, text=opening(purpose.text))

    def results(self) -> list[Passage]:
        """Measured results, from the abstract if it has them, since the authors put their best there."""
        own = [sentence for sentence in self._moves.evaluation if cues.RESULT.score(sentence.text) >= 1.5]
        measured = sorted(
            (sentence for sentence in own if cues.QUANTITY.search(sentence.text)),
            key=lambda sentence: -cues.RESULT.score(sentence.text),
        )
        found = self._take_run(measured[:3])
        ours = [passage for passage in self._in("introduction", "conclusion") if cues.OURS.search(passage.block.text)]
        pool = [passage for passage in (*ours, *self._in("experiments")) if not passage.cites]
        numbers = [passage for passage in pool if cues.QUANTITY.search(passage.text)]
        found += self._best(numbers, cues.RESULT, 2 - len(found), 5, _headline_bonus)
        if not any(passage.in_abstract for passage in found):
            own = own or self._moves.evaluation
            best = sorted(own, key=lambda sentence: -cues.RESULT.score(sentence.text))
            found += self._take_run(best[: 1 if found else 2])
        return found or self._best(pool, cues.RESULT, 2, 3.5, _headline_bonus)

    def caveat(self) -> Passage | None:
        admitted = [passage for passage in self._in("limitations", appendix=True) if cues.ADMITS.search(passage.text)]
        elsewhere = [
            p for p in self._all if p.role != "related" and not p.block.appendix and cues.OWN_LIMIT.search(p.text)
        ]
        found = self._best(admitted, cues.LIMITATION, 1, 1.5) or self._best(elsewhere, cues.LIMITATION, 1, 3)
        return next(iter(found), None)

    def innovation(self) -> list[Passage]:
        found = self._take_run(self._moves.method[:2])
        claims = [passage for passage in self._in("introduction") if cues.OURS.search(passage.text)]
        return found + self._best(claims, cues.INNOVATION, 2 - len(found), 3.2, lambda passage: passage.block.item)

    def answers(self) -> dict[Question, list[Choice]]:
        moves = self._moves
        # The conclusion and the outlook have the fewest sentences to choose from, so they choose first.
        future = self._future() or self._left(s for s in moves.outlook if cues.FUTURE.score(s.text) >= 3)
        return {
            "future": future,
            "summary": self._conclusion() or self._left(moves.outlook),
            "problem": self._problem() or self._left(moves.background),
            "method": self._method() or self._left(moves.method),
            "experiments": self._experiments() or self._left(moves.evaluation),
            "related": self._related(),
        }

    def _problem(self) -> list[Choice]:
        introduction = self._in("introduction") or self._in("front")
        pivot = next((passage.position for passage in introduction if cues.PRESENTS.search(passage.text)), None)

        def bonus(passage: Passage) -> float:
            return -1.5 * (pivot is not None and passage.position > pivot) - 2 * passage.block.item

        found = self._best(introduction, cues.PROBLEM, 3, 2.8, bonus)
        if len(found) < 2:
            found += self._take_run([s for s in self._moves.background if self._is_new(s)][-2:])
        return [Choice(passage) for passage in found or self._best(introduction[:4], cues.PROBLEM, 2, 0)]

    def _related(self) -> list[Choice]:
        related = self._in("related") or self._in("related", appendix=True)
        citing = [passage for passage in related or self._in("introduction") if passage.cites]

        def bonus(passage: Passage) -> float:
            return 0.5 * min(len(passage.cites), 4) - 1.5 * bool(cues.OURS.search(passage.text))

        groups = _grouped(citing, _innermost) if related else {"": citing}
        found = self._from_groups(groups, cues.PRIOR_WORK, 4, 0.5, bonus)
        found = found or [Choice(passage) for passage in self._best(related, cues.PRIOR_WORK, 3, 0)]
        contrasts = [p for p in related if cues.OURS.search(p.text) and cues.CONTRAST.search(p.text)]
        for passage in self._best(contrasts, cues.PRIOR_WORK, 1, 0):
            found.insert(1, Choice(passage, _innermost(passage.block) if len(groups) > 1 else ""))
        return found

    def _method(self) -> list[Choice]:
        method = [p for p in self._in("method") if not any(map(_GROUNDWORK.search, p.block.section))]
        return self._from_groups(_grouped(method, _subsection(method)), cues.METHOD, 7, 1.2)

    def _experiments(self) -> list[Choice]:
        pool = self._in("experiments") or [
            p for p in self._in("method") if cues.FINDS.search(p.text) or _is_measured(p)
        ]
        setup = [Choice(passage) for passage in self._best(pool, cues.EXPERIMENT, 1, 3, _setup_bonus)]
        outcomes = [passage for passage in pool if not _is_setup(passage.block)] or pool
        found = self._from_groups(_grouped(outcomes, _subsection(outcomes)), cues.RESULT, 6, 2.2)
        return [*found[:1], *setup, *found[1:]]

    def _future(self) -> list[Choice]:
        closing = self._in("limitations", "conclusion", appendix=True)
        ahead = [
            passage for passage in (*closing, *self._in("experiments", "method")) if cues.AHEAD.search(passage.text)
        ]
        found = self._best(ahead, cues.FUTURE, 3, 2.5, lambda passage: passage.role in ("limitations", "conclusion"))
        limits = self._in("limitations", appendix=True)
        return [Choice(passage) for passage in found + self._best(limits, cues.LIMITATION, 4 - len(found), 2)]

    def _conclusion(self) -> list[Choice]:
        closing = self._in("conclusion")
        proper = [passage for passage in closing if re.search("conclu|summary", passage.block.section[-1], re.I)]
        return [Choice(passage) for passage in self._best(proper or closing, cues.TAKEAWAY, 3, 0.8)]

    def _in(self, *roles: Role, appendix: bool = False) -> list[Passage]:
        return [passage for passage in self._body if passage.role in roles and (appendix or not passage.block.appendix)]

    def _is_new(self, passage: Passage) -> bool:
        return not any(map(passage.repeats, self._taken))

    def _take_run(self, sentences: Iterable[Passage]) -> list[Passage]:
        """Sentences of the abstract in their order. One that follows a gap loses its "Furthermore"."""
        found: list[Passage] = []
        for sentence in sorted(sentences, key=lambda sentence: sentence.position):
            follows = bool(found) and found[-1].position[1] + 1 == sentence.position[1]
            found.append(
                sentence if follows or leans_back(sentence.text) else replace(sentence, text=opening(sentence.text))
            )
        self._taken += found
        return found

    def _left(self, sentences: Iterable[Passage]) -> list[Choice]:
        return [Choice(sentence) for sentence in self._take_run(filter(self._is_new, sentences))]

    def _score(self, passage: Passage, signals: cues.Cues) -> float:
        topical = len(passage.terms & self._theme) / max(len(passage.terms), 10)
        # The page shows the abstract, so a sentence that only rewords it adds little.
        echo = not passage.in_abstract and any(map(passage.repeats, self._abstract))
        clumsy = max(passage.words - _IDEAL_WORDS, 0) / 20 + max(14 - passage.words, 0) / 6
        symbols = 0.4 * len(re.findall(r"\$[^$]*[A-Za-z][^$]*\$", passage.text.replace("\\times", "")))
        return signals.score(passage.text) + 2.5 * topical + 0.5 * (passage.position[1] == 0) - echo - clumsy - symbols

    def _best(
        self,
        pool: Iterable[Passage],
        signals: cues.Cues,
        count: int,
        least: float,
        bonus: Callable[[Passage], float] = lambda _: 0,
    ) -> list[Passage]:
        found: list[Passage] = []
        scored = [(self._score(passage, signals) + bonus(passage), passage) for passage in pool]
        for score, passage in sorted(scored, key=lambda entry: -entry[0]):
            if len(found) >= count or score < least:
                break
            if self._is_new(passage):
                found.append(passage)
                self._taken.append(passage)
        return found

    def _from_groups(
        self,
        groups: dict[str, list[Passage]],
        signals: cues.Cues,
        count: int,
        least: float,
        bonus: Callable[[Passage], float] = lambda _: 0,
    ) -> list[Choice]:
        """The best passage of each of the best subsections, then their second best, and so on."""

        def promise(heading: str) -> float:
            return max((self._score(passage, signals) for passage in groups[heading]), default=0)

        headings = sorted(groups, key=promise, reverse=True)[:_MAX_PARTS]
        found: list[Choice] = []
        for _ in range(4 if len(headings) == 1 else 2):
            for heading in headings[: count - len(found)]:
                best = self._best(groups[heading], signals, 1, least, bonus)
                found += [Choice(passage, heading if len(headings) > 1 else "") for passage in best]
        return found


def _headline_bonus(passage: Passage) -> float:
    side_study = re.search("ablation|analysis|effect|impact", " ".join(passage.block.section[1:]), re.I)
    return (passage.role != "experiments") + 0.5 * bool(cues.OURS.search(passage.text)) - bool(side_study)


def _is_measured(passage: Passage) -> bool:
    return bool(cues.QUANTITY.search(passage.text) and cues.COMPARES.search(passage.text))


def _is_setup(block: Block) -> bool:
    return any(_SETUP_HEADING.search(name) and "result" not in name.lower() for name in (*block.section, block.topic))


def _setup_bonus(passage: Passage) -> float:
    return float(_is_setup(passage.block))


def _innermost(block: Block) -> str:
    return bare(block.topic or (block.section[-1] if len(block.section) > 1 else ""))


def _subsection(pool: list[Passage]) -> Callable[[Block], str]:
    """Names blocks by their subsections, or by whatever finer headings there are when all share one."""
    if len({passage.block.section[:2] for passage in pool}) > 1:
        return lambda block: bare(block.section[:2][-1])
    return _innermost


def _grouped(pool: Iterable[Passage], heading: Callable[[Block], str]) -> dict[str, list[Passage]]:
    groups: dict[str, list[Passage]] = {}
    for passage in pool:
        groups.setdefault(heading(passage.block), []).append(passage)
    return groups
