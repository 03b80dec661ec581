"""Choosing which database to use."""

import os
import socket
import subprocess
import time
from dataclasses import replace

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.address import DEFAULT_USERNAME, LOOPBACK, Address
from wordle_graph.graph.database import Database, LoginError, UnreachableError
from wordle_graph.graph.local_server import LocalServer, LostLoginError
from wordle_graph.progress import Notify, Progress, silent

COMPOSE_PORT = 7687
COMPOSE_PASSWORD = "wordle-graph"
COMPOSE_SECONDS = 120
COMPOSE_STATUS = [
    *("docker", "ps", "--all", "--format", "{{.Status}}"),
    *("--filter", "label=com.docker.compose.project=wordle-graph"),
]
PORT_SECONDS = 30
"""For a server on compose's port that Docker doesn't know, and that may not be Neo4j at all."""
CONNECT_SECONDS = 8
"""TLS, login and routing take a dozen round trips. A closed port fails at once."""


def connect(
    uri: str | None = None,
    *,
    username: str | None = None,
    password: str | None = None,
    database: str | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Database:
    """Open a database. Arguments default to NEO4J_URI, NEO4J_USERNAME, and so on.

    A URI is the only one tried. Without one: the local server if it runs, else the compose
    service if it is up or its port is open, else the local server, started now.
    """
    uri = uri or os.environ.get("NEO4J_URI")
    username = username or os.environ.get("NEO4J_USERNAME") or DEFAULT_USERNAME
    password = password or os.environ.get("NEO4J_PASSWORD")
    database = database or os.environ.get("NEO4J_DATABASE") or None
    server = LocalServer()
    if uri:
        local = server.address() if not password and LOOPBACK in uri else None
        if local and local.uri == uri:
            return _open_given(replace(local, username=username, database=database, browser=None))
        return _open_given(Address(uri, username, password or COMPOSE_PASSWORD, database))
    try:
        local = server.address()
    except LostLoginError:
        local = server.start(progress, notify)
    if local is None and (seconds := _compose_patience(password)):
        uri, browser = f"bolt://{LOOPBACK}:{COMPOSE_PORT}", f"http://{LOOPBACK}:7474/browser/"
        compose = Address(uri, username, password or COMPOSE_PASSWORD, database, browser)
        return _open_when_ready(compose, seconds, notify)
    local = replace(local or server.start(progress, notify), database=database)
    try:
        return Database(local)
    except LoginError as refusal:  # It was changed in Neo4j Browser.
        if password:
            return Database(replace(local, username=username, password=password))
        raise WordleGraphError(
            f"the local server refused the password in {server.password_file}: set NEO4J_PASSWORD, "
            "or delete that file to get a new password"
        ) from refusal


def _open_given(address: Address) -> Database:
    if "@" in address.uri:
        raise WordleGraphError("keep the login out of the URI: use `username=` and NEO4J_PASSWORD")
    if address.uri.startswith("http"):
        raise WordleGraphError(
            f"{address.uri!r} is a web address; a URI looks like bolt://127.0.0.1:7687"
        )
    try:
        seconds = float(os.environ.get("WORDLE_GRAPH_CONNECT_SECONDS", CONNECT_SECONDS))
        return Database(address, timeout=seconds)
    except ValueError as error:
        raise WordleGraphError(f"can't connect to {address.uri!r}: {error}") from error


def _compose_patience(password: str | None) -> int:
    """How many seconds to wait for the compose service; 0 if there is none.

    The port alone can't tell: some engines keep it closed until Neo4j listens.
    """
    try:
        status = subprocess.run(COMPOSE_STATUS, capture_output=True, timeout=10, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        status = b""
    if status.startswith((b"Up", b"Restarting")):
        return COMPOSE_SECONDS
    with socket.socket() as probe:
        probe.settimeout(0.5)
        if probe.connect_ex((LOOPBACK, COMPOSE_PORT)) == 0:
            return PORT_SECONDS
    if status.startswith(b"Exited (1)"):
        why = "see `docker compose logs`"
        if password and (len(password) < 8 or "/" in password):
            why = "its NEO4J_PASSWORD needs 8 characters or more, and no /"
        raise WordleGraphError(
            f"the compose service failed to start: {why}. "
            "To use the local server instead, run `docker compose down`"
        )
    return 0


def _open_when_ready(address: Address, seconds: int, notify: Notify) -> Database:
    deadline = time.monotonic() + seconds
    while True:
        try:
            return Database(address, timeout=5)
        except UnreachableError:
            if time.monotonic() > deadline or not _compose_patience(address.password):
                raise
            notify(f"Waiting up to {seconds} s for Neo4j at {address.uri}")
            notify = silent
            time.sleep(0.5)


def browser_login(address: Address) -> list[str]:
    """A password that we chose is the user's to see; one of their own is not repeated."""
    if not address.browser:
        return []
    own = address.password == os.environ.get("NEO4J_PASSWORD")
    password = "NEO4J_PASSWORD" if own else address.password
    return [
        f"Neo4j Browser: {address.browser}",
        f"Connect to {address.uri} as {address.username}, password {password}",
    ]
