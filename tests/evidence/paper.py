"""A fictional paper's blocks."""

import re

from paperday.evidence import check
from paperday.fulltext.document import Block, Document
from paperday.records import Cell


def paragraph(text, kind="paragraph"):
    return Block(kind, text)


def table(caption, drawing):
    """Cells are separated by `|`; `>2` after one spans two columns, and `v2` two rows."""
    rows = tuple(tuple(map(_cell, line.split("|"))) for line in drawing.strip().splitlines())
    return Block("table", caption, rows=rows)


def _cell(drawn):
    text, columns, rows = re.fullmatch(r"(.*?)(?: >(\d))?(?: v(\d))?", drawn.strip()).groups()
    return Cell(text=text, colspan=int(columns or 1), rowspan=int(rows or 1))


def document(*blocks):
    return Document("html", "Lantern: Reading by Lamplight", blocks)


def holds(statement, *cited):
    blocks = [paragraph(block) if isinstance(block, str) else block for block in cited]
    return check(statement, blocks, document(*blocks)).supported


RESULTS = table(
    "Table 1: Accuracy on three benchmarks.",
    """
    Model          | Size | RiddleQA | MazeBench | Math | Avg.
    Heron 2        | 7B   | 41.3     | 62.8      | 18.5 | 40.9
    Heron 2        | 13B  | 47.9     | 66.1      | 24.6 | 46.2
    Osprey         | 7B   | 52.4     | 59.7      | 31.2 | 47.8
    Osprey + RAG   | 7B   | 58.6     | 57.3      | 33.9 | 49.9
    Lantern (ours) | 7B   | 64.5     | 61.4      | 37.0 | 54.3
    """,
)
STACKED = table(
    "Table 2: Retrieval. TW stands for TideWords.",
    """
    Base v2  | Method v2 | RiddleQA >2   | TW >2
                           EM    | F1    | EM    | F1
    Heron v2 | SFT       | 0.312 | 0.455 | 0.271 | 0.398
               DPO       | 0.347 | 0.481 | 0.263 | 0.409
    Wren v2  | SFT       | 0.384 | 0.526 | 0.335 | 0.467
               DPO       | 0.421 | 0.573 | 0.358 | 0.492
    """,
)
ABLATION = table(
    "Table 3: Ablations.",
    """
    Variant    | Accuracy | Perplexity
    Lantern    | 64.5     | 7.21
    w/o CoT    | 57.2     | 7.94
    w/o Memory | 60.8     | 8.66
    """,
)
