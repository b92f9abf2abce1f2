"""Walks a LaTeXML page and yields its blocks in reading order."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from paperday.fulltext.bibliography import ARXIV_ID, reference
from paperday.fulltext.document import Block, Document, Kind, Link
from paperday.fulltext.grid import count_measures
from paperday.fulltext.html.prose import Prose, classes, is_silent, squeeze, tex
from paperday.fulltext.html.tables import is_layout, outermost, read_tabular
from paperday.fulltext.limits import Unusable, refuse_oversized
from paperday.fulltext.links import links_in

_PAGES = "https://arxiv.org/html/"
_NOT_CONTENT = frozenset({"ltx_title", "ltx_tag_item", "ltx_dates", "ltx_keywords", "ltx_classification", "ltx_TOC"})
_BOXES = frozenset({"ltx_para", "ltx_p", "ltx_tabular", "ltx_equation", "ltx_equationgroup", "ltx_listing"})
_BOX_TAGS = frozenset({"section", "div", "p", "figure", "figcaption", "ul", "ol", "dl", "li", "dd", "pre", "table"})
_BOX_SELECTOR = ", ".join(f".{kind}" for kind in sorted(_BOXES))
_LABEL = re.compile(r"(?:Table|Tab\.|Figure|Fig\.|Algorithm|Listing)\s*[A-Z]?\.?[\dIVXL]+(?:\.\d+)?", re.I)


def parse_html(content: bytes) -> Document:
    """The page's blocks. Raises `Unusable` for anything but a whole LaTeXML page."""
    refuse_oversized(content)
    if not content.strip():
        raise Unusable("stub", "The page is empty.")
    tree = LexborHTMLParser(content.decode("utf-8", errors="replace"))
    article = tree.css_first("article.ltx_document")
    if article is None:
        raise Unusable("error_page", "The page is not a paper in arXiv's HTML format.")
    if b"</article>" not in content:
        raise Unusable("garbled", "The page is cut off before the end of the paper.")
    base = tree.css_first("base")
    walk = _Walk(_resolved(_PAGES, base.attributes.get("href") if base else None) or _PAGES)
    try:
        walk.children(article, _Place())
    except RecursionError:
        raise Unusable("garbled", "The page's markup is nested too deeply to be a paper.") from None
    if not walk.blocks:
        raise Unusable("stub", "The page holds no text.")
    title = article.css_first(".ltx_title_document") or tree.css_first("title")
    watermark = tree.css_first("#watermark-tr")
    own_id = re.search(ARXIV_ID, f"{watermark.text() if watermark else ''} {walk.base}")
    return Document(
        source="html",
        title=Prose.of([title]).text if title else "",
        blocks=tuple(walk.blocks),
        arxiv_id=own_id[0] if own_id else None,
        links=tuple(walk.links),
    )


@dataclass(frozen=True)
class _Place:
    """What a block inherits from the elements around it."""

    section: tuple[str, ...] = ()
    ids: frozenset[str] = frozenset()
    anchor: str = ""
    kind: Kind = "paragraph"
    appendix: bool = False
    item: bool = False
    inset: bool = False
    caption: str = ""
    """The caption of the float around, which its tables take."""
    in_float: bool = False


