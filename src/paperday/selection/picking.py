"""Picks a varied brief, and gives every relevant paper its rank and tier."""

import math
from collections.abc import Sequence

from paperday.config import Config
from paperday.records import PaperId
from paperday.selection.assessment import Assessment

# Cosines of topics, and the share of words in common.
_RELATED, _SAME_TOPIC, _SAME_WORDS = 0.65, 0.95, 0.45
_REPETITION_COST = 4.0
_CLEAR_FIT = 0.5


def standings(assessments: Sequence[Assessment], config: Config) -> dict[PaperId, tuple[int, int]]:
    """Rank and tier. The picks rank first; their best third has three stars and the rest two."""
    relevant = sorted((a for a in assessments if a.domains), key=lambda a: (-a.score, a.paper.id))
    picked = {pick.paper.id for pick in _picks([a for a in relevant if not a.paper.withdrawn], config)}
    order = sorted((a.paper.id for a in relevant), key=lambda paper_id: paper_id not in picked)
    return {
        paper_id: (rank, 1 + (rank <= len(picked)) + (rank <= math.ceil(len(picked) / 3)))
        for rank, paper_id in enumerate(order, 1)
    }


def _picks(candidates: list[Assessment], config: Config) -> list[Assessment]:
    """Takes the best in turn, counting against a paper its likeness to those already taken.

    The last places are kept for domains that have a clear member and no pick yet.
    """
    picks: list[Assessment] = []
    likeness = dict.fromkeys((a.paper.id for a in candidates), _RELATED)
    while candidates and len(picks) < config.brief_size:
        owed = {key for a in candidates for key in _clear_domains(a)} - {key for a in picks for key in a.domains}
        crowded = picks and len(owed) >= config.brief_size - len(picks)
        eligible = [a for a in candidates if owed & _clear_domains(a)] if crowded else candidates
        pick = max(eligible, key=lambda a: a.score - _REPETITION_COST * likeness[a.paper.id])
        picks.append(pick)
        candidates = [a for a in candidates if a is not pick and not _near_duplicates(a, pick)]
        for a in candidates:
            likeness[a.paper.id] = max(likeness[a.paper.id], _cosine(a, pick))
    return picks


def _clear_domains(assessment: Assessment) -> set[str]:
    return {key for key in assessment.domains if assessment.model or assessment.fits[key].odds >= _CLEAR_FIT}


def _cosine(one: Assessment, other: Assessment) -> float:
    return float(one.reading.topic @ other.reading.topic)


def _near_duplicates(one: Assessment, other: Assessment) -> bool:
    ours, theirs = one.reading.words.keys(), other.reading.words.keys()
    same_words = len(ours & theirs) > _SAME_WORDS * len(ours | theirs)
    return same_words or _cosine(one, other) > _SAME_TOPIC or one.reading.text.title == other.reading.text.title
