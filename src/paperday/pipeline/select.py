"""Gives a day's papers their domains and ranks, and freezes its picks."""

from paperday import selection
from paperday.console import say
from paperday.errors import SourceError
from paperday.llm.caller import Caller
from paperday.pipeline.work import Work, noted
from paperday.records import Day, Note

_NOTES = ("votes_unavailable", "rejudge_failed")


def select(work: Work, day: Day, caller: Caller | None) -> Day:
    papers = work.papers(day.members)
    votes: dict[str, int] = {}
    notes: list[Note] = []
    try:
        votes = work.arxiv.votes(day.date) if work.folder.config.votes else {}
    except SourceError as error:
        notes.append(Note(code="votes_unavailable", detail=str(error)))
    result = selection.triage(papers, work.folder, votes)
    if caller and not work.folder.sample:
        result = selection.rejudge(result, work.folder, caller, work.prompts)
    choice = selection.choose([paper for paper in result.papers if not paper.withdrawn], work.folder.config)
    for paper in result.papers:
        work.store.save(paper)
    for note in dict.fromkeys((*notes, *result.notes)):
        say(f"{day.date}: {note.code.replace('_', ' ')} ({note.detail}); selection went on without it.")
    kept = (paper.id for paper in papers if paper.analysis or paper.added)
    day = noted(day, *notes, *result.notes, cleared=_NOTES).but(
        selected=True, ranked=choice.ranked, picks=choice.picks, chosen=tuple(dict.fromkeys((*choice.chosen, *kept)))
    )
    work.store.save(day)
    if caller:
        caller.budget.forget("day")
    say(f"{day.date}: {len(day.members)} papers, {len(day.ranked)} relevant, {len(day.picks)} picked.")
    return day