class _Walk:
    def __init__(self, base: str) -> None:
        self.base = base
        self.blocks: list[Block] = []
        self.links: list[Link] = []

    def children(self, node: Node, place: _Place) -> None:
        self._sequence(node.iter(include_text=True), place)

    def _sequence(self, nodes: Iterable[Node], place: _Place) -> None:
        """Each run of inline nodes becomes a paragraph, and each box is visited in its turn."""
        run: list[Node] = []
        for node in nodes:
            if is_silent(node) or not _NOT_CONTENT.isdisjoint(classes(node)):
                continue
            if _is_box(node):
                self._paragraph(run, place)
                run = []
                self._box(node, place)
            else:
                run.append(node)
        self._paragraph(run, place)

    def _box(self, node: Node, place: _Place) -> None:
        kinds = classes(node)
        place = self._enter(node, place)
        if "ltx_authors" in kinds:
            self._hangers(Prose.of([node]), place, keep_footnotes=False)
        elif "ltx_bibitem" in kinds:
            self._reference(node, place)
        elif "ltx_equation" in kinds or "ltx_equationgroup" in kinds:
            self._equation(node, place)
        elif "ltx_tabular" in kinds and not (place.section or place.in_float) and not _has_values(node):
            # Before the first section, a bare tabular sets out the authors or the links.
            self._paragraph([node], replace(place, inset=True))
        elif "ltx_tabular" in kinds and not is_layout(node):
            self._table(node, place)
        elif node.tag == "figure":
            self._float(node, place)
        elif "ltx_listing" in kinds or node.tag == "pre":
            self._paragraph([node], replace(place, inset=True))
        elif node.tag != "figcaption":
            self.children(node, place)

    def _enter(self, node: Node, place: _Place) -> _Place:
        kinds = classes(node)
        if node.id:
            # A link to `S3.p2` outlives the page's regeneration more often than one to `S3.p2.1`.
            named = node.tag in ("section", "figure", "li") or not {"ltx_para", "ltx_abstract"}.isdisjoint(kinds)
            own = (named and (node.tag == "figure" or not place.in_float)) or not place.anchor
            place = replace(place, ids=place.ids | {node.id}, anchor=node.id if own else place.anchor)
        title = next((child for child in node.iter() if "ltx_title" in classes(child)), None)
        heading = Prose.of([title]).text.rstrip(" .:") if title else ""
        if "ltx_abstract" in kinds or (heading.lower() == "abstract" and not place.section):
            return replace(place, kind="abstract")
        if title and heading:
            self._hangers(Prose.of([title]), place, keep_footnotes=False)
            place = replace(place, section=(*place.section, heading))
        return replace(
            place,
            appendix=place.appendix or "ltx_appendix" in kinds,
            item=place.item or "ltx_item" in kinds,
            inset=place.inset or node.tag in ("svg", "blockquote"),
        )

    def _block(self, kind: Kind, text: str, place: _Place, contents: Sequence[Prose]) -> Block:
        citations = tuple(citation for prose in contents for citation in prose.citations)
        return Block(
            kind=kind,
            text=text,
            anchor=place.anchor,
            section=place.section,
            appendix=place.appendix,
            ids=place.ids.union(*(prose.ids for prose in contents)),
            cites=tuple(dict.fromkeys(anchor for citation in citations for anchor in citation.anchors)),
            citations=citations,
            item=place.item,
            inset=place.inset and kind == "paragraph",
        )

    def _paragraph(self, nodes: Sequence[Node], place: _Place) -> None:
        prose = Prose.of(nodes)
        if re.search(r"\w", prose.text):
            block = self._block(place.kind, prose.text, place, [prose])
            self.blocks.append(replace(block, topic=_topic(nodes)))
        self._hangers(prose, place)

    def _hangers(self, prose: Prose, place: _Place, *, keep_footnotes: bool = True, lead_in: str = "") -> None:
        """Takes the links and the footnotes of some prose."""
        self.links += links_in(prose.raw, prose.links, lead_in=lead_in, front=not place.section)
        for offset, node in prose.footnotes:
            note = Prose.of(node.iter(include_text=True))
            if keep_footnotes and re.search(r"\w", note.text):
                own = replace(place, anchor=node.id or place.anchor, item=False)
                self.blocks.append(self._block("footnote", note.text, own, [note]))
            self._hangers(note, place, keep_footnotes=keep_footnotes, lead_in=prose.raw[:offset])

    def _equation(self, node: Node, place: _Place) -> None:
        lines = []
        for row in node.css(".ltx_eqn_row") or [node]:
            line = " ".join(filter(None, (tex(math) for math in row.css("math"))))
            words = "" if line else Prose.of([row]).text
            lines.append(f"$${line}$$" if line else words)
        if text := " ".join(filter(None, lines)):
            own = replace(place, anchor=node.id or place.anchor)
            self.blocks.append(self._block("equation", text, own, [Prose.of([node])]))

    def _table(self, node: Node, place: _Place) -> None:
        rows, contents = read_tabular(node)
        if rows:
            block = self._block("table", place.caption, place, contents)
            self.blocks.append(replace(block, rows=rows, label=_label(place.caption)))
        for prose in contents:
            self._hangers(prose, place)

    def _float(self, node: Node, place: _Place) -> None:
        for caption_node, members in _captioned(node):
            caption = Prose.of([caption_node] if caption_node else [])
            text = squeeze(f"{place.caption} {caption.text}")
            inner = replace(place, caption=text, in_float=True, inset=True, ids=place.ids | caption.ids)
            start = len(self.blocks)
            self._sequence(members, inner)
            if caption.text and not any(block.kind == "table" for block in self.blocks[start:]):
                block = self._block("figure", caption.text, inner, [caption])
                self.blocks.insert(start, replace(block, label=_label(text), image=self._image(members)))
            self._hangers(caption, place)

    def _image(self, members: Sequence[Node]) -> str | None:
        """The float's picture. One of several panels would not be what the caption describes."""
        images = [image for member in members if member.is_element_node for image in member.css("img")]
        return _resolved(self.base, images[0].attributes.get("src")) if len(images) == 1 else None

    def _reference(self, node: Node, place: _Place) -> None:
        parts = [Prose.of([part]) for part in outermost(node, "ltx_bibblock")] or [Prose.of([node])]
        if fields := [part.text for part in parts if part.text]:
            title = node.css_first(".ltx_bib_title")
            urls = [url for part in parts for _, url in part.links]
            entry = reference(place.anchor, fields, Prose.of([title]).text if title else "", urls)
            self.blocks.append(replace(self._block("reference", " ".join(fields), place, []), reference=entry))


