"""arXiv's calendar: on which day a listing was announced. No I/O."""

import datetime as dt
from collections.abc import Iterable
from zoneinfo import ZoneInfo

from paperday.sources import Listing

DAY = dt.timedelta(days=1)
MODERATION = 3 * DAY
"""How much later than its submission implies a paper may still be announced."""
_CUT_OFF_HOUR = 14


def is_weekday(date: dt.date) -> bool:
    return date.weekday() < 5


def weekdays(first: dt.date, last: dt.date) -> list[dt.date]:
    return [date for n in range((last - first).days + 1) if is_weekday(date := first + n * DAY)]


def earliest_announcement(submitted: dt.datetime) -> dt.date:
    """The feed day that follows the first weekday cut-off after a submission."""
    eastern = submitted.astimezone(ZoneInfo("America/New_York"))
    cut_off = _weekday_from(eastern.date() + (DAY if eastern.hour >= _CUT_OFF_HOUR else dt.timedelta()))
    return _weekday_from(cut_off + DAY)


def announced_on(listing: Listing) -> dt.date:
    """An untouched OAI-PMH record bears its day. For a changed one, the day can only be estimated."""
    untouched = not listing.revised and is_weekday(listing.paper.date)
    return listing.paper.date if untouched or not listing.submitted else earliest_announcement(listing.submitted)


def by_day(
    listings: Iterable[Listing], first: dt.date, last: dt.date, slack: dt.timedelta
) -> dict[dt.date, list[Listing]]:
    """The harvested listings that were first announced within some days, each under its day.

    `slack` also takes in changed records that are estimated up to that much earlier.
    """
    dated = [(announced_on(listing), listing) for listing in listings]
    certain = sorted({date for date, listing in dated if date == listing.paper.date and first <= date <= last})
    days: dict[dt.date, list[Listing]] = {date: [] for date in certain}
    for date, listing in dated:
        # An estimate may fall on a holiday, so it goes to the next day that is known to have had papers.
        day = next((known for known in certain if known >= date), None)
        if day and date >= first - slack:
            days[day].append(listing)
    return days


def _weekday_from(date: dt.date) -> dt.date:
    return date if is_weekday(date) else date + (7 - date.weekday()) * DAY
