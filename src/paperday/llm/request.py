"""How the rest of paperday asks a model for something. Importing this loads no SDK."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pydantic import BaseModel

from paperday.errors import PaperdayError
from paperday.records import Usage

R = TypeVar("R", bound=BaseModel)


@dataclass(frozen=True)
class Request(Generic[R]):
    subject: str
    """A paper's id, or `day`."""
    step: str
    system: str
    """The prompt. Text from papers goes in `user`, never here."""
    user: str
    schema: type[R]
    max_tokens: int
    strong: bool = False
    """Use `picks_model`."""
    batchable: bool = False
    """With `llm.batch`, the reply may wait for a later run."""
    accept: Callable[[R], None] | None = None
    """Raises `ModelFailure` for a reply that fits the schema and is still no use."""


@dataclass(frozen=True)
class Reply(Generic[R]):
    value: R
    model: str
    usage: Usage = field(default_factory=Usage)


class ModelFailure(PaperdayError):
    """A call gave no usable reply. `reason` is a code for the ledger."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason, self.detail = reason, detail


class Ask(Protocol):
    """Safe to call from several threads. A request that was answered before is not paid for again."""

    def __call__(self, request: Request[R]) -> Reply[R]: ...
