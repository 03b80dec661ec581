"""Starting a real Neo4j to test against, and looking into it."""

import os
import random
import secrets
from collections import Counter
from contextlib import contextmanager
from string import ascii_lowercase
from unittest.mock import patch
from urllib.parse import urlsplit

import docker

from tests.browsers import launch_options
from wordle_graph import WordList
from wordle_graph.graph.address import LOOPBACK, Address
from wordle_graph.graph.local_server import VERSION, LocalServer
from wordle_graph.machine import shipped

TESTED_VERSION = os.environ.get("WORDLE_GRAPH_TEST_NEO4J", VERSION)
NEWEST_CYPHER = (
    {} if TESTED_VERSION.startswith("5.") else {"db.query.default_language": "CYPHER_25"}
)
# Java's optimising compiler takes two fifths of a server's time in a run as short as the tests'.
SHORT_LIVED = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}


@contextmanager
def throwaway_neo4j(folder):
    with container() if docker_answers() else local(folder, variables=SHORT_LIVED) as address:
        yield address


def docker_answers():
    try:
        return docker.from_env(timeout=5).ping()
    except docker.errors.DockerException:
        return False


@contextmanager
def local(folder, settings=None, variables=(), **options):
    server = LocalServer(folder, TESTED_VERSION)
    lines = [f"{name}={value}\n" for name, value in (NEWEST_CYPHER | (settings or {})).items()]
    folder.mkdir(exist_ok=True)
    (folder / "settings.conf").write_text("".join(lines))
    try:
        with patch.dict(os.environ, variables):
            address = server.start(**options)
        yield address
    finally:
        if process := server.process():
            process.kill()
            server.stop()


@contextmanager
def container():
    with unstarted_container() as server:
        uri = f"bolt://{LOOPBACK}:{server.get_exposed_port(server.port)}"
        yield Address(uri, server.username, server.password)


def unstarted_container():
    from testcontainers.community.neo4j import Neo4jContainer

    image = f"neo4j:{TESTED_VERSION}-community"
    server = Neo4jContainer(image, username="neo4j", password=secrets.token_hex(12))
    switched_off = ["dbms_usage__report_enabled", "client_allow__telemetry"]
    if not TESTED_VERSION.startswith("5."):
        switched_off += ["dbms_fleet__manager_enabled", "server_fleet__discovery_enabled"]
        server.with_env("NEO4J_db_query_default__language", "CYPHER_25")
    for setting in switched_off:
        server.with_env(f"NEO4J_{setting}", "false")
    server.with_env("NEO4J_PLUGINS", '["apoc", "graph-data-science"]')
    server.with_env("NEO4J_server_memory_heap_max__size", "1g")
    server.with_volume_mapping(str(shipped("data")), "/import", "ro")
    # with_bind_ports can't name an address, but `ports` goes to the Docker client as it is.
    server.ports[str(server.port)] = (LOOPBACK, None)
    return server


@contextmanager
def neo4j_browser(playwright, address):
    """A page of Neo4j Browser, logged in. It can reach this machine only, and must try no other."""
    rules = "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with playwright.chromium.launch(**launch_options(rules)) as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 900})
        page.set_default_timeout(90_000)
        outside = []  # A request that the page's policy blocks never reaches a route.
        page.route(
            lambda url: urlsplit(url).hostname not in (LOOPBACK, "localhost"),
            lambda route: (outside.append(route.request.url), route.abort()),
        )
        page.goto(address.browser)
        page.get_by_test_id("username").fill(address.username)
        page.get_by_test_id("password").fill(address.password)
        page.get_by_test_id("connect").click()
        page.get_by_text("You are connected").wait_for()
        yield page
    assert outside == []


def run(database, cypher, **parameters):
    return database.write(lambda transaction: transaction.run(cypher, **parameters))


def value(database, cypher, **parameters):
    return database.write(lambda transaction: transaction.value(cypher, **parameters))


def wipe(database):
    while value(database, "MATCH ()-[r]->() WITH r LIMIT 200000 DELETE r RETURN count(*)"):
        pass
    run(database, "MATCH (n) DELETE n")


def random_list(count, name="random", letters=ascii_lowercase, length=5):
    """Seeded, with words of every tier."""
    rng, tiers = random.Random(f"{name} {count}"), {}
    while len(tiers) < count:
        tier = rng.choice(["answer", "plausible", "guess"]) if tiers else "answer"
        tiers.setdefault("".join(rng.choices(letters, k=length)), tier)
    return WordList(name, tiers)


def census(database):
    """How many nodes there are of each label, and relationships of each type."""
    nodes = run(database, "MATCH (n) UNWIND labels(n) AS kind RETURN kind, count(*) AS n")
    links = run(database, "MATCH ()-[r]->() RETURN type(r) AS kind, count(*) AS n")
    return Counter({row["kind"]: row["n"] for row in nodes + links})


def snapshot(database):
    """Every node and relationship of a small graph, but for the version node."""

    def text(entity):
        return str([entity.get("labels") or entity["type"], sorted(entity["properties"].items())])

    nodes = run(database, "MATCH (n:!WordleGraph) RETURN n")
    links = run(database, "MATCH (a)-[r]->(b) RETURN a, r, b")
    return Counter(" ".join(map(text, row.values())) for row in nodes + links)