def _resolved(base: str, address: str | None) -> str | None:
    """An absolute address, provided that it lies among arXiv's pages."""
    try:
        url = urljoin(base, address) if address else ""
    except ValueError:
        return None
    return url if url.startswith(_PAGES) else None


def _is_box(node: Node) -> bool:
    if not node.is_element_node or node.tag == "math" or "ltx_note" in classes(node):
        return False
    if node.tag in _BOX_TAGS or not _BOXES.isdisjoint(classes(node)):
        return True
    return node.css_first(_BOX_SELECTOR) is not None and any(map(_is_box, node.iter()))


def _has_values(tabular: Node) -> bool:
    return count_measures(read_tabular(tabular)[0]) > 0


def _topic(nodes: Sequence[Node]) -> str:
    """The bold words that open a paragraph, when they are a heading and not the subject of its first sentence."""
    first = next((node for node in nodes if node.is_element_node or (node.text_content or "").strip()), None)
    if first is None or "ltx_font_bold" not in classes(first):
        return ""
    words = Prose.of([first]).text
    rest = Prose.of(nodes).text.removeprefix(words).lstrip()
    return words if words.endswith((".", ":", "?")) or not rest or rest[0] in ".:" or rest[0].isupper() else ""


def _label(caption: str) -> str:
    match = _LABEL.match(caption)
    return match[0] if match else ""


def _captioned(figure: Node) -> list[tuple[Node | None, list[Node]]]:
    """Each of a float's captions with the nodes that it describes. Floats set side by side share one element."""
    nodes = _unwrapped(figure)
    captions = [index for index, node in enumerate(nodes) if node.tag == "figcaption"]
    if len(captions) < 2:
        return [(nodes[captions[0]] if captions else None, nodes)]
    above = not any(node.is_element_node and not is_silent(node) for node in nodes[: captions[0]])
    cuts = captions[1:] if above else [index + 1 for index in captions[:-1]]
    return [
        (nodes[caption], nodes[start:end])
        for caption, start, end in zip(captions, [0, *cuts], [*cuts, len(nodes)], strict=True)
    ]


def _unwrapped(node: Node) -> list[Node]:
    """The children, with any wrapper around one of the float's own captions replaced by its contents."""
    found = []
    for child in node.iter(include_text=True):
        wraps = child.is_element_node and child.tag not in ("figure", "figcaption") and child.css_first("figcaption")
        found += _unwrapped(child) if wraps else [child]
    return found
