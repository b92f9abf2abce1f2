"""Tells which sentences of an abstract do what. Most run: background, purpose, method, results, outlook."""

import re
from dataclasses import dataclass, replace

from paperday.analysis.excerpts import cues
from paperday.analysis.excerpts.passages import Passage, abstract_sentences, leans_back, terms
from paperday.fulltext.document import Block

_MIN_PURPOSE = 1.0
_TERSE, _LONG = 9, 50
_COINED = re.compile(
    r"(?:propos|introduc|present|call|term|nam)\w+ ([\w.-]+),|(?:[Oo]ur|propose|introduce) [\w -]+\(([\w-]+)\)"
)
_MAIN_CLAUSE = 90
_REFERS_BACK = re.compile(r"We (?:\w+ ){1,3}their\b")


@dataclass(frozen=True)
class Moves:
    background: list[Passage]
    purpose: Passage | None
    method: list[Passage]
    evaluation: list[Passage]
    outlook: list[Passage]


def moves(abstract: Block, title: str) -> Moves:
    every = abstract_sentences(abstract)
    said = [sentence for sentence in every if not cues.RELEASE.search(sentence.text) or sentence.position[1] < 2]
    if not said:
        return Moves([], None, [], [], [])
    purpose = max(said, key=lambda sentence: _purpose_score(sentence, title))
    if _purpose_score(purpose, title) < _MIN_PURPOSE:
        purpose = said[0]
    at = said.index(purpose)
    if at and _REFERS_BACK.match(purpose.text) and purpose.words + said[at - 1].words <= _LONG:
        at -= 1
        purpose = said[at] = replace(said[at], text=f"{said[at].text} {said.pop(at + 1).text}", length=2)
    elif purpose.words < _TERSE and said[at + 1 :] and not _reports(said[at + 1]):
        # "We propose a new method." says nothing without the sentence after it.
        purpose = said[at] = replace(purpose, text=f"{purpose.text} {said.pop(at + 1).text}", length=2)
    background = [sentence for sentence in said[:at] if not _reports(sentence) or not cues.OURS.search(sentence.text)]
    rest = said[at + 1 :]
    # An abstract that opens with its purpose often gives the background next.
    while (
        not at
        and rest
        and cues.GAP.search(rest[0].text)
        and not cues.OURS.search(rest[0].text)
        and not _reports(rest[0])
    ):
        background.append(rest.pop(0))
    outlook = [rest.pop()] if len(rest) > 1 and _looks_out(rest[-1]) else []
    turn = next((index for index, sentence in enumerate(rest) if _reports(sentence)), len(rest))
    late_method = [
        sentence for sentence in rest[turn:] if cues.PRESENTS.search(sentence.text) and not _reports(sentence)
    ]
    evaluation = [sentence for sentence in (*said[:at], *rest[turn:]) if sentence not in (*background, *late_method)]
    return Moves(background, purpose, [*rest[:turn], *late_method], evaluation, outlook)


def own_names(title: str, abstract: str) -> set[str]:
    """What the authors call their system: the title's first word, or the name in "We introduce X, a …"."""
    candidates = [*re.split(r"[: ]", title)[:1], *(match[1] or match[2] for match in _COINED.finditer(abstract))]
    coined = [name for name in candidates if title.startswith(f"{name}:") or re.search(r".[A-Z\d]", name)]
    # The models of a family share only the acronym that their names begin with.
    coined += [stem[0] for name in coined if (stem := re.match(r"[A-Z]{4,}(?=-)", name))]
    return {name.lower() for name in coined if len(name) > 2 and not name.startswith(("LLM", "VLM", "MLLM"))}


def _purpose_score(sentence: Passage, title: str) -> float:
    name, colon, _ = title.partition(":")
    named = bool(colon) and len(name.split()) <= 3 and name.lower() in sentence.text.lower()
    topical = len(sentence.terms & terms(title)) / max(len(terms(title)), 1)
    if cues.PURPOSE.score(sentence.text) <= 0:
        return 0
    late = 0.3 * min(sentence.position[1], 6)
    return cues.PURPOSE.score(sentence.text) + 1.5 * named + 2 * topical - late - 0.5 * leans_back(sentence.text)


def _reports(sentence: Passage) -> bool:
    text = sentence.text
    measured = cues.COMPARES.search(text) and cues.QUANTITY.search(text)
    if cues.PRESENTS.search(text[:_MAIN_CLAUSE]) and not measured:
        return False
    finds = cues.FINDS.search(text)
    return bool(
        measured or (finds and finds.start() < _MAIN_CLAUSE) or cues.SETUP.search(text) or cues.WINS.search(text)
    )


def _looks_out(sentence: Passage) -> bool:
    return not cues.QUANTITY.search(sentence.text) and bool(cues.CLOSES.search(sentence.text))
