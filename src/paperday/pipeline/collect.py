"""Finds out what arXiv announced: today from the feed, and whatever that cannot give from OAI-PMH."""

import datetime as dt
from collections.abc import Sequence

from paperday.console import say
from paperday.errors import SourceError, UsageError
from paperday.pipeline.announcements import DAY, MODERATION, announced_on, by_day, is_weekday, weekdays
from paperday.pipeline.filing import file_day, file_revisions, is_settled, stored
from paperday.pipeline.work import Work, noted
from paperday.records import Note
from paperday.sources import Feed, Listing

LOOK_BACK = 6 * DAY
"""How far a first run on a quiet day looks for the last announcement."""
RECENT = 14 * DAY
"""A first daily run carries on from back-filled days only if they are this recent."""
_DOUBTS = {
    "feed_failed": "the feed failed",
    "feed_empty": "the feed is empty",
    "feed_stale": "the feed repeats an earlier day",
    "feed_capped": "the feed is cut at its cap",
}


def collect(work: Work) -> None:
    """Store today and every day missed since the last run. A day that cannot be had stays owed."""
    feed: Feed | SourceError
    try:
        feed = work.arxiv.feed(work.folder.config.categories)
        work.announced_today = feed.date
    except SourceError as error:
        feed = error
        say(f"The feed failed ({error}). Asking OAI-PMH instead.")
        try:
            work.announced_today = work.arxiv.today()
        except SourceError as second:
            _owe(work, _first_owed(work), f"the feed failed ({error}), and so did OAI-PMH ({second})")
            return
    _Morning(work, feed).collect()


def back_fill(work: Work, first: dt.date, last: dt.date | None) -> list[dt.date]:
    """Store past days, and return those of them that had papers."""
    categories = work.folder.config.categories
    if not last or not all(is_settled(work, date) for date in weekdays(first, last)):
        try:
            harvest = work.arxiv.harvest(categories, first, lambda one: announced_on(one) <= (last or dt.date.max))
        except SourceError as error:
            work.problem(f"The days from {first} could not be collected ({error}). Run the same command again later.")
            return work.stored_between(first, last)
        work.announced_today = harvest.today
        if first > harvest.today:
            raise UsageError(f"{first} is in the future: at arXiv it is {harvest.today}.")
        for date, listings in by_day(harvest.listings, first, last or harvest.today, _slack(work, first)).items():
            if not is_settled(work, date):
                file_day(work, date, listings, "oai")
    dates = work.stored_between(first, last)
    if not dates:
        say(f"arXiv announced nothing {f'on {first}' if first == last else 'on those days'}.")
    return dates


