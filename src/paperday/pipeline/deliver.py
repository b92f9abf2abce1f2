"""Sends the brief, and any failure, to the chat rooms and mailboxes in `PAPERDAY_NOTIFY`."""

import datetime as dt
import hashlib
import os
from typing import TYPE_CHECKING

from paperday.console import say
from paperday.errors import UsageError
from paperday.pipeline.work import Work
from paperday.site.messages import brief_message, failure_message

if TYPE_CHECKING:
    import apprise

REMEMBERED = 60


def destinations() -> dict[str, "apprise.Apprise"]:
    """The destinations by a short hash. Their addresses hold secrets, so they are never stored or shown."""
    urls = os.environ.get("PAPERDAY_NOTIFY", "").split()
    if not urls:
        return {}
    import apprise

    found = {}
    for number, url in enumerate(urls, 1):
        destination = apprise.Apprise()
        if not destination.add(url):
            raise UsageError(
                f'Address {number} in PAPERDAY_NOTIFY is not one that apprise knows, like "feishu://TOKEN".'
            )
        found[hashlib.sha256(url.encode()).hexdigest()[:8]] = destination
    return found


def deliver(work: Work) -> None:
    """Each destination gets a day's brief once, and at most one report of failure a day."""
    targets = destinations()
    if not targets:
        return
    messages = {}
    day = next(map(work.day, work.store.dates()[-1:]), None)
    if day and day.brief:
        day = work.folder.edits.day(day)
        picks = [work.folder.edits.paper(paper) for paper in work.papers(day.picks) if not paper.withdrawn]
        messages[f"brief {day.date}"] = brief_message(work.folder, day, picks)
    if work.problems:
        # When arXiv is down its date stands still, and the owner should still hear each day.
        today = work.announced_today or dt.datetime.now(dt.UTC).date()
        messages[f"failure {today}"] = failure_message(work.folder, work.problems)
    for subject, (title, body) in messages.items():
        for number, (name, destination) in enumerate(targets.items(), 1):
            delivered = work.store.status().delivered
            if f"{subject} {name}" in delivered:
                continue
            if destination.notify(body=body, title=title, body_format="text"):
                work.update_status(delivered=(*delivered, f"{subject} {name}")[-REMEMBERED:])
                say(f"Sent the {subject} to address {number}.")
            else:
                work.problem(f"The {subject} could not be sent to address {number} in PAPERDAY_NOTIFY.")
                work.record_outcome()
