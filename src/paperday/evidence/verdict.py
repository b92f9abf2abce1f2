"""What a check answers."""

from dataclasses import dataclass

from paperday.fulltext.document import Block


@dataclass(frozen=True)
class Finding:
    """The place that decides."""

    block: Block
    quote: str = ""
    """A sentence of the block, as the paper writes it."""
    rows: tuple[tuple[str, ...], ...] = ()
    """From a table: the flattened header, then the deciding rows."""


@dataclass(frozen=True)
class Verdict:
    supported: bool
    reason: str
    """In English. When the statement fails, it says what the paper has instead."""
    quantities: int = 0
    """How many quantities were checked."""
    findings: tuple[Finding, ...] = ()