class _Morning:
    """One daily collection, once today's date is known."""

    def __init__(self, work: Work, feed: Feed | SourceError) -> None:
        self.work, self.today = work, work.today
        self.feed = feed if isinstance(feed, Feed) else None
        self.fresh = [listing for listing in self.feed.listings if not listing.revised] if self.feed else []
        if not is_weekday(self.today):  # Nothing is announced at weekends, so such a feed is left over from Friday.
            self.fresh = []
        self.doubt = self._doubt() if self.feed else Note(code="feed_failed", detail=str(feed))
        """Why the feed may not be the whole of today."""
        self.failure: SourceError | None = None
        """Why OAI-PMH could not help."""
        self.first = min(_first_owed(work), self.today)
        self.starting = self.first == self.today and not _latest_recent_day(work)

    def collect(self) -> None:
        work, today = self.work, self.today
        if not work.store.status().collected_through:  # From here on, a crash cannot lose today.
            work.update_status(collected_through=self.first - DAY)
        if self.starting and not self.fresh:
            self.first = today - LOOK_BACK
        earlier = weekdays(self.first, today - DAY)
        missed = [date for date in earlier if not is_settled(work, date)]
        # With nothing stored, a stale feed cannot be told from its ids, so OAI-PMH gives a second opinion.
        unsure = is_weekday(today) and not is_settled(work, today) and (self.doubt or self.starting)
        harvested = self._harvest() if earlier or unsure or self._has_revisions_to_look_up() else ()
        self._file_harvest(harvested)
        self._file_feed(provisional=bool(self.failure and (self.doubt or missed)))
        file_revisions(work, (*(self.feed.listings if self.feed else ()), *harvested))
        if self.failure and missed:
            _owe(work, today if self.starting else missed[0], f"OAI-PMH failed for the missed days ({self.failure})")
        else:
            self._conclude(confirmed=bool(harvested) or not (earlier or self.failure) or self.starting)

    def _doubt(self) -> Note | None:
        if self.feed and self.feed.capped:
            return Note(code="feed_capped")
        if not self.fresh:
            return Note(code="feed_empty")
        # The feed's date is the day it was rendered, so only the ids can show that it is stale.
        known = [paper for listing in self.fresh if (paper := stored(self.work, listing)) and not paper.added]
        repeated = {paper.id for paper in known if paper.date < self.today}
        stale = len(repeated) == len(self.fresh) or any(
            not one.cross and one.paper.id in repeated for one in self.fresh
        )
        return Note(code="feed_stale") if stale else None

    def _has_revisions_to_look_up(self) -> bool:
        day = self.work.day(self.today)
        if day and any(note.code == "oai_failed" for note in day.notes):
            return True
        revised = (listing for listing in (self.feed.listings if self.feed else ()) if listing.revised)
        return any((paper := stored(self.work, one)) and one.paper.version > paper.latest_version for one in revised)

    def _harvest(self) -> Sequence[Listing]:
        current = self.fresh if self.doubt in (None, Note(code="feed_capped")) else []
        in_feed = {name for listing in current for name in listing.paper.categories}
        try:
            return self.work.arxiv.harvest(self.work.folder.config.categories, self.first, expected=in_feed).listings
        except SourceError as error:
            self.failure = error
            return ()

    def _file_harvest(self, listings: Sequence[Listing]) -> None:
        work, today = self.work, self.today
        days = by_day(listings, self.first, today, _slack(work, self.first))
        for date in sorted(days)[-1:] if self.starting else sorted(days):
            if date < today and not is_settled(work, date):
                file_day(work, date, days[date], "oai")
        todays = {listing.paper.id for listing in days.get(today, ())}
        if self.starting and todays and self.fresh and not any(one.paper.id in todays for one in self.fresh):
            self.doubt, self.fresh = Note(code="feed_stale"), []
        self.doubt = self.doubt or self._doubt()  # The missed days may show the feed to be stale.
        if self.doubt and todays and not is_settled(work, today):
            file_day(work, today, [*self.fresh, *days[today]], "oai", [self.doubt])

    def _file_feed(self, provisional: bool) -> None:
        work, today = self.work, self.today
        settled = is_settled(work, today)
        if not (settled and self.doubt):
            notes = [self.doubt] if self.doubt else []
            file_day(work, today, self.fresh, "feed", notes, provisional and not settled)
        if day := work.day(today):
            if self.feed and self.doubt in (None, Note(code="feed_capped")):
                revised = (one.paper.id for one in self.feed.listings if one.revised)
                day = day.but(other_revisions=sum(not work.store.has(paper_id) for paper_id in revised))
            if self.failure and not self.starting:
                day = noted(day, Note(code="oai_failed", detail=str(self.failure)))
            work.store.save(day)

    def _conclude(self, confirmed: bool) -> None:
        """Record how far the archive is known to be whole. Unless `confirmed`, the next run asks OAI-PMH again."""
        work, today = self.work, self.today
        quiet = not is_settled(work, today)
        # Only an empty feed that OAI-PMH agrees with makes a weekday a holiday.
        if quiet and is_weekday(today) and (self.failure or self.doubt != Note(code="feed_empty")):
            feed = _DOUBTS[self.doubt.code] if self.doubt else "the feed has nothing new"
            oai = f"OAI-PMH failed ({self.failure})" if self.failure else "OAI-PMH lists nothing for today yet"
            _owe(work, today, f"{feed}, and {oai}")
            return
        if quiet:
            say(f"arXiv announced nothing on {today}.")
        if self.failure and not self.starting:
            say(f"OAI-PMH failed ({self.failure}), so withdrawals are looked up in a later run.")
        status = work.store.status()
        # A quiet weekday is asked about once more, in case its papers were only late.
        whole = today - DAY if quiet and is_weekday(today) else today
        through = max(whole if confirmed else dt.date.min, status.collected_through or whole)
        work.update_status(checked=max(today, status.checked or today), owed_since=None, collected_through=through)


def _slack(work: Work, first: dt.date) -> dt.timedelta:
    """How far back from a day all announcements are stored. A paper estimated there and not stored came later."""
    slack = 0 * DAY
    while slack < MODERATION and (not is_weekday(date := first - slack - DAY) or is_settled(work, date)):
        slack += DAY
    return slack


def _latest_recent_day(work: Work) -> dt.date | None:
    recent = work.stored_between(work.today - RECENT, work.today)
    return next((date for date in reversed(recent) if is_settled(work, date)), None)


def _first_owed(work: Work) -> dt.date:
    status = work.store.status()
    whole = status.collected_through or _latest_recent_day(work)
    return whole + DAY if whole else status.owed_since or work.today


def _owe(work: Work, since: dt.date, cause: str) -> None:
    work.update_status(owed_since=since)
    work.problem(f"Could not collect arXiv's announcements: {cause}. They stay owed, and the next run tries again.")
