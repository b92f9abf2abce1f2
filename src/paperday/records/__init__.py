"""The frozen values that paperday stores and passes between stages. No I/O."""

from paperday.records.analysis import (
    QUESTIONS,
    Analysis,
    Answer,
    Cell,
    Check,
    Evidence,
    Figure,
    Part,
    Provenance,
    Question,
    Reference,
    ResultTable,
    Statement,
)
from paperday.records.base import Language, Note, Value
from paperday.records.calls import Call, Journal, Usage
from paperday.records.dates import parse_date
from paperday.records.day import Brief, Day, Ledger, Remark, RevisionNotice, Status
from paperday.records.ids import PaperId, parse_id, parse_ids
from paperday.records.paper import Failure, Paper, Revision, Tier, Triage

__all__ = [
    "QUESTIONS",
    "Analysis",
    "Answer",
    "Brief",
    "Call",
    "Cell",
    "Check",
    "Day",
    "Evidence",
    "Failure",
    "Figure",
    "Journal",
    "Language",
    "Ledger",
    "Note",
    "Paper",
    "PaperId",
    "Part",
    "Provenance",
    "Question",
    "Reference",
    "Remark",
    "ResultTable",
    "Revision",
    "RevisionNotice",
    "Statement",
    "Status",
    "Tier",
    "Triage",
    "Usage",
    "Value",
    "parse_date",
    "parse_id",
    "parse_ids",
]
