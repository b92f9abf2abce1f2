"""Reads YAML as people save it, and says on which line a value is wrong.

Scalars stay text until a schema gives them a type, so `2501.12340`, `no` and `0704.0001` arrive as typed.
"""

import codecs
import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, get_args

import yaml
from pydantic import BaseModel, RootModel, ValidationError

MAX_BYTES = 8_000_000
MAX_DEPTH = 20
MAX_VALUES = 500_000
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))

Place = tuple[str | int, ...]


class Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


@dataclass(frozen=True)
class Parsed:
    fields: dict[str, Any]
    lines: dict[Place, int]

    def line(self, place: Place) -> int:
        """The line of a value, or of the nearest thing that holds it."""
        return next((self.lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in self.lines), 1)


def decode(content: bytes) -> str:
    """Text from UTF-8, UTF-16 or GBK, with or without a byte-order mark."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:64]:
        encodings = ["utf-16-be" if content.index(0) % 2 == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "gb18030"]
    line = 0
    for encoding in encodings:
        try:
            return content.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError as error:
            line = line or content[: error.start].count(b"\n") + 1
    raise Unreadable(line, "the text is not UTF-8, UTF-16 or GBK. Save the file as UTF-8.")


def parse(content: bytes, *, typed: bool = False) -> Parsed:
    """The file's top-level mapping. `typed` forgives the slips of a file that a person wrote."""
    if len(content) > (MAX_BYTES // 16 if typed else MAX_BYTES):
        raise Unreadable(1, f"the file is too large ({len(content):,} bytes).")
    text = _mend(decode(content)) if typed else decode(content)
    try:
        fields, lines = _Builder().build(yaml.parse(text, Loader=_Loader))
    except yaml.MarkedYAMLError as error:
        marks = [mark.line + 1 for mark in (error.problem_mark, error.context_mark) if mark]
        unclosed = re.search("flow|quoted|simple key", error.context or "")
        line = marks[-1 if unclosed else 0] if marks else 1
        raise Unreadable(line, f"{error.problem}. {_hint(text, line)}") from error
    except yaml.YAMLError as error:
        control = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", text)
        line = text.count("\n", 0, control.start()) + 1 if control else 1
        raise Unreadable(line, "the text holds a control character. Remove it.") from error
    if not isinstance(fields, dict | None):
        raise Unreadable(1, 'expected lines of the form "key: value".')
    return Parsed(fields or {}, lines)


def _mend(text: str) -> str:
    """Undo what a Chinese keyboard or a web page does to YAML's own punctuation, line for line."""
    lines, prose_indent = [], None
    for line in text.split("\n"):
        body = line.lstrip(" \u3000\xa0")
        indent = len(line[: len(line) - len(body)].replace("\u3000", "  "))
        if prose_indent is None or (body and indent <= prose_indent):
            body = re.sub(r"^((?:- )?[\w./-]+(?: [\w./-]+){0,4}?)\s*(?:：|:[\u3000\xa0])\s*", r"\1: ", body)
            body = re.sub(r"^(?!arxiv:|oai:)([a-z_]+):(?=[^\s/])", r"\1: ", body)
            body = re.sub(r"^([\w-]+: +)[【［](.*)[】］]", r"\1[\2]", body)
            if re.match(r"[\w-]+: +\{", body):
                body = re.sub(r"([{,，]\s*[a-z_]+)：", r"\1: ", body).replace("，", ", ")
            prose_indent = indent if re.search(r":\s+[|>][+-]?\s*$", body) else None
        lines.append(" " * indent + body)
    return "\n".join(lines)


def _hint(text: str, line: int) -> str:
    if "\t" in "".join(text.split("\n")[line - 1 : line]):
        return "Use spaces, not tabs."
    return "Check the indentation and the brackets, and put quotes around a value that holds a colon."


class _Builder:
    """Builds values from parser events, so that depth and size are refused before they cost anything."""

    def __init__(self) -> None:
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def build(self, events: Iterator[Any]) -> tuple[Any, dict[Place, int]]:
        result = None
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, events, ())
                if result is not None and value is not None:
                    raise Unreadable(_line(event), 'a second document begins here. Remove the "---" above.')
                result = result if value is None else value
        return result, self._lines

    def _value(self, event: Any, events: Iterator[Any], place: Place) -> Any:
        before = self._count
        self._count += 1
        if len(place) > MAX_DEPTH or self._count > MAX_VALUES:
            raise Unreadable(_line(event), "the file is nested too deeply or holds too many values.")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Unreadable(_line(event), f'"*{event.anchor}" refers to nothing. Put quotes around it.')
            value, size = self._anchors[str(event.anchor)]
            self._count += size
            return value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                self._lines[(*place, len(value))] = _line(item)
                value.append(self._value(item, events, (*place, len(value))))
        else:
            value = self._mapping(events, place)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value

    def _mapping(self, events: Iterator[Any], place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise Unreadable(_line(event), "a key must be plain text. Put quotes around it.")
            key = event.value.strip()
            inner = (*place, key)
            if key in mapping:
                raise Unreadable(_line(event), f'"{key}" is already set on line {self._lines[inner]}. Keep one.')
            self._lines[inner] = _line(event)
            mapping[key] = self._value(next(events), events, inner)
        return mapping


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def suggestion(word: str, known: Sequence[str]) -> str:
    """` Did you mean "…"?` for the nearest known word, or nothing."""
    by_lower = {name.lower(): name for name in known}
    near = difflib.get_close_matches(word.lower(), by_lower, n=1)
    return f' Did you mean "{by_lower[near[0]]}"?' if near else ""


def explain(error: ValidationError, schema: type[BaseModel], parsed: Parsed, name: str) -> str:
    """One line for each problem: the file, the line, the cause and the likely fix."""
    messages = []
    for problem in error.errors()[:20]:
        place = problem["loc"]
        key = ".".join(str(step) for step in place if isinstance(step, str) and step != "[key]")
        if problem["type"] == "extra_forbidden":
            cause = f'"{place[-1]}" is not a known key here.{suggestion(str(place[-1]), _keys(schema, place[:-1]))}'
        elif problem["type"] == "missing":
            cause = f'"{key}" is missing.'
        elif problem["type"] == "value_error":
            cause = problem["msg"].removeprefix("Value error, ")
        elif problem["type"] in ("model_type", "dict_type"):
            cause = f'{key} should hold indented "key: value" lines.'
        else:
            cause = f"{key}: {problem['msg']}, not {str(problem['input'])[:60]!r}."
        messages.append(f"{name}, line {parsed.line(place)}: {cause}")
    return "\n".join(messages)


def _keys(schema: Any, place: Place) -> list[str]:
    """The keys that the schema allows at a place."""
    if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
        return [key for inner in get_args(schema) for key in _keys(inner, place)]
    if issubclass(schema, RootModel):
        return _keys(schema.model_fields["root"].annotation, place)
    for index, step in enumerate(place):
        if isinstance(step, str) and step in schema.model_fields:
            return _keys(schema.model_fields[step].annotation, place[index + 1 :])
    return list(schema.model_fields)
