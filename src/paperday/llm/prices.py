"""What models cost."""

from dataclasses import dataclass

from paperday.records import Usage


@dataclass(frozen=True)
class Tokens:
    fresh: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    @classmethod
    def reported(cls, *counts: object) -> "Tokens | None":
        """From a server's figures, in the order of the fields. None if it left any out."""
        whole = [count for count in counts if isinstance(count, int) and count >= 0]
        return cls(*whole) if len(whole) == len(counts) else None

    @property
    def input(self) -> int:
        return self.fresh + self.cache_read + self.cache_write


@dataclass(frozen=True)
class Price:
    """USD per million tokens."""

    input: float
    output: float
    cache_read: float
    long_factor: float = 1.0
    """Applies to requests of over 100,000 input tokens."""

    def of(self, tokens: Tokens, batched: bool = False) -> Usage:
        usd = (
            (tokens.fresh + 1.25 * tokens.cache_write) * self.input
            + tokens.cache_read * self.cache_read
            + tokens.output * self.output
        ) / 1e6
        usd *= (self.long_factor if tokens.input > 100_000 else 1) * (0.5 if batched else 1)
        return Usage(input_tokens=tokens.input, output_tokens=tokens.output, usd=round(usd, 6))


FREE = Price(0, 0, 0)

# From litellm 1.114.2's price table, December 2026.
KNOWN = {
    "claude-haiku-5-5": Price(0.10, 0.50, 0.01, long_factor=5),
    "claude-haiku-4-5": Price(1, 5, 0.10),
    "claude-sonnet-5-5": Price(2, 10, 0.10),
    "claude-opus-5-5": Price(4, 20, 0.20),
    "claude-fable-5-2": Price(8, 40, 0.20),
}
