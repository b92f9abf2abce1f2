import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.site.search.harness import served


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def archive(browser, tmp_path):
    """An empty site, open in the browser."""
    with served(tmp_path) as archive:
        archive.visit(browser)
        yield archive
