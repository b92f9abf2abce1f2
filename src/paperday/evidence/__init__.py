"""Checks a statement against the blocks of the paper that it cites. Plain code: no model, no I/O."""

from paperday.evidence.checker import check, has_quantity
from paperday.evidence.conflicts import contradiction
from paperday.evidence.verdict import Finding, Verdict

__all__ = ["Finding", "Verdict", "check", "contradiction", "has_quantity"]
