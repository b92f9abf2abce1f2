"""Takes each open day through its stages, within its budget, and closes it when nothing is left to do."""

import datetime as dt
from collections.abc import Sequence

from paperday.console import say
from paperday.errors import DamagedRecord
from paperday.llm.budget import Budget
from paperday.llm.caller import Caller
from paperday.llm.request import ModelFailure
from paperday.pipeline.analyse import Analyst
from paperday.pipeline.ledger import PENDING, account, will_retry
from paperday.pipeline.select import select
from paperday.pipeline.work import OWED_FOR, Work
from paperday.records import Day, Paper


def advance(work: Work, dates: Sequence[dt.date], *, analyse: bool = True, max_usd: float | None = None) -> None:
    """Newest first, so that today's brief is out even if the deadline cuts a catch-up short."""
    for date in sorted(dates, reverse=True):
        day = work.day(date)
        if not day:
            if not work.store.has_day(date):
                work.done_with(date)
            continue
        work.keep_open(date)
        if work.out_of_time():
            say(f"{date}: the run's deadline has passed, so this day is left to the next run.")
            continue
        try:
            _advance_day(work, day, analyse, None if max_usd is None else max_usd / len(dates))
        except DamagedRecord as error:
            work.problem(str(error))


def reopen(work: Work, date: dt.date, allowance: float | None = None) -> None:
    """Give a day that the owner asked for a fresh term, and optionally a share of `--max-usd`."""
    if day := work.day(date):
        work.keep_open(date)
        cap = day.cap_usd
        if allowance is not None:  # Repeating an unfinished back-fill must not grant its allowance a second time.
            cap = round(work.store.journal(date).usage.usd + allowance if cap is None else max(cap, allowance), 6)
        term = work.today + OWED_FOR
        work.store.save(day.but(owed_until=None if term <= date + OWED_FOR else term, cap_usd=cap))


def caller_for(work: Work, day: Day, allowance: float | None = None) -> Caller | None:
    if not work.models:
        return None
    journal = work.store.journal(day.date)
    caps = [work.folder.config.budget_usd, day.cap_usd, None if allowance is None else journal.usage.usd + allowance]
    budget = Budget(journal, min(cap for cap in caps if cap is not None), work.store.save)
    return Caller(work.models, budget, work.out_of_time)


def close(work: Work, day: Day) -> None:
    """Bring the day's ledger up to date, and take it off the open list if nothing more will be tried."""
    shown, journal = work.folder.edits.day(day), work.store.journal(day.date)
    papers = work.papers(day.members)
    if work.expired(day):
        papers = [_expire(work, paper) for paper in papers]
    ledger = account(shown, papers, journal.usage)
    retrying = any(paper.failure and will_retry(paper.failure) and paper.id in shown.chosen for paper in papers)
    brief_owed = any(note.code == "brief_failed" for note in day.notes) and not work.expired(day)
    unfinished = retrying or brief_owed or {"waiting", "damaged"} & set(ledger.reasons)
    # A paper that was pinned keeps its page when the pin is removed.
    chosen = tuple(dict.fromkeys((*day.chosen, *(paper.id for paper in papers if paper.analysis))))
    work.store.save(day.but(chosen=chosen, ledger=ledger, cap_usd=day.cap_usd if unfinished else None))
    if unfinished:
        work.keep_open(day.date)
        return
    if any(call.reply for call in journal.calls):
        work.store.save(journal.but(calls=tuple(call.but(reply=None) for call in journal.calls)))
    work.done_with(day.date)


def _advance_day(work: Work, day: Day, analyse: bool, allowance: float | None) -> None:
    # A batch is already paid for, so its results are taken however late the run comes.
    batched = any(call.outcome == "batched" for call in work.store.journal(day.date).calls)
    caller = caller_for(work, day, allowance) if batched or not work.expired(day) else None
    if work.models and not caller and not day.selected:
        say(f'{day.date} is over a week old and gets excerpts. "paperday run --date {day.date}" pays for analyses.')
    if not day.selected:
        day = select(work, day, caller)
    if analyse:
        try:
            if caller:
                caller.collect_batches()
            day = Analyst(work, day, caller).finish_day()
            if caller:
                caller.submit_batch()
        except ModelFailure as failure:
            work.problem(f"{day.date}: the message batch could not be sent or collected ({failure}).")
    close(work, day)


def _expire(work: Work, paper: Paper) -> Paper:
    failure = paper.failure
    if not failure or not will_retry(failure) or failure.reason == "batched":
        return paper
    cause = failure.reason if failure.reason in PENDING else f"{failure.reason}: {failure.detail}"
    paper = paper.but(failure=failure.but(reason="expired", detail=cause))
    work.store.save(paper)
    return paper
