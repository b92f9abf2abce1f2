"""`edits.yml`: the owner's corrections, pins and removals.

paperday only reads this file, and applies it as papers are shown, so no run can undo an edit.
"""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, Field, RootModel, StringConstraints, ValidatorFunctionWrapHandler, field_validator

from paperday.config.typed import Section, Text
from paperday.records import Day, Paper, PaperId, Remark, Statement, parse_id

_TypedId = Annotated[str, AfterValidator(lambda text: parse_id(text)[0])]


class Correction(Section):
    find: Annotated[Text, StringConstraints(min_length=2)]
    """Words of the wrong statement."""
    replace: Text | None = None
    """What those words should be. Without it, the statement is withheld."""


class Edit(Section):
    hide: bool = False
    pin: bool = False
    note: Text = ""
    """Shown on the paper's page."""
    corrections: tuple[Correction, ...] = ()


class Edits(RootModel[dict[_TypedId, Edit]]):
    root: dict[_TypedId, Edit] = Field(default_factory=dict)

    @field_validator("root", mode="wrap")
    @classmethod
    def _each_paper_once(cls, fields: dict[str, Any], validate: ValidatorFunctionWrapHandler) -> Any:
        edits = validate(fields)
        if len(edits) < len(fields):
            raise ValueError("Two entries name the same paper. Merge them.")
        return edits

    def of(self, paper_id: PaperId) -> Edit:
        return self.root.get(paper_id, _NO_EDIT)

    def shown(self, ids: Iterable[PaperId]) -> tuple[PaperId, ...]:
        return tuple(paper_id for paper_id in dict.fromkeys(ids) if not self.of(paper_id).hide)

    def day(self, day: Day) -> Day:
        """The day as readers see it: pinned papers lead the brief, and hidden ones are gone."""
        if not self.root:
            return day
        pinned = [paper_id for paper_id in day.members if self.of(paper_id).pin]
        return day.but(
            ranked=self.shown(day.ranked),
            picks=self.shown((*pinned, *day.picks)),
            chosen=self.shown((*pinned, *day.chosen)),
            revisions=tuple(notice for notice in day.revisions if not self.of(notice.id).hide),
            brief=day.brief
            and day.brief.but(preview=self._remarks(day.brief.preview), trends=self._remarks(day.brief.trends)),
        )

    def paper(self, paper: Paper) -> Paper:
        """The paper with its corrections made."""
        corrections = self.of(paper.id).corrections
        if not corrections or not paper.analysis:
            return paper
        return paper.but(analysis=paper.analysis.map(lambda statement: _correct(statement, corrections)))

    def _remarks(self, remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
        def stands(remark: Remark) -> bool:
            edits = [self.of(paper_id) for paper_id in remark.papers]
            return not any(edit.hide or any(c.find in remark.text for c in edit.corrections) for edit in edits)

        return tuple(filter(stands, remarks))


_NO_EDIT = Edit()


def _correct(statement: Statement, corrections: tuple[Correction, ...]) -> Statement:
    for correction in corrections:
        if correction.find not in statement.text:
            continue
        if correction.replace is None:
            return statement.but(withheld="owner")
        text = statement.text.replace(correction.find, correction.replace)
        statement = statement.but(text=text, kind="correction", checks=())
    return statement
