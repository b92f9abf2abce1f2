"""Web addresses: whether one is well formed, and whether it is on this machine or the owner's network."""

import ipaddress
import os
import re
import unicodedata
from urllib.parse import urlsplit

from paperday.errors import UsageError

_ADDRESS = re.compile(r"https?://(?:[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[0-9a-fA-F:]+\])(?::([0-9]{1,5}))?(?:/\S*)?")


def address(text: str) -> str:
    """The address with any full-width punctuation made plain. The error does not repeat it: it may hold a secret."""
    url = unicodedata.normalize("NFKC", text).replace("。", ".").strip()
    match = _ADDRESS.fullmatch(url)
    if not match or int(match[1] or 0) > 65535:
        raise ValueError("This should be an address like https://example.org:8000/path, with no password in it.")
    return url


def address_in(variable: str) -> str | None:
    """The address that an environment variable holds, if it is set."""
    text = os.environ.get(variable, "").strip()
    try:
        return address(text).rstrip("/") if text else None
    except ValueError as error:
        raise UsageError(f"{variable}: {error}") from None


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return bool(host) and ("." not in host or host.endswith((".local", ".lan", ".internal")))
