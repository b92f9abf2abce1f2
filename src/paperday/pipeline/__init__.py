"""The run: collect, select, analyse, build, deliver."""

import datetime as dt
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from paperday import site
from paperday.config import Folder
from paperday.console import say
from paperday.errors import DamagedRecord, PaperdayError, UsageError
from paperday.llm.models import connect
from paperday.pipeline.announcements import weekdays
from paperday.pipeline.collect import back_fill, collect
from paperday.pipeline.days import advance, reopen
from paperday.pipeline.deliver import deliver, destinations
from paperday.pipeline.named import apply_edits
from paperday.pipeline.work import Work
from paperday.prompts import Prompts
from paperday.sources import Arxiv
from paperday.span import Span
from paperday.store import Store

UNCAPPED_DAYS = 7


def prepare(folder: Folder) -> Work:
    """Everything that the owner could have got wrong is checked here, before anything is fetched or spent."""
    if any((folder.root / name).exists() for name in ("mkdocs.yml", "docs", "templates")):
        site.validate(folder)
    destinations()
    return Work(folder, Store(folder.root), Arxiv.from_environment(), connect(folder.config.llm), Prompts(folder))


def run(work: Work, span: Span, *, fetch: bool = True, analyse: bool = True, build: bool = True) -> None:
    with publishing(work, build=build, send=analyse and not span.first):
        dates = days_to_work_on(work, span, fetch)
        advance(work, dates, analyse=analyse, max_usd=None if span.first else span.max_usd)


def days_to_work_on(work: Work, span: Span, fetch: bool) -> list[dt.date]:
    if not span.first:
        if fetch:
            collect(work)
        apply_edits(work)
        # The latest day is always looked at, so that a key added today applies to today.
        return sorted({*work.store.status().open_days, *work.store.dates()[-1:]})
    _require_cap(work, span, span.first)
    if fetch:
        dates = back_fill(work, span.first, span.last)
    else:
        dates = work.stored_between(span.first, span.last)
        if not dates:
            raise UsageError('No such day is stored. "paperday fetch" with the same dates collects them.')
    for date in dates:
        reopen(work, date, None if span.max_usd is None else span.max_usd / len(dates))
    return dates


@contextmanager
def publishing(work: Work, *, build: bool, send: bool = False) -> Iterator[None]:
    """Hold the lock around some work, then record, build and send whatever could be saved."""
    with work.store.locked():
        try:
            yield
        except DamagedRecord as error:
            work.problem(str(error))
        _attempt(work, Work.record_outcome)
        if build:
            _attempt(work, _build)
        if send:
            _attempt(work, deliver)


def _attempt(work: Work, step: Callable[[Work], None]) -> None:
    try:
        step(work)
    except PaperdayError as error:
        work.problem(str(error))


def _build(work: Work) -> None:
    for problem in site.build(work.folder).problems:
        work.problem(problem)
    say(f"Built {work.folder.root / 'site'}.")


def _require_cap(work: Work, span: Span, first: dt.date) -> None:
    paid = work.models and any(price.input or price.output for price in work.models.prices.values())
    if not paid or span.max_usd is not None:
        return
    days = len(weekdays(first, span.last or work.arxiv.today()))
    if days > UNCAPPED_DAYS:
        most = days * work.folder.config.budget_usd
        raise UsageError(
            f"Back-filling {days} days could cost up to ${most:.2f}. Say how much you allow with --max-usd; "
            "--dry-run estimates the cost, and llm.batch halves it."
        )
