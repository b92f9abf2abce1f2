"""Has MkDocs, or its successor Zensical, build the written pages, the theme's assets and the frame."""

import importlib.metadata
import importlib.util
import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml

from paperday.config import Folder
from paperday.errors import PaperdayError, UsageError
from paperday.site.addresses import Addresses
from paperday.site.cache import Bundle, Cache, files_in, remove, write
from paperday.site.names import Names
from paperday.site.starter import ABOUT, STANDARD_TEXT
from paperday.site.words import Words
from paperday.yamltext import Unreadable, decode, parse, suggestion

_ENGINES = ("mkdocs", "zensical")
_GENERATED = re.compile(
    r"(index|README|(archive|status|search|saved|tags)(/index|/README)?|(daily|papers|domains)/.*)\.md"
)
_EXTENSIONS = ["admonition", "attr_list", "tables", {"toc": {"permalink": False}}]


class Engine:
    """The owner's `mkdocs.yml`, which is optional, with paperday's own settings added."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._words = folder, Words(folder.config.language)
        self._lines: dict[str, int] = {}
        self._own = self._read()
        self._theme = self._setting("theme", dict | str) or {}
        if isinstance(self._theme, str):
            self._theme = {"name": self._theme}
        if self._theme.get("name", "material") != "material":
            raise self._mistake("theme", 'paperday is made for the theme "material".')
        self._name = (self._setting("extra", dict) or {}).get("engine", "mkdocs")
        if self._name not in _ENGINES:
            raise self._mistake("extra", f'the engine is "mkdocs" or "zensical", not "{self._name}".')
        if not importlib.util.find_spec(self._name):
            raise self._mistake("extra", f'{self._name} is not installed. Run "pip install {self._name}".')
        site = folder.config.site
        self.title = site.title if "title" in site.model_fields_set else str(self._own.get("site_name") or site.title)

    def build(self, cache: Cache, to: Addresses) -> Bundle:
        settings = self._settings(to)
        files = {"mkdocs.yml": yaml.dump(settings).encode(), **self._pages(), **self._overrides()}
        hooks = [Path(path).read_bytes() for path in settings["hooks"]]
        inputs = (files, hooks, importlib.metadata.version(self._name))
        return cache.bundle("engine", inputs, lambda out: self._run(files, out))

    def _read(self) -> dict[str, Any]:
        from mkdocs.config.defaults import MkDocsConfig
        from mkdocs.exceptions import ConfigurationError
        from mkdocs.utils.yaml import yaml_load

        path = self._folder.root / "mkdocs.yml"
        if not path.is_file():
            return {}
        try:
            parsed = parse(path.read_bytes())
        except Unreadable as error:
            raise UsageError(f"mkdocs.yml, {error}") from error
        self._lines = {key: parsed.line((key,)) for key in parsed.fields}
        known = [*MkDocsConfig(), "INHERIT"]
        for key in parsed.fields:
            if key not in known:
                raise self._mistake(key, f'"{key}" is not a setting of MkDocs.{suggestion(key, known)}')
        source = io.StringIO(decode(path.read_bytes()))
        source.name = str(path)
        try:
            return yaml_load(source)
        except ConfigurationError as error:
            line = re.search(r"line (\d+)", str(error))
            raise UsageError(f"mkdocs.yml, line {line[1] if line else 1}: {error}") from error

    def _settings(self, to: Addresses) -> dict[str, Any]:
        t, names, root = self._words, Names(self._folder.config), self._folder.root.resolve()
        tabs = [
            ("./", t("nav.home")),
            *((to.domain(key), names.domain(key)) for key in self._folder.config.domains),
            *((f"{page}/", t(f"nav.{page}")) for page in ("tags", "archive")),
        ]
        ours = {
            "tabs": [{"path": path, "name": name} for path, name in tabs],
            "words": t.group("nav"),
            "sample": self._folder.sample,
            "repository": to.repository or "",
        }
        # With a repository, Material would call GitHub's API from the reader's browser.
        dropped = ("repo_url", "repo_name", "edit_uri", "watch")
        return {
            "markdown_extensions": _EXTENSIONS,
            **{key: value for key, value in self._own.items() if key not in dropped and value is not None},
            "site_name": self.title,
            "site_url": to.site or "",
            "docs_dir": "docs",
            "site_dir": "site",
            "use_directory_urls": True,
            "theme": {"name": "material", "font": False, "favicon": "assets/paperday/icon.svg"}
            | ({"variant": "classic"} if self._name == "zensical" else {})
            | self._theme
            | {"language": self._folder.config.language, "custom_dir": "theme"},
            "plugins": self._plugins(),
            "hooks": [str(root / name) for name in self._setting("hooks", list) or () if (root / name).is_file()],
            "extra": {**(self._own.get("extra") or {}), "paperday": ours},
        }

    def _plugins(self) -> list[Any]:
        """The built-in search indexes only written pages, and would cost every reader a download."""
        plugins = self._setting("plugins", list | dict) or []
        if isinstance(plugins, dict):
            plugins = [{name: options} for name, options in plugins.items()]
        others = [one for one in plugins if one != "search" and not (isinstance(one, dict) and "search" in one)]
        return [*others, {"search": {"enabled": False}}]

    def _pages(self) -> dict[str, bytes]:
        docs = self._folder.root / (self._setting("docs_dir", str) or "docs")
        pages = {"about.md": ABOUT.encode()} | {name: path.read_bytes() for name, path in files_in(docs)}
        for name, content in pages.items():
            if _GENERATED.fullmatch(name):
                raise UsageError(f"{docs.name}/{name}: the digest has its own page at this address. Rename the file.")
            if name.endswith(".md"):
                try:
                    pages[name] = decode(content).replace(STANDARD_TEXT, self._words("about")).encode()
                except Unreadable as error:
                    raise UsageError(f"{docs.name}/{name}, {error}") from error
        pages["index.md"] = f"---\ntitle: {self._words('nav.home')}\nframe: true\n---\n".encode()
        return {f"docs/{name}": content for name, content in pages.items()}

    def _overrides(self) -> dict[str, bytes]:
        folders = [Path(__file__).with_name("theme")]
        if own := self._theme.get("custom_dir"):
            folders.append(self._folder.root / str(own))
            if not folders[-1].is_dir():
                raise self._mistake("theme", f'there is no folder "{own}".')
        return {f"theme/{name}": path.read_bytes() for folder in folders for name, path in files_in(folder)}

    def _run(self, files: dict[str, bytes], out: Path) -> None:
        with tempfile.TemporaryDirectory(dir=out) as stage:
            write(Path(stage), files)
            done = subprocess.run(
                [sys.executable, "-m", self._name, "build"],
                cwd=stage,
                env=os.environ | {"PYTHONUTF8": "1", "NO_COLOR": "1", "NO_MKDOCS_2_WARNING": "1"},
                capture_output=True,
                encoding="utf-8",
                errors="replace",
            )
            if done.returncode:
                raise self._failure((done.stdout + done.stderr).replace(str(Path(stage).resolve()) + os.sep, ""))
            for path in Path(stage, "site").iterdir():
                path.rename(out / path.name)
        # The engine's sitemap knows only the written pages, and holds the time of the build.
        for unused in (*out.glob("sitemap.xml*"), *out.glob("assets/*/*.map"), out / "assets/javascripts/lunr"):
            remove(unused)

    def _failure(self, output: str) -> PaperdayError:
        if setting := re.search(r"Config value '(\w+)': (.*)", output):
            return self._mistake(setting[1], setting[2])
        last = output.strip().rpartition("\n")[2]
        places = re.findall(r'File "theme[/\\](.+?)", line (\d+)', output)
        own = str(self._theme.get("custom_dir") or "")
        for name, line in reversed(places if own else []):
            if (self._folder.root / own / name).is_file():
                return UsageError(f"{own}/{name}, line {line}: {last}")
        return PaperdayError(f"{self._name} could not build the written pages:\n{output.strip()[-1500:]}")

    def _setting(self, key: str, kind: Any) -> Any:
        value = self._own.get(key)
        if value is not None and not isinstance(value, kind):
            raise self._mistake(key, f'"{key}" does not have the form that MkDocs expects.')
        return value

    def _mistake(self, key: str, cause: str) -> UsageError:
        return UsageError(f"mkdocs.yml, line {self._lines.get(key, 1)}: {cause}")
