"""The static site: writing it into a folder, and serving it on this computer."""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from mimetypes import MimeTypes
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import jinja2

from wordle_graph.disjoint.search import disjoint_sets
from wordle_graph.errors import WordleGraphError
from wordle_graph.export.bundle import (
    Json,
    bundle,
    check_folder,
    compact,
    read_folder,
    shared_files,
    write_folder,
)
from wordle_graph.files import FileName
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import offensive_in
from wordle_graph.machine import shipped
from wordle_graph.past.answers import PastAnswers
from wordle_graph.past.updating import PUBLIC_BULK
from wordle_graph.progress import Notify, Progress, silent

MARKER = "SITE-WRITTEN-BY-WORDLE-GRAPH.txt"
PAGE_FILES = ("*.html", "*.js", "*.json", "*.png", "*.svg", "page/*.js", "page/*.css")
SERVICE_WORKER = "offline.js"
BLANK_SITE = b'{ version: "", files: [] }'
SET_SIZE = 5
MAX_SETS = 100
TIME_LIMIT = 20
LOOPBACK = "127.0.0.1"
PORT = 8642
"""A browser keeps a game for each port, so the default never changes."""


def write_site(
    folder: FileName,
    word_list: WordList | None = None,
    *,
    past: PastAnswers | None = None,
    bulk: str | None = PUBLIC_BULK,
    time_limit: float | None = TIME_LIMIT,
    progress: Progress = silent,
    notify: Notify = silent,
) -> None:
    """Write a site that any static host can serve. For `nyt`, `past` is by default what is stored.

    `bulk` is the file of past answers that a player may choose to fetch.
    `time_limit` is for each of the two searches that a list of one's own needs.
    """
    folder = Path(folder)
    check_folder(folder, MARKER)
    files = _site_files(word_list, past, bulk, folder / "list.json", time_limit, progress, notify)
    write_folder(folder, MARKER, "web", files)


def _site_files(
    word_list: WordList | None,
    past: PastAnswers | None,
    bulk: str | None,
    earlier: Path | None,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> dict[str, bytes]:
    word_list = word_list or bundled_list()
    about, data = bundle(word_list, past, bulk, earlier, time_limit, progress, notify)
    files = read_folder(shipped("web"), PAGE_FILES) | shared_files()
    page = jinja2.Template(files["index.html"].decode(), autoescape=True)
    source = urlsplit(bulk) if bulk and about["past"] else None
    origin = f"{source.scheme}://{source.netloc}" if source else ""
    files["index.html"] = page.render(about=about, origin=origin).encode()
    files["list.json"] = compact(data | {"sets": _sets(word_list)})
    # The service worker goes last: a browser that sees it change fetches all the rest.
    worker = files.pop(SERVICE_WORKER)
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    site = json.dumps({"version": version, "files": list(files)})
    return files | {SERVICE_WORKER: worker.replace(BLANK_SITE, site.encode())}


def _sets(word_list: WordList) -> Json:
    """Sets of five words that share no letter, or of as many as the alphabet has room for."""
    size = max(2, min(SET_SIZE, len(word_list.alphabet) // word_list.length))
    hidden = offensive_in(word_list)
    every = (
        {"words": words, "missing": each.missing}
        for each in disjoint_sets(word_list, size)
        if all(words := [[w for w in anagrams if w not in hidden] for anagrams in each.words])
    )
    found = list(islice(every, MAX_SETS + 1))
    return {"size": size, "sets": found[:MAX_SETS], "complete": len(found) <= MAX_SETS}


@contextmanager
def serve_site(
    word_list: WordList | None = None,
    port: int = PORT,
    *,
    past: PastAnswers | None = None,
    bulk: str | None = PUBLIC_BULK,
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
        server.files = _site_files(word_list, past, bulk, None, time_limit, progress, notify)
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
