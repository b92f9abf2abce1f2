"""arXiv identifiers."""

import re
import unicodedata
from typing import Annotated
from urllib.parse import unquote

from pydantic import StringConstraints

_ID = r"\d{2}(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z]+(?:-[a-z]+)?/\d{7}"
_NAMED = re.compile(
    r"(?:(?:https?://)?(?:[\w-]+\.)*arxiv\.org/(?:abs|pdf|html|format|src|e-print)/"
    r"|(?:(?:https?://)?(?:dx\.)?doi\.org/)?10\.48550/arxiv\.|(?:oai:)?arxiv(?:\.org)?:\s*)?"
    rf"(?P<id>{_ID})(?:v(?P<version>\d+))?(?:\.pdf)?/?(?:[?#].*)?"
)

PaperId = Annotated[str, StringConstraints(pattern=rf"^(?:{_ID})$")]
"""An id without its version: `2501.12340` or `hep-th/9711200`."""


def parse_ids(text: str) -> list[PaperId]:
    """The ids in a list that someone typed or pasted, each once."""
    names = re.findall(r"[^\s,，、;；]+", re.sub(r"(?i)arxiv[:：]\s+", "arxiv:", text))
    return list(dict.fromkeys(parse_id(name)[0] for name in names or [text]))


def parse_id(text: str) -> tuple[PaperId, int | None]:
    """The id, and the version if one is named, from an id, a DOI or an arXiv URL."""
    plain = unicodedata.normalize("NFKC", unquote(text)).strip().lower()
    # Old ids may carry a subject class (math.GT/0309136) that is no part of the id.
    match = _NAMED.fullmatch(re.sub(r"\.[a-z-]{2,}(?=/\d{7})", "", plain))
    if not match:
        raise ValueError(f'"{text}" is not an arXiv id or URL. Write it like 2501.12340 or hep-th/9711200.')
    if re.fullmatch(r"(1[5-9]|[2-9]\d)\d\d\.\d{4}", match["id"]):
        raise ValueError(f'"{text}" is not an arXiv id: since 2015 they end in five digits. Was a final 0 dropped?')
    return match["id"], int(match["version"]) if match["version"] else None
