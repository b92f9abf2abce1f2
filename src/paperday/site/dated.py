"""The pages that belong to one day, week or month. Each set is cached, and made again only when its inputs change."""

import datetime as dt
import itertools
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from paperday.site import feeds, search, similar
from paperday.site.archive import ARTICLES, Article, Entry, Issue
from paperday.site.cache import Bundle, Cache, digest, write
from paperday.site.prose import plain, prose
from paperday.site.templating import File, Renderer
from paperday.store import Store

_BEST_OF_WEEK = 10


def monday(date: dt.date) -> dt.date:
    return date - dt.timedelta(days=date.weekday())


def best(entries: Sequence[Entry], count: int) -> list[Entry]:
    """The leading entries of several days: by tier, then by the rank within each one's own day."""
    standing = (entry for entry in entries if entry.rank and not entry.withdrawn)
    return sorted(standing, key=lambda entry: (-(entry.tier or 0), entry.rank, -entry.date.toordinal()))[:count]


class DatedPages:
    def __init__(self, issues: Sequence[Issue], renderer: Renderer, cache: Cache) -> None:
        self._issues, self._renderer, self._cache = issues, renderer, cache
        self.months = {
            month: list(days) for month, days in itertools.groupby(issues, lambda issue: f"{issue.date:%Y-%m}")
        }
        self.pages = {paper_id: issue.date for issue in issues for paper_id in issue.outline.pages}
        """The day that makes each paper's page."""
        dates = [None, *(issue.date for issue in issues), None]
        self._around = {issue.date: (dates[n], dates[n + 2]) for n, issue in enumerate(issues)}
        self._similar = self._find_similar()

    def briefs(self) -> Iterator[Bundle]:
        return map(self._brief_bundle, self._issues)

    def weeks(self) -> Iterator[Bundle]:
        weeks = [list(days) for _, days in itertools.groupby(self._issues, lambda issue: monday(issue.date))]
        mondays: dict[str, list[dt.date]] = {}
        for days in weeks:
            for key in _domains(days):
                mondays.setdefault(key, []).append(monday(days[0].date))
        for days in weeks:
            start = monday(days[0].date)
            yield self._week_bundle(days, {key: _neighbours(mondays[key], start) for key in _domains(days)})

    def month(self, month: str, compact: bool) -> list[Bundle]:
        """The papers' pages and the search index: the parts of a month that have a compact form."""
        days = self.months[month]
        return [*(self.papers(issue, compact) for issue in days), self._search_bundle(month, compact)]

    def brief(self, issue: Issue, path: str, **values: object) -> File:
        day, entries = issue.day, {entry.id: entry for entry in issue.entries()}
        others = [entry for entry in entries.values() if entry.id not in day.picks]
        keys = self._renderer.names.in_order(set(issue.outline.domains))
        revised = {entry.id: entry.but(analysed=entry.id in self.pages) for entry in issue.outline.revised}
        previous, following = self._around[issue.date]
        return self._renderer.page(
            path,
            "brief.html",
            day=day,
            announced=issue.announced,
            entries=entries,
            picks=[entries[paper_id] for paper_id in day.picks if paper_id in entries],
            articles={article.paper.id: article for article in issue.articles("picks")},
            domains=[(key, issue.outline.domains.get(key, 0), [e for e in others if key in e.domains]) for key in keys],
            added=[entry for entry in others if not entry.domains],
            revisions=[(notice, revised[notice.id]) for notice in day.revisions if notice.id in revised],
            pages=self.pages,
            previous=previous,
            following=following,
            **values,
        )

    def _brief_bundle(self, issue: Issue) -> Bundle:
        path, outline = self._renderer.to.day(issue.date), issue.outline

        def make(out: Path) -> None:
            write(out, [self.brief(issue, path), feeds.day_json(issue, self._renderer.to)])
            write(out, (self._removed(paper_id) for paper_id in outline.removed))

        linked = [i for i in (*outline.cited, *(entry.id for entry in outline.revised)) if i in self.pages]
        inputs = (issue.day, issue.announced, issue.checksums("entries", "picks", "outline"), linked)
        return self._cache.bundle(
            f"brief-{issue.date}", (self._renderer.digest, inputs, self._around[issue.date]), make
        )

    def _removed(self, paper_id: str) -> File:
        return self._renderer.page(self._renderer.to.paper(paper_id), "removed.html", id=paper_id)

    def papers(self, issue: Issue, compact: bool) -> Bundle:
        own = [paper_id for paper_id in issue.outline.pages if self.pages[paper_id] == issue.date]
        neighbours = self._similar[issue.date]

        def make(out: Path) -> None:
            articles = (article for part in ARTICLES for article in issue.articles(part) if article.paper.id in own)
            write(out, (self._paper(article, neighbours.get(article.paper.id, []), compact) for article in articles))

        linked = [paper_id for paper_id in issue.outline.cited if paper_id in self.pages]
        inputs = (self._renderer.digest, issue.checksums(*ARTICLES), own, linked, neighbours, compact)
        return self._cache.bundle(f"papers-{issue.date}", inputs, make)

    def _paper(self, article: Article, neighbours: list[similar.Neighbour], compact: bool) -> File:
        return self._renderer.page(
            self._renderer.to.paper(article.paper.id),
            "paper.html",
            article=article,
            paper=article.paper,
            entry=article.entry,
            analysis=article.analysis,
            similar=neighbours,
            pages=self.pages,
            compact=compact,
            record=Store(Path()).paper_path(article.paper.id).as_posix(),
        )

    def _find_similar(self) -> dict[dt.date, dict[str, list[similar.Neighbour]]]:
        """Cached apart from the pages: a change to an old day then remakes only those whose neighbours differ."""
        index, so_far, found = similar.Index(), "", {}
        for issue in self._issues:
            profiles = issue.outline.profiles
            index.add(profiles, issue.date)
            so_far = digest(so_far, issue.date, profiles)

            def make(out: Path, profiles: Sequence[similar.Profile] = profiles) -> None:
                write(out, {"nearest": json.dumps({paper.id: index.nearest(paper) for paper in profiles})})

            nearest = json.loads(self._cache.bundle(f"similar-{issue.date}", so_far, make).read("nearest"))
            found[issue.date] = {key: list(map(similar.Neighbour._make, rows)) for key, rows in nearest.items()}
        return found

    def _week_bundle(self, days: list[Issue], around: dict[str, tuple[dt.date | None, dt.date | None]]) -> Bundle:
        start = monday(days[0].date)

        def pages() -> Iterator[File]:
            entries = [entry for issue in reversed(days) for entry in issue.entries()]
            for key, (previous, following) in around.items():
                own = [entry for entry in entries if key in entry.domains]
                by_day = [(date, list(group)) for date, group in itertools.groupby(own, lambda entry: entry.date)]
                yield self._renderer.page(
                    self._renderer.to.week(key, start),
                    "week.html",
                    key=key,
                    start=start,
                    end=start + dt.timedelta(days=6),
                    count=len(own),
                    best=best(own, _BEST_OF_WEEK) if len(by_day) > 1 else [],
                    days=by_day,
                    previous=previous,
                    following=following,
                )

        inputs = (self._renderer.digest, [issue.checksums("entries") for issue in days], around)
        return self._cache.bundle(f"week-{start}", inputs, lambda out: write(out, pages()))

    def _search_bundle(self, month: str, compact: bool) -> Bundle:
        def make(out: Path) -> None:
            cards = [card for issue in self.months[month] for card in self._cards(issue)]
            search.index_shard(cards, out / "search" / month, compact=compact)

        inputs = ([issue.checksums("entries", "abstracts") for issue in self.months[month]], compact)
        return self._cache.bundle(f"search-{month}", inputs, make)

    def _cards(self, issue: Issue) -> Iterator[search.Card]:
        abstracts = issue.abstracts()
        for entry in issue.entries():
            abstract, translation = abstracts[entry.id]
            title_html = prose(entry.title)
            yield search.Card(
                id=entry.id,
                date=entry.date,
                title=plain(entry.title),
                translated_title=plain(entry.translated_title),
                summary=plain(entry.summary.text) if entry.summary else "",
                abstract=abstract,
                authors=tuple(map(plain, entry.authors)),
                domains=entry.domains,
                tags=entry.tags,
                has_code=bool(entry.code_url) or _names_code(abstract),
                url=self._renderer.to.entry(entry),
                rank=entry.rank,
                extra=translation,
                title_html=str(title_html) if "<math" in title_html else "",
            )


def _names_code(abstract: str) -> bool:
    """Only analysed papers have their links looked up, but many an abstract gives its repository."""
    return "github.com/" in abstract or "gitlab.com/" in abstract


def _domains(days: Sequence[Issue]) -> list[str]:
    return sorted({key for issue in days for key in issue.outline.domains})


def _neighbours(dates: list[dt.date], date: dt.date) -> tuple[dt.date | None, dt.date | None]:
    padded, place = [None, *dates, None], dates.index(date)
    return padded[place], padded[place + 2]
