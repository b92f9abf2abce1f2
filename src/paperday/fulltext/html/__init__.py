"""Reads the pages that arXiv makes with LaTeXML."""

from paperday.fulltext.html.page import parse_html

__all__ = ["parse_html"]
