"""Reads a PDF, for the papers that have no usable HTML."""

from paperday.fulltext.pdf.structure import parse_pdf

__all__ = ["parse_pdf"]
