"""Keeps the site within its size budget by making the oldest months compact."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from paperday.site.cache import Size


@dataclass(frozen=True)
class Room:
    used: Size
    limit: Size
    compact: tuple[str, ...]
    """The months that are compact, oldest first."""

    @property
    def fits(self) -> bool:
        return self.used.within(self.limit)


def fit(months: Sequence[str], measure: Callable[[str, bool], Size], fixed: Size, limit: Size) -> Room:
    """The fewest oldest months that must be compact.

    `measure(month, compact)` builds the month, so it is not asked about the full form of one that cannot fit.
    """
    full: list[Size] = []
    for month in reversed(months):
        if not sum(full, fixed).within(limit):
            break
        full.insert(0, measure(month, False))
    compact = [measure(month, True) for month in months[: len(months) - len(full)]]
    while full and not sum((*compact, *full), fixed).within(limit):
        del full[0]
        compact.append(measure(months[len(compact)], True))
    return Room(sum((*compact, *full), fixed), limit, tuple(months[: len(compact)]))
