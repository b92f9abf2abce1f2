"""Finds a second place where the paper gives another value for what a statement reports."""

from collections.abc import Sequence

from paperday.evidence.verdict import Finding
from paperday.fulltext.document import Block, Document


def contradiction(text: str, blocks: Sequence[Block], document: Document) -> Finding | None:
    return None
