"""Folders of generated files, each named by a hash of all that it was made from."""

import hashlib
import json
import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

Make = Callable[[Path], None]
"""Fills an empty folder."""
_LIST = ".files"


def digest(*parts: object) -> str:
    """A hash of bytes, and of values whose `repr` is the same in every run."""
    hashed = hashlib.sha1(usedforsecurity=False)
    for part in parts:
        content = part if isinstance(part, bytes) else repr(part).encode()
        hashed.update(b"%d:" % len(content))
        hashed.update(content)
    return hashed.hexdigest()[:32]


def content_of(path: str | Path) -> bytes | None:
    """None if the file cannot be read. Every build reads the whole archive this way, so it does without pathlib."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.read()
    except OSError:
        return None


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file below a folder, with its relative name, in a fixed order."""
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        for name in sorted(names):
            path = Path(parent, name)
            yield path.relative_to(folder).as_posix(), path


def folder_digest(folder: Path) -> str:
    return digest([(name, digest(path.read_bytes())) for name, path in files_in(folder)])


def write(folder: Path, files: Mapping[str, str | bytes] | Iterable[tuple[str, str | bytes]]) -> None:
    for name, content in files.items() if isinstance(files, Mapping) else files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file may be a hard link into the cache, which must not change with it.
        path.unlink(missing_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


@dataclass(frozen=True)
class Size:
    bytes: int = 0
    files: int = 0

    def __add__(self, other: "Size") -> "Size":
        return Size(self.bytes + other.bytes, self.files + other.files)

    def within(self, limit: "Size") -> bool:
        return self.bytes <= limit.bytes and self.files <= limit.files


class Bundle:
    """Files made together. Each is checked against its checksum when used, and all are made again if one is damaged."""

    def __init__(self, folder: Path, make: Make) -> None:
        self._folder, self._make = folder, make
        self._files: dict[str, list[int]] = {}
        if not self._open():
            self._remake()

    @property
    def names(self) -> list[str]:
        return list(self._files)

    @property
    def size(self) -> Size:
        return Size(sum(size for size, _ in self._files.values()), len(self._files))

    def checksum(self, name: str) -> list[int]:
        return self._files[name]

    def read(self, name: str) -> bytes:
        content = content_of(f"{self._folder}/{name}")
        if content is not None and _checksum(content) == self._files[name]:
            return content
        self._remake()
        return (self._folder / name).read_bytes()

    def publish(self, site: Path) -> None:
        for name in self.names:
            content, target = self.read(name), f"{site}/{name}"
            os.makedirs(target.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
            try:
                os.link(f"{self._folder}/{name}", target)
            except OSError:  # Some file systems have no hard links.
                write(site, {name: content})

    def _open(self) -> bool:
        try:
            check, _, listing = (self._folder / _LIST).read_bytes().partition(b"\n")
        except OSError:
            return False
        if check != digest(self._folder.name, listing).encode():
            return False
        self._files = json.loads(listing)
        return True

    def _remake(self) -> None:
        remove(self._folder)
        self._folder.mkdir(parents=True)
        self._make(self._folder)
        self._files = {name: _checksum(path.read_bytes()) for name, path in files_in(self._folder)}
        listing = json.dumps(self._files).encode()
        # Written last: a folder that a killed build left half made has no list, and counts as absent.
        (self._folder / _LIST).write_bytes(digest(self._folder.name, listing).encode() + b"\n" + listing)


class Cache:
    def __init__(self, root: Path, version: str) -> None:
        """`version` stands for the code that makes the files."""
        self._root, self._version = root, version
        self._used: set[str] = set()
        if root.is_file():
            root.unlink()

    def bundle(self, name: str, inputs: object, make: Make) -> Bundle:
        """What `make` writes, which must depend on nothing but `inputs`."""
        folder = f"{name}.{digest(self._version, inputs)}"
        self._used.add(folder)
        return Bundle(self._root / folder, make)

    def prune(self) -> None:
        """Drop what this build did not ask for."""
        for path in self._root.iterdir():
            if path.name not in self._used:
                remove(path)


def _checksum(content: bytes) -> list[int]:
    return [len(content), zlib.crc32(content)]


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
