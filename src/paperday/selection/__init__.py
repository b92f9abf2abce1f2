"""Sorts a day's papers into domains, ranks them and picks the brief."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from paperday.config import Folder
from paperday.llm.request import Ask
from paperday.prompts import Prompts
from paperday.records import Note, Paper, Triage
from paperday.selection.choosing import Choice, choose
from paperday.selection.text import STOP_WORDS, Text, words

__all__ = ["Choice", "Selection", "choose", "rejudge", "triage"]

_CUES = {
    "llm": ("llm", "language model"),
    "agent": ("agent", "agentic"),
    "evaluation": ("benchmark", "evaluating"),
    "vlm": ("vlm", "mllm", "vision-language"),
}


@dataclass(frozen=True)
class Selection:
    papers: tuple[Paper, ...]
    notes: tuple[Note, ...] = ()


def triage(papers: Sequence[Paper], folder: Folder, votes: Mapping[str, int] | None = None) -> Selection:
    """A first version, by keywords."""
    found = {}
    for paper in papers:
        text, hits = Text.of(paper), {}
        for key, domain in folder.config.domains.items():
            cues = {*_CUES.get(key, ()), *domain.keywords, *words(domain.description)} - STOP_WORDS
            hits[key] = sum(text.count(cue) + text.in_title(cue) for cue in cues)
        keys = tuple(key for key in hits if hits[key] > 1)
        found[paper.id] = Triage(domains=keys, score=sum(hits.values()), reason=", ".join(keys) or "-")
    order = sorted((i for i in found if found[i].domains), key=lambda i: (-found[i].score, i))
    for rank, paper_id in enumerate(order, 1):
        tier = 1 if rank > folder.config.brief_size else 3 if rank < 4 else 2
        found[paper_id] = found[paper_id].but(rank=rank, tier=tier)
    return Selection(tuple(paper.but(triage=found[paper.id]) for paper in papers))


def rejudge(selection: Selection, folder: Folder, ask: Ask, prompts: Prompts) -> Selection:
    """Not written yet: the local result stands."""
    return selection
