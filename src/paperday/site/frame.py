"""The one page that the engine builds for all generated pages, and how a page is placed in it."""

import functools
import re

from paperday.errors import UsageError

_HOLES = re.compile(r"<!--paperday:(?:head|body)-->")
_UNUSED = re.compile(
    r'<input class="md-toggle"[^>]*>|<label class="md-overlay"[^>]*></label>'
    r'|<div data-md-component="(?:skip|announce)">(?:<a [^>]*>[^<]*</a>)?</div>'
    r'|<div class="md-dialog".*?</div></div>|<script>var target=.*?</script>'
)
"""What only Material's script and sidebars need. It would be repeated on every page."""
_STORAGE = re.compile(r"<script>__md_scope=.*?</script>")
_RELATIVE = re.compile(r'\b(href|src|action)="(?![a-z]+:|[/#])(?:\./|\.(?="))?')


class Frame:
    def __init__(self, html: str) -> None:
        """`html` is the engine's home page, built from `theme/main.html`."""
        self.html = _UNUSED.sub("", re.sub(r">\s+<", "><", html.strip()))
        if "__md_" not in (without_storage := _STORAGE.sub("", self.html)):
            self.html = without_storage
        if len(_HOLES.findall(self.html)) != 2:
            raise UsageError(
                "mkdocs.yml: the theme leaves no room for the digest. "
                'In your custom_dir, main.html must begin with {% extends "paperday.html" %}.'
            )
        self._pieces = functools.cache(self._cut)

    def around(self, head: str, body: str, root: str) -> str:
        """A whole page, from which `root` leads to the site's root."""
        top, middle, bottom = self._pieces(root)
        return f"{top}{head}{middle}{body}{bottom}\n"

    def _cut(self, root: str) -> list[str]:
        return _HOLES.split(_RELATIVE.sub(rf'\1="{root}', self.html))
