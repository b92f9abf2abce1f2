"""Finds who is said to be above whom, and whether something is said to rise or to fall."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

Span = tuple[int, int]

CLAUSE_END = re.compile(r"[;。!?]|[,:](?![0-9])|\.(?= [A-Z]|$)| (?=(?:while|whereas|but)\b)")
FRESH_START = re.compile(r"[;。!?]|\.(?= [A-Z])|, ?(?=而|但|不过)|\b(?:while|whereas|but)\b")

_UP_ZH = r"高|多|大|长|提升|提高|增加|上升|增长|涨"
_DOWN_ZH = r"低|少|小|短|下降|降低|减少|下滑|跌"
_ZH_WAY = re.compile(
    r"(?P<better>好|(?<![增最])强(?!化)|领先|(?<![最调])优(?![化先])|胜(?!率))"
    r"|(?P<worse>(?<![误偏方相准])差(?![距异别])|弱|落后|逊)"
    rf"|(?P<higher>{_UP_ZH})|(?P<lower>{_DOWN_ZH})"
)
_NOT_A_WAY = re.compile(
    r"最[高低多少大小长短好强差]|[高低多少大小长短好强弱差]+(?:得多)?的|大[约概致幅型模语小]|小[幅时型模]"
    r"|[多少][模语任轮跳选头步样数]|[至多]少|长[度文上]|[高低][达效质资秩]"
)
_ZH_THAN = re.compile(
    r"(?<![相对占类百分好同环信噪价速缩配])(?<![0-9%] )(?<![0-9%])比(?![例率较如重特分值赛对])"
    r"|(?<![比相])较(?=之| ?[A-Za-z]|基)"
)
_FRONTED = re.compile(
    r"(?:相比[于较]?|相较于?|相对于?(?![提增下降减误改])"
    r"|(?i:compared (?:to|with)|relative to|against|versus|vs\.?) )(?P<first>[^,;。]+)"
    r"|[与和跟同](?P<second>[^,;。]+?)相[比较]"
)
_VERB = re.compile(
    r"(?P<higher>高于|多于|大于|高过|高出(?= ?[A-Za-z])"
    r"|\b(?:higher|larger|bigger|greater|longer"
    r"|more(?= [^,;]{0,12}?(?:often|tokens|param|data|samples|examples|than)))\b"
    r"(?:[^,;]|,(?=[0-9])){0,60}?\bthan\b|\babove\b)"
    r"|(?P<lower>低于|少于|小于|\b(?:lower|smaller|fewer|shorter|less(?= often| than))\b(?:[^,;]"
    r"|,(?=[0-9])){0,60}?\bthan\b|\bbelow\b)"
    r"|(?P<better>优于|好于|强于|胜过|胜于|超[过越出]|反超|领先于?|击败|[战小险完]胜|压过|力压"
    r"|\b(?:outperform|outscor|surpass|exceed|overtak)\w*"
    r"|\b(?:beat(?:s|ing|en)?|tops|edg(?:es|ing|ed)(?: out| past)?|ahead of|lead(?:s|ing)(?= [A-Z])|superior to"
    r"|improv\w+ (?:over|upon)|wins over)\b"
    r"|\b(?:better|stronger|more accurate)\b[^,;]{0,60}?\bthan\b)"
    r"|(?P<worse>不如|不及|不敌|[逊差弱劣]于|逊色于|落后于?|输给"
    r"|\b(?:underperform\w*|trail(?:s|ing|ed)|lag(?:s|ging)?(?: behind)?|behind|short of|inferior to|loses to)\b"
    r"|\b(?:worse|weaker|less accurate)\b[^,;]{0,60}?\bthan\b)"
)
_DOUBT = re.compile(
    r"(?:[不未没难无](?:有|能|以|法|会|再|总是|一定|显著|明显)*|是否|能否|被|仅"
    r"|\b(?:not|never|n't|no|fails? to|whether|only|rarely|cannot)\b[a-z ]{0,14}) ?$"
)
_SIZE = re.compile(
    r"[大小多少长短]|增加|减少|larger|bigger|smaller|longer|shorter|fewer|more(?! (?:accurate|often))"
    r"|less(?! (?:accurate|often))"
)
_OBJECT_END = re.compile(r"(?<=\w) (?=(?:on|in|by|at|across|when|for|under|despite|because)\b)|达|, ")
_CHANGE = re.compile(
    r"(?i)(?P<up>提升|提高|增加|上升|增长|[升涨增][至到]|上涨"
    r"|\b(?:increas|rais|lift|boost|climb|grow|jump|gain)\w*|\b(?:ris(?:es?|ing)|rose|grew)\b)"
    r"|(?P<down>下降|降低|减少|下滑|下跌|[降跌掉减][至到为了]|缩减|\b(?:decreas|reduc|declin|drop(?!out))\w*"
    r"|\b(?:fall(?:s|ing)?|fell|lower(?:s|ed|ing)|cuts?)\b)"
)


@dataclass(frozen=True)
class Comparison:
    subject: Span
    other: Span
    """What the subject is compared with."""
    sign: int
    """1 when the subject is above, -1 when below, 0 when the text does not say."""
    merit: bool = False
    """"Better" rather than "higher": for a loss or a perplexity, the better value is the lower."""
    of_size: bool = False
    """"Larger" or "fewer", which says nothing about a score."""


def read_comparisons(text: str) -> list[Comparison]:
    found = [*_with_verb(text), *_with_bi(text), *_fronted(text)]
    return sorted(found, key=lambda comparison: comparison.other)


def change_in(text: str) -> int:
    """1 when the text speaks of a rise alone, -1 of a fall alone, otherwise 0."""
    ways = {1 if match["up"] else -1 for match in _CHANGE.finditer(text)}
    return ways.pop() if len(ways) == 1 else 0


def clause_around(text: str, position: int) -> Span:
    end = CLAUSE_END.search(text, position)
    return last_end(CLAUSE_END, text, position), end.start() if end else len(text)


def last_end(pattern: re.Pattern[str], text: str, position: int) -> int:
    """Where the last match before the position ends."""
    nearby = pattern.finditer(text, max(0, position - 400), position + 12)
    return max((match.end() for match in nearby if match.end() <= position), default=max(0, position - 400))


def _way(match: re.Match[str]) -> tuple[int, bool]:
    return 1 if match["higher"] or match["better"] else -1, bool(match["better"] or match["worse"])


def _with_verb(text: str) -> Iterator[Comparison]:
    for match in _VERB.finditer(text):
        if re.match(r" ?(?:了|约|about |~)? ?[0-9][0-9.,]*(?![0-9.,]*[BbM] ?[A-Za-z模的])", text[match.end() :][:24]):
            continue  # "超过 60%" is a bound
        end = clause_around(text, match.end())[1]
        if cut := _OBJECT_END.search(text, match.end() + 2, end):
            end = cut.start()
        sign, merit = _way(match)
        doubted = _DOUBT.search(text[max(0, match.start() - 24) : match.start()]) or text[match.end() :].startswith(
            " by"
        )
        subject_end = match.end() if match[0].endswith("than") else match.start()
        subject = last_end(FRESH_START, text, match.start()), subject_end
        yield Comparison(subject, (match.end(), end), 0 if doubted else sign, merit, bool(_SIZE.match(match[0])))


def _chinese_way(text: str, start: int, end: int) -> re.Match[str] | None:
    masked = _NOT_A_WAY.sub(lambda match: " " * len(match[0]), text[:end])
    ways = list(_ZH_WAY.finditer(masked, start))
    return ways[0] if len({_way(way)[0] for way in ways}) == 1 else None


def _with_bi(text: str) -> Iterator[Comparison]:
    for match in _ZH_THAN.finditer(text):
        end = clause_around(text, match.end())[1]
        way = _chinese_way(text, match.end(), end)
        sign, merit = (
            _way(way) if way and not _DOUBT.search(text[max(0, match.start() - 8) : match.start()]) else (0, False)
        )
        subject = last_end(FRESH_START, text, match.start()), match.start()
        yield Comparison(
            subject,
            (match.end(), way.start() if way else end),
            sign,
            merit or bool(way and way[0] == "提升"),
            bool(way and _SIZE.match(way[0])),
        )


def _fronted(text: str) -> Iterator[Comparison]:
    """ "Compared with B, A gains…" and "A 相比 B 提升…"."""
    for match in _FRONTED.finditer(text):
        start, end = match.span("first" if match["first"] else "second")
        if change := _CHANGE.search(text, start, end):
            end = change.start()
        opens = not text[clause_around(text, match.start())[0] : match.start()].strip()
        leads = opens and not change and not re.search(r"[0-9]\.[0-9]|%", text[: match.start()])
        rest = match.end() + 1, clause_around(text, min(len(text), match.end() + 1))[1]
        subject = rest if leads else (last_end(FRESH_START, text, match.start()), match.start())
        sign = change_in(text[slice(*rest)] if leads else text[end : match.end()])
        yield Comparison(subject, (start, end), sign, merit=sign > 0)
