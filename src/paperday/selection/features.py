"""What the trained model sees of a paper. Training and selection both use these functions."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from paperday.records import Paper, PaperId

_TEAM_SIZES = (2, 3, 5, 7, 9, 12, 16, 25, 50)
_IN_ABSTRACT = {
    "repository": re.compile(r"github\.com"),
    "project page": re.compile(r"github\.io"),
    "model hub": re.compile(r"huggingface"),
    "link": re.compile(r"https?://"),
    "model size": re.compile(r"\dB\b"),
    "percentage": re.compile(r"%"),
    "markup": re.compile(r"\\textbf"),
}
_IN_TITLE = {
    "named": re.compile(r"^\S+:"),
    "subtitle": re.compile(r":"),
    "question": re.compile(r"\?"),
    "version": re.compile(r"[A-Za-z]-?\d"),
    "sentence case": re.compile(r" [a-z]{5}.* [a-z]{5}"),
}
_PLACES = (4, 16, 80)
_FULL_LISTING = 100


def terms(passages: Iterable[Sequence[str]]) -> Counter[str]:
    """Each word and pair of neighbouring words, counted. All numbers are one word."""
    found: Counter[str] = Counter()
    for passage in passages:
        plain = ["0" if word.isdigit() else word for word in passage]
        found.update(plain)
        found.update(map(" ".join, itertools.pairwise(plain)))
    return found


def traits(paper: Paper) -> dict[str, float]:
    """The paper's form: categories, team size, links and kind of title. Never who wrote it."""
    team = max(len(paper.authors), 1)
    return {
        **{f"in {category}": 0.4 for category in paper.categories},
        **{f"mainly {category}": 0.4 for category in paper.categories[:1]},
        **{f"team of {size}": 1.0 for size in _TEAM_SIZES if team >= size},
        **{name: 1.0 for name, pattern in _IN_ABSTRACT.items() if pattern.search(paper.abstract)},
        **{name: 1.0 for name, pattern in _IN_TITLE.items() if pattern.search(paper.title)},
        "team": math.log(min(team, 100)) / 2,
        "categories": min(len(paper.categories), 6) / 3,
        "title length": min(len(paper.title), 200) / 100,
        "abstract length": min(len(paper.abstract), 2000) / 1500,
    }


def places(ids: Iterable[PaperId]) -> dict[PaperId, dict[str, float]]:
    """How near each paper is to the end of the day's numbering, which is where papers sent at the deadline land.

    Among a handful of papers that says nothing.
    """
    latest_first = sorted(ids, reverse=True)
    reaches = _PLACES if len(latest_first) >= _FULL_LISTING else ()
    return {
        paper_id: {f"last {reach}": 2 * math.exp(-place / reach) for reach in reaches}
        for place, paper_id in enumerate(latest_first)
    }
