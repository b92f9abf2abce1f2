"""Dates as people write them."""

import datetime as dt
import re
import unicodedata
from typing import Annotated

from pydantic import BeforeValidator


def parse_date(text: str) -> dt.date:
    """A date written year first, with any separators. Day-first and month-first forms are refused as ambiguous."""
    plain = unicodedata.normalize("NFKC", text).strip()
    match = re.fullmatch(r"(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)日?", plain)
    match = match or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", plain)
    try:
        if match:
            return dt.date(*map(int, match.groups()))
    except ValueError:
        pass
    raise ValueError(f'"{text}" is not a date. Write the year first, like 2026-03-02.')


Date = Annotated[dt.date, BeforeValidator(lambda value: parse_date(value) if isinstance(value, str) else value)]
