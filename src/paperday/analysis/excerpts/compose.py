"""Puts the chosen sentences together as an analysis."""

import datetime as dt

from paperday.analysis.exhibits import main_figure, place
from paperday.fulltext.document import Document
from paperday.fulltext.sentences import sentences
from paperday.records import Analysis, Language, Paper, Provenance, Statement


def excerpt(paper: Paper, document: Document, language: Language, today: dt.date) -> Analysis:
    abstract = document.blocks[0]
    found = [Statement(text=text, kind="excerpt", evidence=(place(abstract),)) for text in sentences(abstract.text)]
    return Analysis(
        version=paper.version,
        source=document.source,
        language=language,
        provenance=Provenance(date=today),
        summary=next((statement for statement in found if "we " in statement.text.lower()), None),
        figure=main_figure(paper, document),
        code_url=document.code_url,
        project_url=document.project_url,
        notes=document.notes,
    )
