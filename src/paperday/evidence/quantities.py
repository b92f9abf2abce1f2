"""Reads the quantities in Chinese or English text."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from paperday.evidence import numerals
from paperday.evidence.lexicon import MEASURES, noun_at
from paperday.evidence.names import Names, name_spans, without_pointers
from paperday.evidence.plain import SYMBOLIC

Unit = Literal["", "percent", "points", "times", "fraction"]
Hedge = Literal["", "about", "over", "under"]


@dataclass(frozen=True)
class Quantity:
    text: str
    start: int
    end: int
    value: float
    """With its sign and its scale. A percentage or a fraction is in per cent."""
    step: float
    """The worth of the last written digit."""
    unit: Unit = ""
    hedge: Hedge = ""
    scale: float = 1
    noun: str = ""
    """What is counted or measured, as the lexicon calls it."""
    implied: float = 1
    """A scale that may carry over from a table's header or from the end of a list, as in "7, 13 and 70B"."""
    relative: bool = False
    """Said to be a relative change, and so no difference in points."""
    role: Literal["figure", "aside", "name"] = "figure"
    """An aside is a counting word, a year or a formula's constant; a name is the size in `Llama-7B`."""


_NUMBER = re.compile(
    rf"(?<![0-9])(?<![0-9]\.)(?:(?:(?<![A-Za-z])|(?![A-Za-z]))(?:(?P<fraction>{numerals.FRACTION})"
    rf"|(?P<multiple>{numerals.MULTIPLE})|(?P<english>{numerals.ENGLISH}))"
    rf"|(?P<digits>{numerals.DIGITS})|(?P<chinese>{numerals.CHINESE}))"
)
_CANDIDATE = re.compile(r"(?<![A-Za-z])[AaDdEeFfHhNnOoSsTtZz]|[0-9.零一二两三四五六七八九十百千万半减过翻加]")
_SCALE = re.compile(
    r"\+? ?(?:[多余] ?)?(万亿|[十百千]?[万亿]|千(?![克瓦米卡])|百(?!分))"
    r"|\+?[- ]?((?i:hundred thousand|hundred|thousand|million|billion|trillion|bn|mn))s?(?![a-z])"
    r"|(?: ?([KMBT])|([kmb]))(?![A-Za-z])"
)
_UNIT = re.compile(
    r"\+? ?(?:(?P<points>(?:多 ?)?个?多?百分点|个多?点|分(?![钟别类之支布为割析辨数层组块])|点(?![云击])"
    r"|-?(?:%|percent(?:age)?|absolute)?[- ]?(?:points?|pts?|pp|p\.p\.)(?![a-z]))"
    r"|(?P<percent>%|per ?cent\b)"
    r"|(?P<times>[多余]?倍|-?fold\b|times\b|[×xX](?![A-Za-z]| ?[0-9]| ?[A-Z]+[0-9]| ?[GT]PU)))"
)
_HEDGE = re.compile(
    r"(?i)(?:(?P<about>约|近|大概|大致|几乎|差不多|将近|[~≈]"
    r"|\b(?:about|around|approx\w*\.?|roughly|nearly|almost|close to|some|near))"
    r"|(?P<under>不到|不足|不超过|未超过|低于|少于|小于|[<≤]"
    r"|\b(?:under|below|less than|fewer than|within|no more than))"
    r"|(?P<over>超过?|逾|至少|不低于|不少于|高于|多于|大于|突破|[>≥]"
    r"|\b(?:over|above|more than|at least|exceed\w*|upwards of)))"
    r"(?:[为是有在达到了占 ]|[提高升出低下降少增加快]|by |an? ){0,5}[-+$]?$"
)
_HEDGE_AFTER = re.compile(
    r"[^ ,;。0-9]{0,3} ?(?:(?P<about>左右|上下(?!文)|or so)|(?P<over>以上|出头|or more)|(?P<under>以[下内]|or less))"
)
_RELATIVE_BEFORE = re.compile(
    r"相对(?:提[升高]|增[长加益]|下降|降[低幅]|减少|改[进善])[^0-9,;。]{0,5}$|relative \w+ of [a-z ]{0,8}$"
)
_RELATIVE_AFTER = re.compile(r" ?的相对| \(?relative(?! to)")
_LISTED = re.compile(r" ?(?:[-–—~/、到至和与或]|,|,? ?(?:to|and|or|vs\.?)) ?")
_SIZE_IN_NAME = re.compile(
    r"(?i)(?<![0-9.])(?P<size>[0-9]{1,4}(?:\.[0-9]{1,3})?)(?:(?P<scale>[kmbt])|(?P<bytes>gb?))(?![a-z])"
    r"|(?:top-?|best-of-|rank-|@|(?P<bits>fp|bf|int|float))(?P<count>[0-9]{1,4})(?![0-9])"
)


def read_quantities(text: str, names: Names) -> list[Quantity]:
    """The quantities of a plain text, in order."""
    text = without_pointers(text)
    spans = list(name_spans(text, names))
    in_name = {position for start, end in spans for position in range(start, end)}
    found: list[Quantity] = []
    for candidate in _CANDIDATE.finditer(text):
        start = candidate.start()
        if start in in_name or (found and start < found[-1].end):
            continue
        if match := _NUMBER.match(text, start):
            found.append(_quantity(match, names))
    for index in reversed(range(len(found) - 1)):
        found[index] = _with_suffix_of(found[index], found[index + 1], text)
    sizes = {size.start: size for start, end in spans for size in _sizes(text, start, end)}
    return sorted((*found, *sizes.values()), key=lambda quantity: quantity.start)


