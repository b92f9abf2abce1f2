"""The analysis that needs no model: each question is answered in the paper's own sentences."""

from paperday.analysis.excerpts.compose import excerpt

__all__ = ["excerpt"]
