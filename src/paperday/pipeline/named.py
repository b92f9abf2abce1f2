"""Papers that the owner names: in `add`, in `redo`, or in `edits.yml`."""

import datetime as dt
from collections.abc import Sequence

from paperday import selection
from paperday.console import say
from paperday.errors import SourceError, UsageError
from paperday.pipeline.analyse import Analyst, needs_work
from paperday.pipeline.days import caller_for, close, reopen
from paperday.pipeline.work import Work
from paperday.records import Day, Paper, PaperId


def add(work: Work, ids: Sequence[PaperId]) -> None:
    """Analyse papers now. One that no stored day announced joins today, until its own day is collected."""
    if unknown := [paper_id for paper_id in ids if not work.store.has(paper_id)]:
        try:
            work.announced_today = work.arxiv.today()
        except SourceError as error:
            say(f"OAI-PMH did not give today's date ({error}), so the papers are filed under {work.today}.")
        found, missing = work.arxiv.look_up(unknown, work.today)
        for message in missing:
            work.problem(message)
        for paper in selection.triage(found, work.folder).papers:
            triage = paper.triage and paper.triage.but(rank=None, tier=None)
            work.store.save(paper.but(added=True, triage=triage))
    for paper in work.papers(tuple(filter(work.store.has, ids))):
        if paper.analysis and not needs_work(paper, bool(work.models)):
            say(f'{paper.id} is already analysed. "paperday redo {paper.id}" pays for it again.')
        else:
            _analyse_now(work, paper)


def redo(work: Work, ids: Sequence[PaperId]) -> None:
    """Analyse stored papers again, in their latest versions."""
    if unknown := [paper_id for paper_id in ids if not work.store.has(paper_id)]:
        raise UsageError(f'{", ".join(unknown)} is not stored. Use "paperday add" for a new paper.')
    for paper in work.papers(tuple(ids)):
        if paper.withdrawn:
            work.problem(f"{paper.id} is withdrawn, so there is no newer text to read.")
        elif not work.models and paper.analysis and paper.analysis.provenance.model:
            work.problem(f"{paper.id} is left as it is: no model is set up, and excerpts would replace its analysis.")
        elif latest := _latest(work, paper):
            _analyse_now(work, latest.but(failure=None))


def apply_edits(work: Work) -> None:
    """Open the days of newly pinned papers, and point out edits that have no effect."""
    for paper_id, edit in work.folder.edits.root.items():
        if not work.store.has(paper_id):
            say(f"edits.yml: {paper_id} is not stored, so its entry has no effect.")
        elif paper := work.paper(paper_id):
            if edit.pin and not edit.hide and not paper.analysis:
                reopen(work, paper.date)
            texts = [statement.text for statement in paper.analysis.statements()] if paper.analysis else []
            for correction in edit.corrections:
                if not any(correction.find in text for text in texts):
                    say(f'edits.yml: no statement about {paper_id} holds "{correction.find}".')


def _latest(work: Work, paper: Paper) -> Paper | None:
    if paper.latest_version == paper.version:
        return paper
    found, missing = work.arxiv.look_up([paper.id], paper.date)
    for message in missing:
        work.problem(message)
    fields = ("version", "title", "authors", "abstract", "categories")
    return next((paper.but(**{name: getattr(new, name) for name in fields}) for new in found), None)


def _analyse_now(work: Work, paper: Paper) -> None:
    day = _day_of(work, paper.date)
    if not day:
        return
    members = tuple(sorted({*day.members, paper.id}))
    work.store.save(day.but(members=members, chosen=tuple(dict.fromkeys((*day.chosen, paper.id)))))
    reopen(work, day.date)
    day = work.store.day(day.date)
    Analyst(work, day, caller_for(work, day)).redo([paper])
    close(work, day)
    failure = work.store.paper(paper.id).failure
    if failure and failure.reason == "budget":
        work.problem(f"{paper.id} does not fit in the budget of {day.date} ({failure.detail}). Raise budget_usd.")


def _day_of(work: Work, date: dt.date) -> Day | None:
    return work.day(date) if work.store.has_day(date) else Day(date=date, source="added", selected=True)
