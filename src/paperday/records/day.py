"""One announced day, and the state of the site as a whole."""

from typing import Literal

from paperday.records.analysis import Check, Provenance
from paperday.records.base import Note, Value
from paperday.records.calls import Usage
from paperday.records.dates import Date
from paperday.records.ids import PaperId


class Remark(Value):
    """A sentence of the brief's preview or trends, resting on what is said of the papers it names."""

    heading: str = ""
    text: str
    papers: tuple[PaperId, ...] = ()
    kind: Literal["claim", "excerpt", "count"] = "claim"
    """Model-written, a paper's own words, or counted from direction tags."""
    checks: tuple[Check, ...] = ()
    withheld: str | None = None


class Brief(Value):
    provenance: Provenance
    basis: str
    """A hash of what the brief was written from; it is written again when that changes."""
    preview: tuple[Remark, ...] = ()
    trends: tuple[Remark, ...] = ()


class RevisionNotice(Value):
    id: PaperId
    version: int
    withdrawn: bool = False


class Ledger(Value):
    """Where each of a day's papers stands. The five counts add up to `announced`."""

    analysed: int = 0
    listed: int = 0
    out_of_scope: int = 0
    failed: int = 0
    pending: int = 0
    reasons: dict[str, int] = {}  # noqa: RUF012 - pydantic copies defaults
    """How many of the failed and pending papers have each reason."""
    usage: Usage = Usage()

    @property
    def announced(self) -> int:
        return self.analysed + self.listed + self.out_of_scope + self.failed + self.pending


class Day(Value):
    format: Literal[1] = 1
    date: Date
    source: Literal["feed", "oai", "added"]
    """`added`: so far the day holds only papers that the owner named."""
    members: tuple[PaperId, ...] = ()
    provisional: bool = False
    """The members come from a feed that may be cut or stale, and OAI-PMH has yet to confirm them."""
    selected: bool = False
    ranked: tuple[PaperId, ...] = ()
    """The members that are in a domain, best first."""
    picks: tuple[PaperId, ...] = ()
    """The brief's papers, best first."""
    chosen: tuple[PaperId, ...] = ()
    """The papers to analyse, picks first. One that the owner added may be in no domain."""
    revisions: tuple[RevisionNotice, ...] = ()
    """New versions, announced on this day, of papers stored earlier."""
    other_revisions: int = 0
    """Revisions of papers that were never stored."""
    notes: tuple[Note, ...] = ()
    brief: Brief | None = None
    owed_until: Date | None = None
    """The last day on which unfinished analyses are tried again."""
    cap_usd: float | None = None
    """This day's share of a back-fill's `--max-usd`."""
    ledger: Ledger = Ledger()


class Status(Value):
    """How the last run ended, and what it left for the next."""

    format: Literal[1] = 1
    checked: Date | None = None
    """The last day for which arXiv's answer is known, even if that answer was "nothing"."""
    outcome: Literal["ok", "quiet", "failed"] = "ok"
    """`quiet`: arXiv announced nothing on the day checked."""
    problems: tuple[str, ...] = ()
    collected_through: Date | None = None
    """No day up to this one is missing, counting from the site's first."""
    owed_since: Date | None = None
    """The first day that has yet to be collected, when a run could not collect it."""
    open_days: tuple[Date, ...] = ()
    """Days with work left."""
    delivered: tuple[str, ...] = ()
    """The latest messages sent, so that a repeated run sends nothing twice."""
