"""Puts the chosen passages together as an analysis."""

import datetime as dt
from dataclasses import replace
from itertools import zip_longest

from paperday.analysis.excerpts.abstract import moves
from paperday.analysis.excerpts.choosing import Choice, Chooser
from paperday.analysis.excerpts.passages import Passage, without_turn
from paperday.analysis.excerpts.tables import main_tables
from paperday.analysis.exhibits import main_figure, place
from paperday.analysis.quoting import Allowance, table_quotations, within_licence
from paperday.fulltext.document import Block, Document
from paperday.records import (
    QUESTIONS,
    Analysis,
    Answer,
    Language,
    Paper,
    Part,
    Provenance,
    Question,
    Reference,
    Statement,
)

_MAX_REFERENCES = 5


def excerpt(paper: Paper, document: Document, language: Language, today: dt.date) -> Analysis:
    """The paper in its own words. A question for which it has no fitting sentence is left out."""
    document = _with_one_abstract(document)
    chooser = Chooser(document, moves(document.blocks[0], paper.title))
    allowance = Allowance(paper, document)

    def affordable(*quotations: str) -> bool:
        return paper.reusable or allowance.take(quotations)

    def quoted(*passages: Passage | None) -> tuple[Statement, ...]:
        return _statements([passage for passage in passages if passage and affordable(passage.text)], {})

    summary = quoted(chooser.summary())
    results = quoted(*chooser.results())
    caveat = quoted(chooser.caveat())
    innovation = quoted(*chooser.innovation())
    # The questions take turns, so that a tight allowance shortens every answer and empties none.
    choices = chooser.answers()
    turns = zip_longest(*([(question, choice) for choice in choices[question]] for question in QUESTIONS))
    first, *later = [[entry for entry in turn if entry] for turn in turns] or [[]]
    kept = [entry for entry in first if affordable(entry[1].passage.text)]
    tables = tuple(table for table in main_tables(paper, document) if affordable(*table_quotations(table)))
    kept += [entry for turn in later for entry in turn if affordable(entry[1].passage.text)]
    answers = (_answer(question, [c for asked, c in kept if asked == question], document) for question in QUESTIONS)
    analysis = Analysis(
        version=paper.version,
        source=document.source,
        language=language,
        provenance=Provenance(date=today),
        summary=next(iter(summary), None),
        innovation=innovation,
        results=results,
        caveat=next(iter(caveat), None),
        answers=tuple(answer for answer in answers if answer.parts),
        tables=tables,
        figure=main_figure(paper, document),
        code_url=document.code_url,
        project_url=document.project_url,
        notes=document.notes,
    )
    return within_licence(analysis, paper, document)


def _with_one_abstract(document: Document) -> Document:
    parts = [block for block in document.blocks if block.kind == "abstract"]
    abstract = replace(parts[0], text=" ".join(part.text for part in parts)) if parts else Block("abstract", "")
    return replace(document, blocks=(abstract, *(block for block in document.blocks if block.kind != "abstract")))


def _statements(passages: list[Passage], bibliography: dict[str, Reference]) -> tuple[Statement, ...]:
    """Each entry of the bibliography is named once, and leaves it."""
    return tuple(
        Statement(
            text=passage.text if before and passage.follows(before) else without_turn(passage.text),
            kind="excerpt",
            evidence=(place(passage.block),),
            references=tuple(bibliography.pop(key) for key in passage.cites[:_MAX_REFERENCES] if key in bibliography),
        )
        for before, passage in zip([None, *passages], passages, strict=False)
    )


def _answer(question: Question, choices: list[Choice], document: Document) -> Answer:
    """The passages in the paper's order, under its headings."""
    entries = {block.anchor: block.reference for block in document.blocks if block.reference and question == "related"}
    groups: dict[str, list[Passage]] = {}
    for choice in sorted(choices, key=lambda choice: (bool(choice.heading), choice.passage.position)):
        groups.setdefault(choice.heading, []).append(choice.passage)
    parts = (Part(heading=heading, statements=_statements(group, entries)) for heading, group in groups.items())
    return Answer(question=question, parts=tuple(parts))
