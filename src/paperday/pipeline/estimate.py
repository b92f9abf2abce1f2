"""`run --dry-run`: the work that a run would do and its likely cost. Nothing is saved or spent."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from paperday.llm.models import Models
from paperday.llm.prices import Tokens
from paperday.pipeline import days_to_work_on
from paperday.pipeline.analyse import needs_work
from paperday.pipeline.select import select
from paperday.pipeline.work import Work
from paperday.records import Day, Journal, Paper, PaperId, Status
from paperday.span import Span
from paperday.store import Store

# Typical sizes; scripts/measure_cost.py measures them, and docs/figures.md gives the method.
ANALYSIS = Tokens(fresh=19_400, output=11_300)
CHECKS = Tokens(fresh=19_400, output=2_700)
BRIEF = Tokens(fresh=15_000, output=3_000)
TRIAGE = Tokens(fresh=26_400, output=13_100)


def estimate(work: Work, span: Span) -> Iterator[str]:
    """A line for each day, then the total."""
    scratch = replace(work, store=_ScratchStore(work.folder.root), models=None, problems=work.problems)
    total, config = 0.0, work.folder.config
    for date in days_to_work_on(scratch, span, fetch=True):
        if not (stored := scratch.day(date)):
            continue
        day = work.folder.edits.day(stored if stored.selected else select(scratch, stored, None))
        paid = work.models if not scratch.expired(day) else None
        todo = [paper.id for paper in scratch.papers(day.chosen) if needs_work(paper, bool(paid))]
        picks = sum(paper_id in day.picks for paper_id in todo)
        usd = day_cost(paid, picks, len(todo) - picks, triage=not stored.selected) if paid else 0.0
        left = max(0.0, config.budget_usd - scratch.store.journal(date).usage.usd)
        total += min(usd, left)
        over = f", of which the budget allows ${left:.2f}" if usd > left else ""
        yield f"{date}: {len(day.members)} papers, {len(todo)} to analyse ({picks} picks), about ${usd:.2f}{over}"
    models = " and ".join(dict.fromkeys((work.models.strong, work.models.cheap))) if work.models else "no model"
    total = total if span.max_usd is None else min(total, span.max_usd)
    yield f"Estimated cost: ${total:.2f}, with {models}. Nothing was saved or spent."


def day_cost(models: Models, picks: int, others: int, triage: bool = True) -> float:
    cheap, strong = models.prices[models.cheap], models.prices[models.strong]
    return (
        picks * strong.of(ANALYSIS, models.batch).usd
        + others * cheap.of(ANALYSIS, models.batch).usd
        + (picks + others) * cheap.of(CHECKS).usd
        + (strong.of(BRIEF).usd + cheap.of(BRIEF).usd if picks else 0)
        + (cheap.of(TRIAGE).usd if triage else 0)
    )


class _ScratchStore(Store):
    """Reads the real data and keeps its own changes in memory."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._papers: dict[PaperId, Paper] = {}
        self._days: dict[dt.date, Day | None] = {}
        self._status: Status | None = None

    def has(self, paper_id: PaperId) -> bool:
        return paper_id in self._papers or super().has(paper_id)

    def paper(self, paper_id: PaperId) -> Paper:
        return self._papers.get(paper_id) or super().paper(paper_id)

    def dates(self) -> list[dt.date]:
        return sorted(filter(self.has_day, {*super().dates(), *self._days}))

    def has_day(self, date: dt.date) -> bool:
        return bool(self._days[date]) if date in self._days else super().has_day(date)

    def day(self, date: dt.date) -> Day:
        return self._days.get(date) or super().day(date)

    def status(self) -> Status:
        return self._status or super().status()

    def remove_day(self, date: dt.date) -> None:
        self._days[date] = None

    def save(self, record: Paper | Day | Journal | Status) -> None:
        match record:
            case Paper():
                self._papers[record.id] = record
            case Day():
                self._days[record.date] = record
            case Status():
                self._status = record
