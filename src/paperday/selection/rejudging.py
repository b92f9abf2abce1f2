"""Has a cheap model re-judge the papers whose fate it could change."""

import json
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from paperday.config import Config
from paperday.llm.request import Ask, ModelFailure, Reply, Request
from paperday.records import Note
from paperday.selection.assessment import Assessment
from paperday.selection.domains import built_in, is_trained
from paperday.selection.tags import MOST_TAGS, vocabulary

_CONTENDERS_PER_PICK = 5
_MOST_DOUBTFUL = 40
_DOUBT = 1.5
_BATCH = 16
_BYTES_PER_TOKEN = 3
_REPLY_TOKENS, _TOKENS_PER_VERDICT = 100, 170
_ABSTRACT_CHARACTERS = 2000
_MERIT_WORTH = 1.2
_REASON_CHARACTERS = {"zh": 120, "en": 260}
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_FIGURE_IN_WORDS = re.compile(
    r"[一二两三四五六七八九十百千万数几半]+(?:倍|成(?![本为功])|个百分点|个数量级)|分之[一二三四五六七八九十百]|翻[倍番]|减半|一半"
    r"|\b(?:twice|half|halve[sd]|doubl(?:es?|ed|ing)|tripl(?:es?|ed|ing)"
    r"|(?:two|three|four|five|ten|hundred)[- ]?(?:fold|times)"
    r"|per ?cent|orders? of magnitude)\b",
    re.I,
)


class Verdict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    domains: list[str]
    tags: list[str]
    reason: str
    merit: int


class Verdicts(BaseModel):
    model_config = ConfigDict(extra="forbid")

    papers: list[Verdict]


def rejudged(
    assessments: Sequence[Assessment], config: Config, ask: Ask, prompt: str
) -> tuple[list[Assessment], tuple[Note, ...]]:
    """The assessments, changed where the model gave a verdict, and a note for each kind of failure."""

    def judge(batch: list[Assessment]) -> Reply[Verdicts] | ModelFailure:
        try:
            return ask(_request(batch, config, prompt))
        except ModelFailure as failure:
            return failure

    batches = list(_batches(_candidates(assessments, config), config, prompt))
    with ThreadPoolExecutor(config.llm.concurrency) as pool:
        outcomes = list(pool.map(judge, batches))
    changed, failures = {}, []
    for batch, outcome in zip(batches, outcomes, strict=True):
        if isinstance(outcome, ModelFailure):
            failures.append(Note(code="rejudge_failed", detail=outcome.reason))
            continue
        verdicts = {verdict.id: verdict for verdict in reversed(outcome.value.papers)}
        for old in batch:
            if verdict := verdicts.get(old.paper.id):
                changed[old.paper.id] = _apply(verdict, old, outcome.model, config)
    return [changed.get(old.paper.id, old) for old in assessments], tuple(dict.fromkeys(failures))


def _candidates(assessments: Sequence[Assessment], config: Config) -> list[Assessment]:
    """Contenders for the brief and for each domain's analyses, and the best of those whose domain is in doubt."""
    best_first = sorted((a for a in assessments if not a.paper.withdrawn), key=lambda a: (-a.score, a.paper.id))
    found = [a for a in best_first if a.domains][: _CONTENDERS_PER_PICK * config.brief_size]
    for key, domain in config.domains.items():
        found += [a for a in best_first if key in a.domains][: domain.quota * 3 // 2]
    found += [a for a in best_first if abs(max(fit.odds for fit in a.fits.values())) < _DOUBT][:_MOST_DOUBTFUL]
    # In order of id, so that a batch is a mix and the order hints at nothing.
    ids = {a.paper.id for a in found}
    return [a for a in assessments if a.paper.id in ids]


def _batches(candidates: Sequence[Assessment], config: Config, prompt: str) -> Iterator[list[Assessment]]:
    batch: list[Assessment] = []
    for candidate in candidates:
        if batch and (len(batch) == _BATCH or _excess(_request([*batch, candidate], config, prompt), config) > 0):
            yield batch
            batch = []
        batch.append(candidate)
    if batch:
        yield batch


def _excess(request: Request[Verdicts], config: Config) -> int:
    """By how many bytes the request and its reply overrun the model's context."""
    if config.llm.context_tokens is None:
        return 0
    room = (config.llm.context_tokens - request.max_tokens) * _BYTES_PER_TOKEN
    return len((request.system + request.user).encode()) - room


def _request(batch: Sequence[Assessment], config: Config, prompt: str) -> Request[Verdicts]:
    def accept(reply: Verdicts) -> None:
        if {verdict.id for verdict in reply.papers}.isdisjoint(a.paper.id for a in batch):
            raise ModelFailure("bad_reply", "it judges none of the papers that were sent")

    def with_abstracts_of(characters: int) -> Request[Verdicts]:
        lines = ({"id": a.paper.id, "title": a.paper.title, "abstract": a.paper.abstract[:characters]} for a in batch)
        user = "\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
        tokens = _REPLY_TOKENS + _TOKENS_PER_VERDICT * len(batch)
        return Request("day", "triage", f"{prompt}\n\n{_choices(config)}", user, Verdicts, tokens, accept=accept)

    request = with_abstracts_of(_ABSTRACT_CHARACTERS)
    if len(batch) == 1 and (excess := _excess(request, config)) > 0:
        return with_abstracts_of(max(min(len(batch[0].paper.abstract), _ABSTRACT_CHARACTERS) - excess, 0))
    return request


def _choices(config: Config) -> str:
    lines = ["# Domains", ""]
    for key, domain in config.domains.items():
        scope = built_in()[key]["scope"] if is_trained(key, domain) else domain.description
        keywords = f"Also: {', '.join(domain.keywords)}." if domain.keywords else ""
        lines.append(" ".join(filter(None, (f"- {key}:", scope, keywords))))
    return "\n".join((*lines, "", "# Tags", "", "; ".join(vocabulary(config))))


def _apply(verdict: Verdict, old: Assessment, model: str, config: Config) -> Assessment:
    named = dict.fromkeys(key.strip().lower() for key in verdict.domains)
    domains = tuple(key for key in named if key in old.fits and not old.fits[key].barred)
    if named and named.keys().isdisjoint(old.fits):
        # Naming only unknown domains is a mistake, and not a verdict that the paper has none.
        domains = old.domains
    known = {name.casefold(): name for name in vocabulary(config)}
    tags = dict.fromkeys(known[tag.casefold()] for tag in verdict.tags if tag.casefold() in known)
    reason = " ".join(verdict.reason.split())
    return replace(
        old,
        domains=domains,
        score=old.score + (_MERIT_WORTH * (verdict.merit - 3) if 1 <= verdict.merit <= 5 else 0),
        model=model,
        reason=reason if domains and _publishable(reason, old, config) else "",
        tags=tuple(tags)[:MOST_TAGS],
    )


def _publishable(reason: str, assessment: Assessment, config: Config) -> bool:
    """Nothing checks a reason later. It must be short, in the site's language, and free of links and new figures."""
    source = f"{assessment.paper.title} {assessment.paper.abstract}".lower()
    chinese = re.search(r"[\u4e00-\u9fff]", reason) is not None
    return (
        len(reason) <= _REASON_CHARACTERS[config.language]
        and chinese == (config.language == "zh")
        and not re.search(r"://|www\.|[<>\x00-\x1f]", reason)
        and set(_FIGURE.findall(reason)) <= set(_FIGURE.findall(source))
        and all(figure.lower() in source for figure in _FIGURE_IN_WORDS.findall(reason))
    )
