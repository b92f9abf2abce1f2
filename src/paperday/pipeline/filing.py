"""Puts listings into the store: each paper once, on its own day, and later versions as revisions."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import Literal

from paperday.pipeline.work import Work, noted
from paperday.records import Day, Ledger, Note, Paper, Revision, RevisionNotice
from paperday.sources import Listing


def stored(work: Work, listing: Listing) -> Paper | None:
    return work.paper(listing.paper.id) if work.store.has(listing.paper.id) else None


def is_settled(work: Work, date: dt.date) -> bool:
    """Whether a day's members are final. A damaged day counts as final, so that it is not written over."""
    if not work.store.has_day(date):
        return False
    day = work.day(date)
    return not day or (day.source != "added" and not day.provisional)


def file_day(
    work: Work,
    date: dt.date,
    listings: Sequence[Listing],
    source: Literal["feed", "oai"],
    notes: Sequence[Note] = (),
    provisional: bool = False,
) -> None:
    """Store a day's first announcements. Papers are saved first, so a crash leaves no day with missing members."""
    before = work.day(date)
    if work.store.has_day(date) and not before:
        return
    members = set(before.members if before else ())
    for listing in listings:
        paper_id, known = listing.paper.id, stored(work, listing)
        if not work.store.has(paper_id):
            work.store.save(listing.paper.but(date=date))
        elif known and (known.date != date or known.added):
            if not (known.added or _was_misdated(work, known, listing, source)):
                continue
            _remove_from_its_day(work, known)
            work.store.save(known.but(date=date, added=False, licence=listing.paper.licence))
        elif not known:
            continue  # Its record is damaged, so its day is unknown.
        members.add(paper_id)
    if not members:
        return
    day = noted(before or Day(date=date, source=source), *notes, cleared=() if provisional else ("oai_failed",))
    day = day.but(source=source if day.source == "added" else day.source, provisional=provisional)
    if members != set(day.members):
        work.keep_open(date)
        day = _to_select(day, members)
    work.store.save(day)


def file_revisions(work: Work, listings: Iterable[Listing]) -> None:
    """Record the later versions of stored papers, on the papers and on the days that announced them."""
    for listing in listings:
        paper, latest = listing.revised and stored(work, listing), listing.paper
        if not paper or latest.version < paper.latest_version:
            continue
        if latest.version > paper.latest_version:
            paper = paper.but(revisions=(*paper.revisions, Revision(version=latest.version, date=latest.date)))
        if listing.submitted:  # Only OAI-PMH, which gives this date, can tell a withdrawal from a revision.
            paper = paper.but(withdrawn=latest.withdrawn)
        if paper.revisions and (day := work.day(paper.revisions[-1].date)):
            notice = RevisionNotice(id=paper.id, version=latest.version, withdrawn=paper.withdrawn)
            notices = {known.id: known for known in day.revisions} | {paper.id: notice}
            work.store.save(day.but(revisions=tuple(notices[key] for key in sorted(notices))))
        work.store.save(paper)


def _was_misdated(work: Work, paper: Paper, listing: Listing, source: str) -> bool:
    """OAI-PMH overrules a feed that was taken on trust."""
    if source != "oai" or listing.revised or listing.paper.date > paper.date:
        return False
    day = work.day(paper.date)
    return bool(day and day.provisional)


def _remove_from_its_day(work: Work, paper: Paper) -> None:
    day = work.day(paper.date)
    if day and day.members == (paper.id,):
        work.store.remove_day(day.date)
    elif day and paper.id in day.members:
        work.keep_open(day.date)
        work.store.save(_to_select(day, set(day.members) - {paper.id}))


def _to_select(day: Day, members: set[str]) -> Day:
    """A day whose members changed is selected again. What was chosen stays chosen, as it may be paid for."""

    def kept(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(paper_id for paper_id in ids if paper_id in members)

    return day.but(
        members=tuple(sorted(members)),
        selected=False,
        ranked=kept(day.ranked),
        picks=kept(day.picks),
        chosen=kept(day.chosen),
        ledger=Ledger(pending=len(members), reasons={"waiting": len(members)}, usage=day.ledger.usage),
    )
