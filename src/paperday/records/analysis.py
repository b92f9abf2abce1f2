"""What is said about a paper, and the evidence for it.

Every text is plain text, in which `$…$` and `$$…$$` hold TeX. Statements may also use `**bold**` and backticks.
"""

from collections.abc import Callable, Iterator
from typing import Literal, Self, get_args

from paperday.records.base import Language, Note, Value
from paperday.records.calls import Usage
from paperday.records.dates import Date

Question = Literal["problem", "related", "method", "experiments", "future", "summary"]
QUESTIONS: tuple[Question, ...] = get_args(Question)

Check = Literal["numbers", "meaning"]
"""`numbers`: code found each quantity in the cited text. `meaning`: a second model call agreed with the statement."""


class Cell(Value):
    text: str = ""
    header: bool = False
    colspan: int = 1
    rowspan: int = 1


class Evidence(Value):
    """A place in the paper. With neither `quote` nor `rows`, the page gives the link alone."""

    anchor: str = ""
    """An element id in arXiv's HTML. With no anchor and no page, the place is the abstract."""
    page: int | None = None
    """A page of the PDF, from 1."""
    section: str = ""
    """The place's name as the paper gives it, such as `3.2 Training` or `Table 4`."""
    quote: str = ""
    rows: tuple[tuple[str, ...], ...] = ()
    """From a table: the header, then the deciding rows."""


class Reference(Value):
    """An entry of the paper's bibliography."""

    title: str
    anchor: str = ""
    arxiv_id: str | None = None


class Statement(Value):
    text: str
    kind: Literal["claim", "opinion", "excerpt", "correction"] = "claim"
    """A model's report of the paper, a model's own view, the paper's own words, or the owner's."""
    evidence: tuple[Evidence, ...] = ()
    references: tuple[Reference, ...] = ()
    checks: tuple[Check, ...] = ()
    """The checks that ran and passed. A statement without a quantity never has `numbers`."""
    conflict: Evidence | None = None
    """Another place where the paper says something else."""
    repaired: bool = False
    withheld: str | None = None
    """Why the statement is kept off every page."""


class Part(Value):
    heading: str = ""
    statements: tuple[Statement, ...] = ()


class Answer(Value):
    question: Question
    asked: str | None = None
    """The owner's wording, when it replaced the standard question."""
    parts: tuple[Part, ...] = ()


class ResultTable(Value):
    """Cells copied from the paper. It is shown with the answer on experiments."""

    caption: str
    anchor: str = ""
    page: int | None = None
    rows: tuple[tuple[Cell, ...], ...] = ()
    partial: bool = False
    """Some of the paper's rows are left out."""


class Figure(Value):
    """Stored only where the paper's licence allows reuse."""

    url: str
    caption: str = ""
    anchor: str = ""


class Provenance(Value):
    date: Date
    model: str | None = None
    """None for excerpts."""
    checker: str | None = None
    prompt: str | None = None
    """A hash of the prompt."""
    usage: Usage = Usage()


class Analysis(Value):
    version: int
    """The version of the paper that was read."""
    source: Literal["html", "pdf", "abstract"]
    language: Language
    provenance: Provenance
    title: str | None = None
    """The translated title."""
    abstract: Statement | None = None
    """The translated abstract."""
    topic: str | None = None
    """A few words for the brief's table."""
    summary: Statement | None = None
    innovation: tuple[Statement, ...] = ()
    results: tuple[Statement, ...] = ()
    caveat: Statement | None = None
    answers: tuple[Answer, ...] = ()
    tables: tuple[ResultTable, ...] = ()
    figure: Figure | None = None
    code_url: str | None = None
    project_url: str | None = None
    notes: tuple[Note, ...] = ()

    @property
    def basis(self) -> Literal["full_text", "abstract"]:
        return "abstract" if self.source == "abstract" else "full_text"

    def statements(self) -> Iterator[Statement]:
        """Every statement, withheld ones included, in the order that `map` visits them."""
        yield from filter(None, (self.summary, *self.results, self.caveat, *self.innovation, self.abstract))
        for answer in self.answers:
            for part in answer.parts:
                yield from part.statements

    def map(self, change: Callable[[Statement], Statement]) -> Self:
        """A copy with `change` applied to every statement, the most prominent first."""

        def each(statements: tuple[Statement, ...]) -> tuple[Statement, ...]:
            return tuple(change(statement) for statement in statements)

        return self.but(
            summary=self.summary and change(self.summary),
            results=each(self.results),
            caveat=self.caveat and change(self.caveat),
            innovation=each(self.innovation),
            abstract=self.abstract and change(self.abstract),
            answers=tuple(
                answer.but(parts=tuple(part.but(statements=each(part.statements)) for part in answer.parts))
                for answer in self.answers
            ),
        )
