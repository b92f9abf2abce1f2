"""One record in one YAML file: exact bytes, atomic saves, and errors that name the line."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import ValidationError

from paperday.errors import DamagedRecord
from paperday.records import Value
from paperday.yamltext import Unreadable, explain, parse

FORMAT = 1
R = TypeVar("R", bound=Value)
_Base = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NUMBER_LIKE = re.compile(r"[\d.]+")


class _Dumper(_Base):  # type: ignore[misc,valid-type]
    def ignore_aliases(self, _: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    # Other YAML readers take more things for numbers than PyYAML does.
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="'" if _NUMBER_LIKE.fullmatch(text) else None)


def _list(dumper: yaml.SafeDumper, items: Sequence[object]) -> yaml.Node:
    short = len(items) <= 30 and all(isinstance(item, str) and len(item) < 60 for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(tuple, _list)


def dump(record: Value) -> bytes:
    fields = {"format": FORMAT, **record.model_dump(exclude_defaults=True)}
    return yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1_000_000).encode()


def load(path: Path, kind: type[R], name: str) -> R:
    """Read a record. `name` is how messages refer to the file."""
    try:
        text = parse(path.read_bytes())
    except OSError as error:
        raise DamagedRecord(f"{name}: {error.strerror}.") from error
    except Unreadable as error:
        raise DamagedRecord(f"{name}, {error}") from error
    stated = str(text.fields.get("format", ""))
    if stated != str(FORMAT):
        newer = stated.isdigit() and int(stated) > FORMAT
        cause = f"format {stated} needs a newer paperday. Upgrade it." if newer else f'"format: {FORMAT}" is missing.'
        raise DamagedRecord(f"{name}, line {text.line(('format',))}: {cause}")
    try:
        return kind.model_validate({**text.fields, "format": FORMAT})
    except ValidationError as error:
        raise DamagedRecord(explain(error, kind, text, name)) from error


def save(path: Path, record: Value) -> None:
    """Replace the file in one step, and only when its bytes would change."""
    content = dump(record)
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(".tmp")
    try:
        temporary.write_bytes(content)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
