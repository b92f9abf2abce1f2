"""Reads prose as facts. Numbers that stand in parallel, each with its own name, are held to that name."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from paperday.evidence.facts import Fact, Line, Source
from paperday.evidence.names import Names, without_pointers
from paperday.evidence.plain import plain
from paperday.evidence.quantities import Quantity, read_quantities
from paperday.evidence.terms import read_terms
from paperday.fulltext.sentences import sentences

_ITEM = r"(?:[^,;:、。 ]{1,40} ){0,4}?[^,;:、。 ]{1,40}"
_LAST_JOINT = re.compile(r",? (?:and|or|as well as|&) |[和与及]")
_LEADING = re.compile(r".*\b(?:on|for|in|of|over|than|with|from|to|as|including|namely|outperforms?|are|by) ")
_TRAILING = re.compile(r" (?:by|with|is|are|has|have|achiev\w+|on|in|at|of|to|for|which|respectively|[a-z]+ing)\b.*")
_AFTER = re.compile(
    r"\)? ?(?:[a-z-]+ ){0,3}?\(?(on|for|in|over|than|against|with|from|by|compared to) (?:the )?"
    r"((?:(?! (?:and|or|vs|while|whereas|but|to|compared|versus)\b)[^,;()]){1,60})"
)
_BEFORE = re.compile(
    r"((?:[A-Z0-9][\w.+/-]* ?){1,4})(?:'s)?"
    r"(?:\(|: |(?:[a-z]+ ){0,1}(?:by|at|with|is|has|of|achiev\w+|scor\w+|reach\w+|gets|obtains) (?:only |about )?| )[+~]?$"
)
_JOINT = re.compile(r"(?: [a-z]+)?(?:,|,? and|、| ?[和与]) ?\+?")


@lru_cache(maxsize=2048)
def read_prose(text: str, names: Names) -> tuple[Source, ...]:
    return tuple(_read_sentence(sentence, names) for sentence in sentences(text))


def lists_in(text: str) -> list[list[str]]:
    """Each enumeration of the form "A, B and C" in a plain sentence."""
    text = re.sub(r" ?\([^()]*\)", "", text)
    found = []
    for joint in _LAST_JOINT.finditer(text):
        items = [_TRAILING.sub("", re.split(r"[,;:。]|\.(?: |$)", text[joint.end() :][:200])[0])]
        for part in reversed(re.split(r", |、|; ", text[: joint.start()][-1000:])):
            part = part.strip()
            if re.fullmatch(_ITEM, part) and not _LEADING.match(part.lower()):
                items.insert(0, part)
                continue
            items.insert(0, " ".join(_LEADING.sub("", part.rpartition(":")[2]).split()[-3:]))
            break
        found.append(items)
    return found


def _read_sentence(sentence: str, names: Names) -> Source:
    source, text = Source(sentence), plain(sentence)
    quantities = read_quantities(text, names)
    figures = [quantity for quantity in quantities if quantity.role == "figure"]
    lines: dict[Quantity, tuple[Line, Line]] = {}
    if 1 < len(figures) < 40:
        text = without_pointers(text)
        for run in (*_respectively(text, figures), *_parallel(text, figures)):
            column = Line()
            lines = {quantity: (row, column) for quantity, row in run.items()} | lines
    for quantity in quantities:
        source.facts.append(Fact(quantity, source, *lines.get(quantity, (Line(), Line())), written=quantity.text))
    source.vocabulary = frozenset(key for fact in source.facts for key in fact.keys)
    return source


def _respectively(text: str, figures: list[Quantity]) -> list[dict[Quantity, Line]]:
    if not re.search("respectively|分别", text):
        return []
    runs = [[figures[0]]]
    for first, second in pairwise(figures):
        runs += [[]] * (not _JOINT.fullmatch(text, first.end, second.start))
        runs[-1] = [*runs[-1], second]
    found = []
    for run in (run for run in runs if len(run) > 1):
        fitting = [items[-len(run) :] for items in lists_in(text) if 0 <= len(items) - len(run) <= 1]
        fitting = [items for items in fitting if not any(quantity.text in items[-1] for quantity in figures)]
        if len(fitting) == 1:
            found.append(
                {quantity: _line(item, names_only=False) for quantity, item in zip(run, *fitting, strict=True)}
            )
    return found


def _parallel(text: str, figures: list[Quantity]) -> list[dict[Quantity, Line]]:
    """ "3% on A and 1% on B", or "A (61.0) and B (58.2)"."""
    runs: defaultdict[tuple[str, ...], dict[Quantity, Line]] = defaultdict(dict)
    starts, ends = [0, *(figure.end for figure in figures)], [*(figure.start for figure in figures[1:]), len(text)]
    for figure, start, end in zip(figures, starts, ends, strict=False):
        if after := _AFTER.match(text, figure.end, end):
            runs["after", after[1], figure.unit][figure] = _line(after[2], names_only=True)
        if before := _BEFORE.search(text[max(start, figure.start - 70) : figure.start]):
            runs["before", figure.unit][figure] = _line(before[1], names_only=True)
    named = [{figure: line for figure, line in run.items() if line.keys} for _, run in sorted(runs.items())]
    return [run for run in named if len({line.keys for line in run.values()}) > 1]


def _line(label: str, *, names_only: bool) -> Line:
    terms = read_terms(label)
    keys = frozenset(term.key for term in terms if term.name or not names_only)
    return Line(label.strip(" ."), keys, inherited=frozenset(term.key for term in terms))
