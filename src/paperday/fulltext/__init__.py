"""Turns arXiv's HTML or PDF into one `Document` of anchored blocks."""
