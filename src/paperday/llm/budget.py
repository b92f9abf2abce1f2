"""A day's spending cap, kept in its journal of calls."""

import threading
from collections.abc import Callable

from paperday.llm.request import ModelFailure
from paperday.records import Call, Journal

IN_FLIGHT_SHARE = 0.5
"""A killed run's open calls stay booked at their highest cost, so no more of the cap than this is open at once."""


class Budget:
    """Books each call at its highest possible cost before it is sent, and at its real cost afterwards."""

    def __init__(self, journal: Journal, cap: float, save: Callable[[Journal], None]) -> None:
        self.journal, self._cap, self._save = journal, cap, save
        self._open: dict[int, float] = {}
        self._changed = threading.Condition()

    def book(self, call: Call) -> int:
        """Record a call and return its place in the journal. Waits while open calls hold the money."""
        with self._changed:
            cost = call.usage.usd

            def fits() -> bool:
                return not cost or self.journal.usage.usd + cost <= self._cap

            def may_start() -> bool:
                return fits() and sum(self._open.values()) + cost <= self._cap * IN_FLIGHT_SHARE

            self._changed.wait_for(lambda: not self._open or may_start())
            if not fits():
                left = max(0.0, self._cap - self.journal.usage.usd)
                raise ModelFailure("budget", f"the call could cost ${cost:.3f}, and ${left:.3f} is left")
            place = len(self.journal.calls)
            self._write((*self.journal.calls, call))
            if call.outcome == "sent":
                self._open[place] = cost
            return place

    def settle(self, place: int, **changes: object) -> None:
        with self._changed:
            self._open.pop(place, None)
            self._changed.notify_all()
            calls = list(self.journal.calls)
            calls[place] = calls[place].but(**changes)
            self._write(tuple(calls))

    def forget(self, subject: str) -> None:
        """Drop the replies about a subject, once what was made of them is saved."""
        with self._changed:
            if any(call.reply and call.subject == subject for call in self.journal.calls):
                self._write(tuple(c.but(reply=None) if c.subject == subject else c for c in self.journal.calls))

    def _write(self, calls: tuple[Call, ...]) -> None:
        journal = self.journal.but(calls=calls)
        self._save(journal)
        self.journal = journal
