"""Splits a paper's prose into sentences."""

import re

_ABBREVIATION = r"(?:\b(?:e\.g|i\.e|et al|vs|cf|Figs?|Tabs?|Eqs?|Secs?|App|No|Dr|approx|resp|w\.r\.t)|\s[A-Z])\.$"
_MATH_OR_STOP = re.compile(r"\\\$|\$\$.+?\$\$|\$(?:\\.|[^$\\])+\$|(?P<stop>[.!?][\"”)]?\s+(?=[A-Z$(\"“•])|[。！？])")


def sentences(text: str) -> list[str]:
    """The sentences, in order. None ends inside a formula."""
    found, start = [], 0
    for match in _MATH_OR_STOP.finditer(text):
        if match["stop"] and not re.search(_ABBREVIATION, text[max(start, match.start() - 8) : match.start() + 1]):
            found.append(text[start : match.end()].strip())
            start = match.end()
    return [sentence for sentence in (*found, text[start:].strip()) if sentence]
