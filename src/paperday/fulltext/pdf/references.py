"""Splits a PDF's bibliography into entries, and finds where the text cites them."""

import re
from dataclasses import replace

from paperday.fulltext.bibliography import reference
from paperday.fulltext.document import Block, Citation
from paperday.fulltext.pdf.joining import Joiner
from paperday.fulltext.pdf.lines import Line

_LABEL = re.compile(r"\[([\w+ ]{1,12})\] ?|(\d{1,3})\. ")
_YEAR = r"(?:19|20)\d\d[a-z]?"
_AUTHOR_YEAR = rf"([A-Z][\w’'-]+)(?: et al\.?| (?:and|&) [A-Z][\w’'-]+)?,? [(\[]?({_YEAR})"
_CITATION = re.compile(
    rf"[(\[][^()\[\]]*\b{_YEAR}(?:,[a-z])*[)\]]|{_AUTHOR_YEAR}(?:[,;] ?\w{{1,5}})*[)\]]|\[[\w+, –-]+\]"
)


def entries(lines: list[Line], joiner: Joiner, section: tuple[str, ...]) -> list[Block]:
    """The entries get anchors of our own making, which join them to their citations and lead nowhere on arXiv."""
    groups: list[list[Line]] = []
    labelled = bool(lines and _LABEL.match(lines[0].text))
    margins: dict[int, set[int]] = {}
    for line in lines:
        margins.setdefault(line.page, set()).add(round(line.left))
    for line in lines:
        if not groups or _opens(line, groups[-1][-1], margins[line.page], labelled):
            groups.append([])
        groups[-1].append(line)
    found = []
    for number, group in enumerate(groups, 1):
        text = joiner.join(group).replace("\xad", "-")
        label = _LABEL.match(text) if labelled else None
        body = text[label.end() :] if label else text
        anchor = f"ref.{(label[1] or label[2]).replace(' ', '') if label else f'n{number}'}"
        found.append(Block("reference", body, anchor, group[0].page, section, reference=reference("", [body])))
    return found


def _opens(line: Line, above: Line, margins: set[int], labelled: bool) -> bool:
    if labelled:
        return bool(_LABEL.match(line.text))
    column = [left for left in margins if abs(left - line.left) < 3 * line.size + 1]
    if max(column) - min(column) > 0.5 * line.size:
        return line.left < min(column) + 0.3 * line.size
    return above.text.endswith(".") and not 0 < above.baseline - line.baseline < 1.4 * line.size


def with_citations(blocks: list[Block]) -> list[Block]:
    bibliography = {block.anchor: block.text for block in blocks if block.kind == "reference"}
    found = []
    for block in blocks:
        matches = _CITATION.finditer(block.text if block.kind != "reference" else "")
        citations = [Citation(match[0], _cited(match[0], bibliography)) for match in matches]
        known = tuple(c for c in citations if c.anchors or re.search(_AUTHOR_YEAR, c.text))
        cites = tuple(dict.fromkeys(anchor for citation in known for anchor in citation.anchors))
        found.append(replace(block, citations=known, cites=cites))
    return found


def _cited(citation: str, bibliography: dict[str, str]) -> tuple[str, ...]:
    if named := re.findall(_AUTHOR_YEAR, citation):
        return tuple(filter(None, (_by_author(name, year, bibliography) for name, year in named)))
    labels: list[str] = []
    for part in citation.strip("[]").replace(" ", "").split(","):
        span = re.fullmatch(r"(\d{1,3})[–-](\d{1,3})", part)
        labels += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [part]
    anchors = tuple(f"ref.{label}" for label in labels)
    # The interval [0, 1] is no citation.
    return anchors if all(anchor in bibliography for anchor in anchors) else ()


def _by_author(surname: str, year: str, bibliography: dict[str, str]) -> str | None:
    """The one entry whose first author and year these are. Naming none is better than naming the wrong one."""
    matches = [
        anchor
        for anchor, text in bibliography.items()
        if year in text and surname in re.findall(r"[\w’'-]+", re.split(r",| and |(?<=\w\w)\. ", text, maxsplit=1)[0])
    ]
    return matches[0] if len(matches) == 1 else None
