"""Starting a real Neo4j to test against, and looking into it."""

import os
import secrets
from collections import Counter
from contextlib import contextmanager

import docker

from wordle_graph.graph.address import Address
from wordle_graph.graph.local_server import VERSION, LocalServer
from wordle_graph.resources import shipped

TESTED_VERSION = os.environ.get("WORDLE_GRAPH_TEST_NEO4J", VERSION)


@contextmanager
def throwaway_neo4j(folder):
    with container() if docker_answers() else local(folder) as address:
        yield address


def docker_answers():
    try:
        return docker.from_env(timeout=5).ping()
    except docker.errors.DockerException:
        return False


@contextmanager
def local(folder, **options):
    server = LocalServer(folder, TESTED_VERSION)
    try:
        yield server.start(**options)
    finally:
        if process := server.process():
            process.kill()
            server.stop()


@contextmanager
def container():
    from testcontainers.community.neo4j import Neo4jContainer

    password = secrets.token_hex(12)
    server = Neo4jContainer(f"neo4j:{TESTED_VERSION}-community", password=password)
    switched_off = ["dbms_usage__report_enabled", "client_allow__telemetry"]
    if not TESTED_VERSION.startswith("5."):
        switched_off += ["dbms_fleet__manager_enabled", "server_fleet__discovery_enabled"]
    for setting in switched_off:
        server.with_env(f"NEO4J_{setting}", "false")
    server.with_env("NEO4J_server_memory_heap_max__size", "1g")
    server.with_volume_mapping(str(shipped("data")), "/import", "ro")
    server.with_bind_ports(7687, ("127.0.0.1", None))
    with server:
        yield Address(server.get_connection_url(), "neo4j", password)


def run(database, cypher, **parameters):
    return database.write(lambda transaction: transaction.run(cypher, **parameters))


def value(database, cypher, **parameters):
    return database.write(lambda transaction: transaction.value(cypher, **parameters))


def wipe(database):
    while value(database, "MATCH ()-[r]->() WITH r LIMIT 200000 DELETE r RETURN count(*)"):
        pass
    run(database, "MATCH (n) DELETE n")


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
