"""A preview of the site on loopback."""

import contextlib
import functools
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from paperday.config import Folder
from paperday.errors import UsageError
from paperday.site.building import build


class _Handler(SimpleHTTPRequestHandler):
    # Windows may map .js to text/plain, which browsers refuse for modules.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {".js": "text/javascript"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # A page asks for a dozen files at once, and one that overflows the default queue of five waits a second.
    request_queue_size = 64


def server(site: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), functools.partial(_Handler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise UsageError(f"Cannot serve on port {port}: {error}. Choose another with --port.") from error


def serve(folder: Folder, port: int) -> None:
    """Build the site, then serve it until interrupted."""
    with server(folder.root / "site", port) as preview:
        for problem in build(folder).problems:
            print(problem, file=sys.stderr)
        print(f"Serving at http://127.0.0.1:{preview.server_port}/ (Ctrl+C stops)", file=sys.stderr, flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            preview.serve_forever()
