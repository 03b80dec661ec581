"""Fixtures for the tests that run a local server of their own."""

import socket
import sys

import pytest

from tests.servers import SHORT_LIVED
from wordle_graph.graph import connect as connecting
from wordle_graph.graph.local_server import LocalServer


@pytest.fixture
def compose(monkeypatch):
    """Moves compose's port to a closed one of our own. Call it with what Docker would say."""

    def set_status(status):
        monkeypatch.setattr(
            connecting, "COMPOSE_STATUS", [sys.executable, "-c", f"print({status!r})"]
        )

    set_status("")
    with socket.socket() as set_status.port:
        set_status.port.bind(("127.0.0.1", 0))
        monkeypatch.setattr(connecting, "COMPOSE_PORT", set_status.port.getsockname()[1])
        yield set_status


@pytest.fixture
def own_server(tmp_path, monkeypatch, compose):
    monkeypatch.setenv("WORDLE_GRAPH_HOME", str(tmp_path / "Zoë Müller 王"))
    for name, value in {"LC_ALL": "C", **SHORT_LIVED}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NEO4J_URI")
    yield LocalServer()
    LocalServer().stop()
