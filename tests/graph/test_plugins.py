"""APOC and Graph Data Science: the library's algorithms, and Neo4j's own clients."""

import json
import os
import subprocess
import sys
import zipfile
from collections import Counter

import networkx
import pytest
from neo4j import GraphDatabase

from tests.servers import SHORT_LIVED, local, random_list, value
from wordle_graph import (
    WordleGraphError,
    bundled_list,
    check_lesson,
    load,
    query,
    word_network,
    write_network,
)
from wordle_graph.graph.database import Database
from wordle_graph.graph.needs import needs_of
from wordle_graph.graph.queries import library

WORDS = random_list(300, letters="abcdefg", length=4)
NETWORK = word_network(WORDS)


def test_the_algorithms_agree_with_networkx(empty):
    def ask(name, **values):
        return query(empty, name, values, word_list=WORDS).rows

    write_network(empty, random_list(300, "another", "abcdefg", 4))  # It shares words and links.
    write_network(empty, WORDS)

    # networkx spreads an aloof word's rank over all the others, which only changes the scale.
    ranks = {row["word"]: row["score"] for row in ask("page-rank", top=999)}
    scaled = {word: rank / sum(ranks.values()) for word, rank in ranks.items()}
    assert scaled == pytest.approx(networkx.pagerank(NETWORK, tol=1e-10), rel=1e-4)

    cores = networkx.core_number(NETWORK)
    assert {row["core"]: row["size"] for row in ask("k-core")} == Counter(cores.values())
    assert all(cores[word] == row["core"] for row in ask("k-core") for word in row["examples"])

    clusters = ask("louvain", top=999)
    assert sum(row["size"] for row in clusters) == len(WORDS)
    assert len(clusters) > networkx.number_connected_components(NETWORK)
    assert all(
        networkx.has_path(NETWORK, row["examples"][0], row["examples"][-1]) for row in clusters
    )

    given, *others = WORDS.words
    shares = {w: len({*w} & {*given}) / len({*w, *given}) for w in others if {*w} & {*given}}
    similar = ask("similar-words", word=given, top=999)
    assert {row["word"]: row["similarity"] for row in similar} == pytest.approx(shares)
    assert value(empty, "CALL gds.graph.list() YIELD graphName RETURN count(*)") == 0


def test_a_result_works_with_networkxs_pagerank(original):
    graph = query(original, "draw-model2", {"list": "original"}).to_networkx()
    ranks = networkx.pagerank(graph)
    assert graph.nodes[max(ranks, key=ranks.get)]["name"] == "e"


@pytest.mark.parametrize(
    "cypher", ["CALL apoc.load.json('file:///nyt.csv')", "CALL apoc.export.csv.all('all.csv', {})"]
)
def test_files_are_out_of_apocs_reach(database, cypher):
    with pytest.raises(WordleGraphError, match="not enabled"):
        query(database, cypher, write=True)


@pytest.mark.more
def test_a_server_without_the_plugins_and_with_a_users_own(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_graph.graph.server_files.plugin_jars", lambda _: [])
    (tmp_path / "plugins").mkdir()
    with zipfile.ZipFile(own := tmp_path / "plugins" / "mine.jar", "w") as jar:
        jar.writestr("mine.txt", "")
    with (
        local(tmp_path, {"db.transaction.timeout": "5m"}, SHORT_LIVED) as address,
        Database(address) as database,
    ):
        assert own.exists()
        assert value(database, "SHOW SETTINGS 'db.transaction.timeout' YIELD value") == "5m"
        load(database, bundled_list(), with_results=True)
        for name, found in library().items():
            if "Graph Data Science" in needs_of(found.cypher):
                with pytest.raises(WordleGraphError, match="plugin Graph Data Science"):
                    query(database, name)
        assert query(database, "traps").rows
        with pytest.raises(WordleGraphError, match="plugin APOC"):
            check_lesson(database, 23, "RETURN 1")


@pytest.fixture
def driver(original):
    address = original.address
    with GraphDatabase.driver(
        address.uri, auth=(address.username, address.password), telemetry_disabled=True
    ) as opened:
        yield opened


@pytest.mark.more
def test_the_graphdatascience_client(driver):
    from graphdatascience import GraphDataScience

    gds = GraphDataScience(driver, arrow=False)
    graph, _ = gds.graph.project.native("letters", "CharAtPos", "NEXT")
    with graph:
        assert len(gds.page_rank.stream(graph)) == graph.node_count() >= 130


@pytest.mark.more
def test_graphrags_schema_reader(driver):
    from neo4j_graphrag.schema import get_schema

    assert "(:Word)-[:HAS]->(:CharAtPos)" in get_schema(driver)


@pytest.mark.more
def test_the_mcp_server_answers_a_read_query(original):
    address = original.address
    settings = {"URI": address.uri, "USERNAME": address.username, "PASSWORD": address.password}
    settings |= {"DATABASE": "neo4j", "READ_ONLY": "true", "TELEMETRY": "false"}
    with subprocess.Popen(
        [sys.executable, "-m", "neo4j_mcp_server"],
        env=os.environ | {f"NEO4J_MCP_{name}": text for name, text in settings.items()},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:

        def ask(method, **params):
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            print(json.dumps(request), file=server.stdin, flush=True)
            return next(r for r in map(json.loads, server.stdout) if "id" in r)["result"]

        client = {"name": "tests", "version": "1"}
        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        cypher = "MATCH (w:Answer) WHERE w.name STARTS WITH 'zeb' RETURN w.name AS word"
        found = ask("tools/call", name="read-cypher", arguments={"query": cypher})
        assert "zebra" in found["content"][0]["text"]
        assert (
            "CharAtPos" in ask("tools/call", name="get-schema", arguments={})["content"][0]["text"]
        )
