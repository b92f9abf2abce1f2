"""The build, phase by phase."""

import functools
import gc
import importlib.metadata
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import filelock

from paperday.config import Edits, Folder, glossary
from paperday.errors import DamagedRecord, PaperdayError
from paperday.records import Status
from paperday.site import budget, feeds, search, specimen
from paperday.site.addresses import Addresses
from paperday.site.archive import read_issues
from paperday.site.cache import Bundle, Cache, Size, digest, files_in, folder_digest, remove, write
from paperday.site.dated import DatedPages
from paperday.site.engine import Engine
from paperday.site.frame import Frame
from paperday.site.front import FrontPages
from paperday.site.templating import Renderer
from paperday.store import Store

_MB = 1_000_000
_STATUS_PAGE = Size(100_000, 1)
"""Set aside for the page that reports the size, and so cannot be measured first."""
_LIBRARIES = ("jinja2", "markdown", "math-core", "mkdocs-material", "pydantic", "pylatexenc")


@dataclass(frozen=True)
class Built:
    days: int
    papers: int
    """Papers with a page."""
    megabytes: float
    files: int
    compact_months: tuple[str, ...]
    problems: tuple[str, ...]
    """What the owner should mend. The rest of the site was built."""


def build(folder: Folder, out: Path | None = None) -> Built:
    """Replace `out`, by default the folder's `site/`. If the build fails, the old site stays."""
    with _open_cache(folder) as cache, _rare_garbage_collection():
        draft = folder.cache / "site" / "draft"
        remove(draft)
        built = _build(folder, cache, draft)
        out = (out or folder.root / "site").resolve()
        remove(out)
        shutil.move(draft, out)
        cache.prune()
    return built


def validate(folder: Folder) -> None:
    """Raise `UsageError` for a mistake in `mkdocs.yml`, the written pages or the owner's templates."""
    with _open_cache(folder) as cache:
        _, renderer = _prepare(folder, cache)
    if (folder.root / "templates").is_dir():
        with tempfile.TemporaryDirectory() as scratch:
            _try_templates(replace(folder, root=Path(scratch), edits=Edits()), renderer)


def _prepare(folder: Folder, cache: Cache) -> tuple[Bundle, Renderer]:
    engine, to = Engine(folder), Addresses.of(folder)
    written = engine.build(cache, to)
    return written, Renderer(folder, engine.title, to, Frame(written.read("index.html").decode()))


def _build(folder: Folder, cache: Cache, site: Path) -> Built:
    written, renderer = _prepare(folder, cache)
    issues, problems = read_issues(folder, cache)
    try:
        status = Store(folder.root).status()
    except DamagedRecord as error:
        status, problems = Status(), [*problems, str(error)]
    dated, front = DatedPages(issues, renderer, cache), FrontPages(issues, status, renderer)

    written.publish(site)
    write(site, front.files(dated))
    search.write_manifest(list(dated.months), glossary(folder.config), site / "search")
    lists = [*dated.briefs(), *dated.weeks()]
    names = [*(name for name, _ in files_in(site)), *(name for bundle in lists for name in bundle.names)]
    # The only pages under papers/ so far are those of removed papers.
    paths = [n.removesuffix("index.html") for n in names if n.endswith("index.html") and not n.startswith("papers/")]
    write(site, feeds.sitemaps(renderer, [*paths, "status/", *map(renderer.to.paper, dated.pages)]))

    month = functools.cache(dated.month)
    fixed = sum((Size(path.stat().st_size, 1) for _, path in files_in(site)), _size(lists) + _STATUS_PAGE)
    limit = Size(folder.config.site.max_mb * _MB, folder.config.site.max_files)
    room = budget.fit(list(dated.months), lambda name, compact: _size(month(name, compact)), fixed, limit)
    for bundle in (*lists, *(bundle for name in dated.months for bundle in month(name, name in room.compact))):
        bundle.publish(site)
    write(site, [front.status_page(problems, room)])

    megabytes = room.used.bytes / _MB
    if not room.fits:
        problems.append(
            f"Even with every month compact, the site takes {megabytes:.0f} MB in {room.used.files:,} files, which is "
            "over its budget. Raise site.max_mb or site.max_files in paperday.yml, if your host allows it."
        )
    return Built(len(issues), len(dated.pages), megabytes, room.used.files, room.compact, tuple(problems))


def _try_templates(scratch: Folder, renderer: Renderer) -> None:
    """Render every kind of page from made-up records, so that a mistake shows before any paper is paid for."""
    store, cache = Store(scratch.root), Cache(scratch.cache, "")
    for record in specimen.records(next(iter(scratch.config.domains))):
        store.save(record)
    for issues in (read_issues(scratch, cache)[0], []):
        dated, front = DatedPages(issues, renderer, cache), FrontPages(issues, store.status(), renderer)
        list(front.files(dated))
        list(dated.briefs())
        list(dated.weeks())
        list(feeds.sitemaps(renderer, [""]))
        front.status_page([], budget.Room(Size(), _STATUS_PAGE, ()))
        for issue in issues:
            dated.papers(issue, compact=False)
            dated.papers(issue, compact=True)


def _size(bundles: Iterable[Bundle]) -> Size:
    return sum((bundle.size for bundle in bundles), Size())


@contextmanager
def _open_cache(folder: Folder) -> Iterator[Cache]:
    try:
        folder.cache.mkdir(exist_ok=True)
        # `mkdocs serve` builds without the lock that a run holds.
        with filelock.FileLock(folder.cache / "site.lock"):
            yield Cache(folder.cache / "site", _code_version())
    except OSError as error:
        raise PaperdayError(f"The site could not be built: {error}. The records in data/ are safe.") from error


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """A build makes millions of small objects with no cycles, and the collector would keep searching them."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@functools.cache
def _code_version() -> str:
    """Any upgrade makes everything again, which is simpler and safer than knowing what it touched."""
    return digest(folder_digest(Path(__file__).parents[1]), [importlib.metadata.version(name) for name in _LIBRARIES])
