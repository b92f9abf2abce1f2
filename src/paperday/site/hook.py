"""The MkDocs hook that replaces a plain build's output with the whole digest."""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer

from paperday.config import Folder
from paperday.errors import PaperdayError
from paperday.site import build


def on_post_build(config: MkDocsConfig) -> None:
    if "paperday" in config.extra:  # This is the build that paperday itself started.
        return
    try:
        built = build(Folder.open(Path(config.config_file_path).parent), Path(config.site_dir))
    except PaperdayError as error:
        raise PluginError(str(error)) from error
    for problem in built.problems:
        logging.getLogger("mkdocs.hooks.paperday").warning(problem)


def on_serve(server: LiveReloadServer, config: MkDocsConfig, **_: object) -> None:
    for name in ("data", "templates", "paperday.yml", "edits.yml"):
        if (path := Path(config.config_file_path).with_name(name)).exists():
            server.watch(str(path))
