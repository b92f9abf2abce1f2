"""Finds a paper's own code and project page among the addresses that it mentions."""

import re
from collections.abc import Iterable

from paperday.fulltext.document import Link
from paperday.fulltext.sentences import sentences

_URL = re.compile(
    r"(?:https?://|(?<![\w./@-])(?=(?:www\.)?(?:github\.com|gitlab\.com|huggingface\.co)/|[\w-]+\.github\.io\b))"
    r"(?:\\?[\w~%#&]|[./:?=+@-])+",
    re.ASCII | re.I,
)
_CONTEXT = 300


def links_in(text: str, marked: Iterable[tuple[int, str]] = (), *, lead_in: str = "", front: bool) -> list[Link]:
    """The addresses written in the text, and those `marked` up at an offset in it."""
    places = {offset: url for offset, url in marked if _URL.match(url) and "arxiv.org/" not in url}
    for match in _URL.finditer(text):
        places.setdefault(match.start(), match[0])
    return [
        Link(
            url=_whole(url),
            before=f"{_last_sentence(lead_in)} {_last_sentence(text[max(0, offset - _CONTEXT) : offset])}".strip(),
            after=next(iter(sentences(" ".join(text[offset : offset + _CONTEXT].split()))), ""),
            front=front,
        )
        for offset, url in sorted(places.items())
    ]


def _last_sentence(text: str) -> str:
    return "".join(sentences(" ".join(text[-_CONTEXT:].split()))[-1:])


def _whole(url: str) -> str:
    url = url.replace("\\", "").rstrip(".,:;?")
    return url if url.lower().startswith("http") else f"https://{url}"
