"""What every stage of a run is given."""

import datetime as dt
import time
from dataclasses import dataclass, field

from paperday.config import Folder
from paperday.console import say
from paperday.errors import DamagedRecord
from paperday.llm.models import Models
from paperday.prompts import Prompts
from paperday.records import Day, Note, Paper, PaperId
from paperday.sources import Arxiv
from paperday.store import Store

OWED_FOR = dt.timedelta(days=7)
"""How long an unfinished analysis is tried again."""


@dataclass
class Work:
    folder: Folder
    store: Store
    arxiv: Arxiv
    models: Models | None
    prompts: Prompts
    problems: list[str] = field(default_factory=list)
    """What the owner should hear of. Any makes the exit status 1."""
    announced_today: dt.date | None = None
    """arXiv's date, once one of its services has said it."""
    started: float = field(default_factory=time.monotonic)

    @property
    def today(self) -> dt.date:
        """arXiv's date as last heard. The runner's clock is used only when there is nothing else."""
        if not self.announced_today:
            heard = [*filter(None, [self.store.status().checked]), *self.store.dates()[-1:]]
            return max(heard, default=dt.datetime.now(dt.UTC).date())
        return self.announced_today

    def expired(self, day: Day) -> bool:
        return self.today > (day.owed_until or day.date + OWED_FOR)

    def out_of_time(self) -> bool:
        return time.monotonic() - self.started > self.folder.config.deadline_minutes * 60

    def problem(self, message: str) -> None:
        if message not in self.problems:
            self.problems.append(message)
            say(f"Problem: {message}")

    def paper(self, paper_id: PaperId) -> Paper | None:
        """A stored paper. A damaged one is reported, and left alone by every stage."""
        try:
            return self.store.paper(paper_id)
        except DamagedRecord as error:
            self.problem(str(error))
            return None

    def papers(self, ids: tuple[PaperId, ...]) -> list[Paper]:
        return list(filter(None, map(self.paper, ids)))

    def day(self, date: dt.date) -> Day | None:
        """A stored day, unless it is missing or damaged."""
        try:
            return self.store.day(date) if self.store.has_day(date) else None
        except DamagedRecord as error:
            self.problem(str(error))
            return None

    def stored_between(self, first: dt.date, last: dt.date | None) -> list[dt.date]:
        return [date for date in self.store.dates() if first <= date <= (last or date)]

    def record_outcome(self) -> None:
        status = self.store.status()
        quiet = status.checked is not None and not self.store.has_day(status.checked)
        outcome = "failed" if self.problems or status.owed_since else "quiet" if quiet else "ok"
        self.update_status(outcome=outcome, problems=tuple(self.problems[:20]))

    def update_status(self, **changes: object) -> None:
        self.store.save(self.store.status().but(**changes))

    def keep_open(self, *dates: dt.date) -> None:
        """Mark days as having work left. It is done before the work is created, so that a crash cannot hide it."""
        self.update_status(open_days=tuple(sorted({*self.store.status().open_days, *dates})))

    def done_with(self, date: dt.date) -> None:
        self.update_status(open_days=tuple(day for day in self.store.status().open_days if day != date))


def noted(day: Day, *notes: Note, cleared: tuple[str, ...] = ()) -> Day:
    """The day with some notes set, and those with other codes removed."""
    replaced = {*cleared, *(note.code for note in notes)}
    kept = (note for note in day.notes if note.code not in replaced)
    return day.but(notes=tuple(sorted({*kept, *notes}, key=lambda note: (note.code, note.detail))))
