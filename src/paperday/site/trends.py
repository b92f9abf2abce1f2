"""Which direction tags are gaining ground in a domain."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_DAYS, _BARS, _SHOWN, _LEAST_PAPERS = 40, 8, 5, 3
DayTags = tuple[int, Mapping[str, int]]
"""A day's number of papers, and how many of them have each tag."""


@dataclass(frozen=True)
class Direction:
    tag: str
    shares: tuple[float, ...]
    """The tag's share of the papers in equal stretches of days, oldest first."""
    before: float
    now: float


@dataclass(frozen=True)
class Directions:
    days: int
    """The length of each of the two stretches compared."""
    rising: tuple[Direction, ...]


def directions(newest_first: Sequence[DayTags]) -> Directions:
    """The tags whose share grew most from the older half of the recent days to the newer half."""
    recent = min(len(newest_first), _DAYS)
    step = max(1, recent // _BARS)
    half = min(recent // step, _BARS) // 2 * step
    if not half:
        return Directions(0, ())
    days = newest_first[: 2 * half]
    now, before = _shares(days[:half]), _shares(days[half:])
    bars = [_shares(days[start : start + step]) for start in reversed(range(0, len(days), step))]
    counts = sum((Counter(tags) for _, tags in days[:half]), Counter())
    found = [
        Direction(tag, tuple(bar.get(tag, 0) for bar in bars), before.get(tag, 0), now[tag])
        for tag in sorted(now)
        if counts[tag] >= _LEAST_PAPERS and round(100 * now[tag]) > round(100 * before.get(tag, 0))
    ]
    return Directions(half, tuple(sorted(found, key=lambda one: one.before - one.now)[:_SHOWN]))


def _shares(days: Sequence[DayTags]) -> dict[str, float]:
    papers = sum(count for count, _ in days)
    return {tag: count / papers for tag, count in sum((Counter(tags) for _, tags in days), Counter()).items()}
