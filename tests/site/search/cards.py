"""Fictional papers."""

import datetime

from paperday.site.search import Card


def card(number, title="Untitled", *, date="2031-03-03", **fields):
    """A card whose id is `paper(number)`."""
    blank = {"translated_title": "", "summary": "", "abstract": "", "authors": (), "domains": (), "tags": ()}
    usual = {"id": paper(number), "has_code": False, "url": f"papers/{paper(number)}/", "rank": number}
    return Card(date=datetime.date.fromisoformat(date), title=title, **blank | usual | fields)


def paper(number):
    return f"3103.{number:05}"


def papers(*numbers):
    return [paper(number) for number in numbers]
