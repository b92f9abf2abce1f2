"""What was asked of a model and what it cost."""

from typing import Literal

from paperday.records.base import Value
from paperday.records.dates import Date


class Usage(Value):
    input_tokens: int = 0
    output_tokens: int = 0
    usd: float = 0.0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            usd=round(self.usd + other.usd, 6),
        )


class Call(Value):
    """One request. It is saved before it is sent, at its highest possible cost, and again when it ends."""

    subject: str
    """A paper's id, `day` for triage, or `brief`."""
    step: str
    key: str
    """A hash of the request, by which a later run finds the reply."""
    model: str
    outcome: str
    """`sent`, `ok` or a failure's reason; `queued` then `batched` for a batch; `unsent` if it never left."""
    usage: Usage = Usage()
    batch: str | None = None
    reply: str | None = None
    """Kept until the work that needs it is saved."""


class Journal(Value):
    """Every model call made for one announced day."""

    format: Literal[1] = 1
    date: Date
    calls: tuple[Call, ...] = ()

    @property
    def usage(self) -> Usage:
        return sum((call.usage for call in self.calls), Usage())
