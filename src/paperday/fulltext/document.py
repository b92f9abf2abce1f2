"""A paper's text as anchored blocks, whatever it was read from."""

from dataclasses import dataclass
from typing import Literal

from paperday.records import Cell, Note, Reference

Kind = Literal["abstract", "paragraph", "equation", "table", "figure", "footnote", "reference"]


@dataclass(frozen=True)
class Block:
    kind: Kind
    text: str
    """Prose with its TeX between dollar signs. For a table or a figure, the caption."""
    anchor: str = ""
    """The element's id in arXiv's HTML."""
    page: int | None = None
    """The PDF's page, from 1."""
    section: tuple[str, ...] = ()
    """The headings above the block, outermost first."""
    appendix: bool = False
    rows: tuple[tuple[Cell, ...], ...] = ()
    """A table's cells as HTML lays them out: a spanning cell stands once, in its first row and column."""
    ids: frozenset[str] = frozenset()
    """The ids of the elements inside the block and around it, by which it may also be cited."""
    cites: tuple[str, ...] = ()
    """The anchors of the bibliography entries that the block cites."""
    reference: Reference | None = None
    """For a bibliography entry."""
    image: str | None = None
    """For a figure: its picture's address on arXiv."""


@dataclass(frozen=True)
class Document:
    source: Literal["html", "pdf", "abstract"]
    title: str
    blocks: tuple[Block, ...]
    code_url: str | None = None
    project_url: str | None = None
    notes: tuple[Note, ...] = ()

    def at(self, anchor: str) -> tuple[Block, ...]:
        """The blocks that an element id names: one for a paragraph, many for a section."""
        return tuple(block for block in self.blocks if anchor == block.anchor or anchor in block.ids)