def _quantity(match: re.Match[str], names: Names) -> Quantity:
    text, (start, end) = match.string, match.span()
    before = text[max(0, start - 24) : start]
    value, step, unit = _worth(match)
    scale = 1.0
    if not unit and (scaled := _SCALE.match(text, end)):
        for word in scaled[scaled.lastindex or 0].lower().split():
            scale *= numerals.SCALES[word]
        end = scaled.end()
    if not unit and (marked := _UNIT.match(text, end)):
        unit, end = "points" if marked["points"] else "percent" if marked["percent"] else "times", marked.end()
    if not unit and re.search(r"(?:(?:factor|speed-?up) of (?:about |up to )?|(?<![\w ]) ?[x×]|[a-z] [x×])$", before):
        unit = "times"
    # A hyphen after a number or a word joins a range or a name.
    if re.search(r"(?<![0-9A-Za-z%×)])(?<![0-9%] )[-–]$", before.removesuffix(SYMBOLIC)):
        value, start = -value, start - 1
    noun = "" if unit or (before.endswith("第") and match["chinese"]) else noun_at(text, end)
    found = Quantity(text[start:end], start, end, value * scale, step * scale, unit, _hedge(match, end), scale, noun)
    if unit == "percent" and (
        _RELATIVE_BEFORE.search(text[max(0, start - 40) : start]) or _RELATIVE_AFTER.match(text, end)
    ):
        return replace(found, relative=True)
    if not unit and scale == 1 and _is_year(match):
        return replace(found, noun="date", role="aside")
    if found.value in names.sizes and found.text[-1] in "BbM" and _is_model_size(before, text[end : end + 12]):
        return replace(found, role="name")
    return replace(found, role="aside") if _is_aside(match, found, before) else found


def _worth(match: re.Match[str]) -> tuple[float, float, Unit]:
    if match["digits"]:
        return *numerals.from_digits(match[0]), ""
    if match["fraction"]:
        return numerals.from_fraction(match[0]), 1, "percent" if match[0].startswith("百分之") else "fraction"
    if match["multiple"]:
        return 3 if match[0].lower().startswith("tri") else 2, 1, "times"
    return numerals.from_english(match[0]) if match["english"] else numerals.from_chinese(match[0]), 1, ""


def _hedge(match: re.Match[str], end: int) -> Hedge:
    text = match.string
    marked = _HEDGE.search(text[max(0, match.start() - 20) : match.start()]) or _HEDGE_AFTER.match(text, end)
    if marked:
        return "about" if marked["about"] else "over" if marked["over"] else "under"
    if match[0] == "过半" or re.search(
        r"[多余](?!模态|语|任务|轮|跳|选|头|步)|\+(?! ?\w)", text[match.end() : end + 2][:2]
    ):
        return "over"
    return "about" if match["multiple"] else ""


def _is_model_size(before: str, after: str) -> bool:
    """ "The 7B model" names a model; "has 7B" and "7B tokens" report a size."""
    return not re.match(r" ?(?:tokens?|词元|[个条])", after) and not re.search(
        r"(?:[为是有达约共]|\b(?:has|is|of)) ?$", before
    )


def _is_year(match: re.Match[str]) -> bool:
    if not re.fullmatch(r"19[5-9][0-9]|20[0-3][0-9]", match[0]):
        return False
    after = match.string[match.end() : match.end() + 12]
    dated = re.match(r" ?年|s\b|[-–] ?(?:19|20)[0-9]{2}", after)
    return bool(dated) or (
        match[0] != "2000" and not noun_at(after, 0) and not re.match(" ?[个条道篇张次名对组]", after)
    )


def _is_aside(match: re.Match[str], found: Quantity, before: str) -> bool:
    after = match.string[found.end : found.end + 12]
    if before.endswith(SYMBOLIC):
        return True
    if match["digits"] or match["fraction"]:
        return False
    if match["multiple"]:
        return match[0].lower() == "twice" and not re.match(" (?:as|the|that)", after)
    if re.search(r"[第数几上]$", before) or found.text in (
        "十分",
        "一点",
        "两点",
        "三点",
        "四点",
        "一分",
        "二分",
        "四分",
    ):
        return True
    if found.unit:
        return found.text.lower() in ("one point", "two points", "three points")
    figurative = found.value < 5 and found.noun in ("layer", "step", "head", "word", "language", "parameter", "token")
    return abs(found.value) < 2 or figurative or (found.value <= 10 and found.noun not in MEASURES)


def _with_suffix_of(first: Quantity, second: Quantity, text: str) -> Quantity:
    """In "20-30%" and "1 到 2 万", the first number shares what follows the second."""
    if first.unit or first.scale != 1 or not _LISTED.fullmatch(text, first.end, second.start):
        return first
    unit = second.unit if second.unit != "fraction" and text[first.end] != "," else ""
    return replace(first, unit=unit, implied=second.scale * second.implied, noun=first.noun or second.noun)


def _sizes(text: str, start: int, end: int) -> list[Quantity]:
    found = []
    for match in _SIZE_IN_NAME.finditer(text, start, end):
        value, step = numerals.from_digits(match["size"] or match["count"])
        scale = numerals.SCALES[match["scale"].lower()] if match["scale"] else 1
        noun = "gigabyte" if match["bytes"] else "bit" if match["bits"] else ""
        found.append(
            Quantity(match[0], *match.span(), value * scale, step * scale, scale=scale, noun=noun, role="name")
        )
    return found
