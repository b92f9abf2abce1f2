"""The brief and a failure as plain text, for chat rooms and email: a title and a body each."""

from collections.abc import Sequence

from paperday.config import Folder
from paperday.records import Day, Paper
from paperday.site.addresses import Addresses
from paperday.site.words import Words


def brief_message(folder: Folder, day: Day, picks: Sequence[Paper]) -> tuple[str, str]:
    to, entries = Addresses.of(folder), []
    for number, paper in enumerate(picks, 1):
        summary = paper.analysis and paper.analysis.summary
        link = to.absolute(to.paper(paper.id)) if to.site and paper.analysis else to.arxiv(paper.id)
        lines = (f"{number}. {paper.title}", summary.text if summary and not summary.withheld else None, link)
        entries.append("\n".join(filter(None, lines)))
    entries += [to.absolute(to.day(day.date))] if to.site else []
    return f"{folder.config.site.title} · {Words(folder.config.language).date(day.date)}", _inert("\n\n".join(entries))


def failure_message(folder: Folder, problems: Sequence[str]) -> tuple[str, str]:
    """In English, like every message to the owner."""
    return f"{folder.config.site.title}: the run had problems", _inert("\n".join(problems[:10]))


def _inert(text: str) -> str:
    """Chat services read angle brackets as mentions and links, and a paper's title must not call the whole room."""
    return text.replace("<", "＜").replace(">", "＞")
