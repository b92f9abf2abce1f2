"""The interface's wording, from one file per language in `wording/`."""

import datetime as dt
import functools
from pathlib import Path
from typing import Any

from paperday.records import Language
from paperday.yamltext import parse


class Words:
    """Templates know this as `t`: `t("papers", n=3)`."""

    def __init__(self, language: Language) -> None:
        self.all = _load(language)

    def __call__(self, key: str, /, **values: object) -> str:
        """The wording for a key such as `tiers.3`. `one|many` is chosen by the value `n`."""
        if key not in self.all:
            raise LookupError(f'there is no wording named "{key}"')
        if not values:
            return self.all[key]
        one, _, many = self.all[key].partition("|")
        return (many if many and values.get("n") != 1 else one).format(**values)

    def code(self, group: str, code: str) -> str:
        """The wording for a code in a record, which a later release may have written."""
        return self.all.get(f"{group}.{code}") or self(f"{group}.other", code=code)

    def has(self, key: str) -> bool:
        return key in self.all

    def group(self, name: str) -> dict[str, str]:
        return {key.removeprefix(f"{name}."): text for key, text in self.all.items() if key.startswith(f"{name}.")}

    def date(self, date: dt.date, form: str = "full") -> str:
        month, weekday = self("months").split()[date.month - 1], self("weekdays").split()[date.weekday()]
        return self(f"dates.{form}", year=date.year, month=month, day=date.day, weekday=weekday)


@functools.cache
def _load(language: Language) -> dict[str, str]:
    fields: dict[str, Any] = parse((Path(__file__).with_name("wording") / f"{language}.yml").read_bytes()).fields
    flat = {key: value for key, value in fields.items() if isinstance(value, str)}
    groups = {key: value for key, value in fields.items() if isinstance(value, dict)}
    return flat | {f"{group}.{key}": text for group, texts in groups.items() for key, text in texts.items()}
