"""One way to fetch and to trust: for past answers, the jars and the database."""

import base64
import ssl
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
import trustme

from wordle_graph import WordleGraphError, fetching
from wordle_graph.fetching import fetch
from wordle_graph.graph import jars


@contextmanager
def serving(statuses=(), authority=None):
    """Answers with the statuses in turn, and then with the login that it was given."""
    waiting, asked = list(statuses), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(waiting.pop(0) if waiting else 200)
            self.end_headers()
            self.wfile.write(base64.b64decode(self.headers.get("Authorization", "")[6:]))

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if authority:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def direct(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(fetching, "FIRST_PAUSE_SECONDS", 0.01)


def test_a_busy_server_is_asked_again_for_a_while():
    with serving([503, 429]) as (host, asked):
        assert (fetch(f"http://{host}/", 10), len(asked)) == (b"", 3)
    with serving([503] * 99) as (host, asked), pytest.raises(WordleGraphError, match="503"):
        fetch(f"http://{host}/", 0.2)
    assert len(asked) == 4


def test_a_password_in_the_address_is_sent_and_never_shown():
    with serving([403]) as (host, _):
        with pytest.raises(WordleGraphError, match=f"^http://{host}/x answered 403"):
            fetch(f"http://me:p%40ss@{host}/x", 10)
        assert fetch(f"http://me:p%40ss@{host}/x", 10) == b"me:p@ss"


def test_the_jars_trust_what_the_system_does(tmp_path, monkeypatch):
    authority = trustme.CA()
    monkeypatch.setattr(jars, "cache_folder", lambda: tmp_path)
    with serving(authority=authority) as (host, asked):
        monkeypatch.setenv(jars.MIRROR, f"https://{host}")
        with pytest.raises(WordleGraphError, match=r"is not trusted.*add that to the system's"):
            jars.class_path("5.26.30")
        assert not asked
        authority.cert_pem.write_to_path(tmp_path / "company.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "company.pem"))
        with pytest.raises(WordleGraphError, match="pinned SHA-256"):
            jars.class_path("5.26.30")
