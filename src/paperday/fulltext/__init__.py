"""Turns arXiv's HTML or PDF into one `Document` of anchored blocks."""

from importlib import import_module
from typing import TYPE_CHECKING

from paperday.fulltext.document import Block, Document
from paperday.fulltext.limits import MAX_BYTES, Unusable

if TYPE_CHECKING:
    from paperday.fulltext.fitting import fit
    from paperday.fulltext.html import parse_html
    from paperday.fulltext.pdf import parse_pdf
    from paperday.fulltext.reading import from_abstract, read

__all__ = ["MAX_BYTES", "Block", "Document", "Unusable", "fit", "from_abstract", "parse_html", "parse_pdf", "read"]

# Loaded on first use, so that code which needs only `Document` does not pay for the parsers.
_HOMES = {"fit": "fitting", "from_abstract": "reading", "parse_html": "html", "parse_pdf": "pdf", "read": "reading"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
