"""Whether a stated quantity is a fair way to write one that the paper gives."""

import math
from collections.abc import Iterator

from paperday.evidence.lexicon import MEASURES
from paperday.evidence.quantities import Quantity

_SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_CONFUSED = ({"epoch", "step"}, {"token", "word"})


def agrees(stated: Quantity, given: Quantity, *, cell: bool = False) -> bool:
    """A table's `cell` is held to less, since its unit is usually in the header."""
    if not any(fits(stated, value) for value in _readings(stated, given, cell)):
        return False
    opposite_bounds = {stated.hedge, given.hedge} == {"over", "under"}
    points_for_per_cent = (stated.relative and given.unit == "points") or (given.relative and stated.unit == "points")
    return not (opposite_bounds or points_for_per_cent or (cell and stated.value < 0 < given.value))


def fits(stated: Quantity, value: float, *, slack: float = 0.05) -> bool:
    """Whether the value may be written so. Rounding without a hedge may move it by `slack` of itself at most."""
    said, value = abs(stated.value), abs(value)
    if said / 2 <= value <= said * 2 and _fits(stated, said, stated.step, value, slack):
        return True
    return stated.implied != 1 and _fits(stated, said * stated.implied, stated.step * stated.implied, value, slack)


def is_exact(stated: Quantity, given: Quantity) -> bool:
    return any(math.isclose(abs(stated.value), abs(given.value) * factor) for factor in (1, 100, 0.01, given.implied))


def _fits(stated: Quantity, said: float, step: float, value: float, slack: float) -> bool:
    gap = abs(said - value) * (1 - 1e-9)
    if gap <= 1e-9 * value:
        return True
    if stated.unit == "fraction":
        reach = min(5, said * 0.12) if stated.hedge else min(3, said * 0.06)
        return _within(stated, said, value, reach * 3) if stated.hedge in ("over", "under") else gap <= reach
    if gap <= step / 2 and gap <= value * (0.17 if stated.hedge == "about" else slack):
        return stated.hedge in ("", "about") or _within(stated, said, value, step) or gap <= value * 0.002
    coarse = _coarse_step(said, step)
    if stated.hedge == "about":
        return (gap <= coarse / 2 and gap <= value * 0.1) or (coarse > step and gap <= min(coarse, value * 0.03))
    return bool(stated.hedge) and _within(stated, said, value, coarse)


def _within(stated: Quantity, said: float, value: float, reach: float) -> bool:
    return said <= value < said + reach if stated.hedge == "over" else max(said - reach, said / 2) < value <= said


def _coarse_step(said: float, step: float) -> float:
    """How round the number is: 1,500 may stand for anything that rounds to hundreds, and 35 to fives."""
    digits = round(said / step)
    zeros = len(str(digits)) - len(str(digits).rstrip("0")) if digits and step >= 1 else 0
    return step * (10.0**zeros if zeros else 5 if digits > 10 and digits % 5 == 0 and step >= 1 else 1)


def _readings(stated: Quantity, given: Quantity, cell: bool) -> Iterator[float]:
    """The given quantity in the stated one's unit; nothing when the units rule it out."""
    value, shares = abs(given.value), ("percent", "fraction", "points")
    if stated.noun in _SECONDS and given.noun in _SECONDS:
        yield value * _SECONDS[given.noun] / _SECONDS[stated.noun]
    elif _measure_differs(stated.noun, given.noun):
        return
    elif given.role == "name":
        if not stated.unit and (given.scale == 1 or stated.value >= 1000):
            yield value
    elif stated.unit == "times":
        if given.unit == "times":
            yield value
        elif given.unit == "fraction" and value:
            yield 100 / value
    elif given.unit == "times":
        if not stated.unit:
            yield value
        elif stated.unit == "fraction" and value:
            yield 100 / value
    elif stated.unit in shares and not given.unit:
        if cell or (stated.unit != "fraction" and (not given.noun or given.step < 1)):
            yield value
        if value <= 1 and given.step < 1:
            yield value * 100
    elif given.unit in shares and not stated.unit:
        if not stated.noun and given.unit != "fraction":
            yield value
        if stated.step < 1:
            yield value / 100
    else:
        yield value
        if given.implied != 1:
            yield value * given.implied
        if given.scale == 1e3:
            yield value * 1.024  # a context of "4K" is 4,096 tokens
        if stated.scale == 1e3 and value % 1024 == 0:
            yield value / 1.024
        if cell and not stated.unit and not stated.noun and value <= 1 and given.step < 0.01:
            yield value * 100


def _measure_differs(stated: str, given: str) -> bool:
    return stated != given and stated in MEASURES and given in MEASURES and {stated, given} not in _CONFUSED
