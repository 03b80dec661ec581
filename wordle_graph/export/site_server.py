"""Serving the site from memory, to this computer alone."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from threading import Thread
from urllib.parse import urlsplit

from wordle_graph.errors import WordleGraphError
from wordle_graph.export.site import TIME_LIMIT, site_files
from wordle_graph.lists import WordList
from wordle_graph.past.answers import PastAnswers
from wordle_graph.progress import Notify, Progress, silent

LOOPBACK = "127.0.0.1"
PORT = 8642
"""A browser keeps a game for each port, so the default never changes."""


@contextmanager
def serve_site(
    word_list: WordList | None = None,
    port: int = PORT,
    *,
    past: PastAnswers | None = None,
    time_limit: float | None = TIME_LIMIT,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Iterator[str]:
    """Serve what `write_site` would write, and yield its address. Port 0 is any free one."""
    try:
        server = _Server((LOOPBACK, port), _Handler)
    except (OSError, OverflowError) as error:
        why = getattr(error, "strerror", error)
        raise WordleGraphError(
            f"can't listen on port {port}: {why}; give another `port=`"
        ) from None
    with server:
        server.files = site_files(word_list, past, None, time_limit, progress, notify)
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    # On Windows it would let a second server share a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64  # A page asks for all its modules at once.
    files: Mapping[str, bytes]
    types = MimeTypes()
    """Python's own table: Windows's may call a script plain text, which browsers refuse to run."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        # Another site's name can be made to resolve to this computer.
        if self.headers.get("Host", "").partition(":")[0] not in (LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            with suppress(ConnectionError):  # The player left the page.
                self._send(self.server.files[name], self.server.types.guess_type(name)[0])

    def _send(self, content: bytes, content_type: str | None) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
