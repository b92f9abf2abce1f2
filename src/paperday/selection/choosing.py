"""Which of a day's papers go into the brief, and which are analysed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from paperday.config import Config
from paperday.records import Paper, PaperId


@dataclass(frozen=True)
class Choice:
    """Ids, as in `records.Day`."""

    ranked: tuple[PaperId, ...]
    picks: tuple[PaperId, ...]
    chosen: tuple[PaperId, ...]


def choose(papers: Sequence[Paper], config: Config) -> Choice:
    """Reads the picks off the triaged papers' tiers, and fills each domain's quota in rank order.

    A pick is always analysed, even past a quota, because the brief is written from the analyses.
    """
    relevant = {paper.id: paper.triage for paper in papers if paper.triage and paper.triage.rank}
    ranked = sorted(relevant, key=lambda paper_id: (relevant[paper_id].rank, paper_id))
    picks = [paper_id for paper_id in ranked if (relevant[paper_id].tier or 1) > 1][: config.brief_size]
    chosen = list(picks)
    used = Counter(key for paper_id in picks for key in relevant[paper_id].domains)
    for paper_id in ranked:
        keys = [key for key in relevant[paper_id].domains if key in config.domains]
        if keys and paper_id not in picks and all(used[key] < config.domains[key].quota for key in keys):
            chosen.append(paper_id)
            used.update(keys)
    return Choice(tuple(ranked), tuple(picks), tuple(chosen))
