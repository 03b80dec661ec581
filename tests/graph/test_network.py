"""The word network in Neo4j, held to the one in process."""

import json
import random
import re
from collections import Counter

import networkx
import pytest

from tests.cli.pipes import unread
from tests.servers import census, random_list, run, snapshot, value
from wordle_graph import WordleGraphError, WordList, load, query, score, unload
from wordle_graph.graph.queries import ladder_in_graph, library
from wordle_graph.graph.write_back import write_network
from wordle_graph.ladders.network import add_measures, word_network
from wordle_graph.ladders.search import Ladder, ladder
from wordle_graph.lists import TIERS

SPARSE = random_list(90, "sparse", "aßя𐐨e", 4)
DENSE = random_list(300, "dense", "aßя𐐨e", 4)
LINKS = "MATCH (a)-[r:ONE_APART]->(b) RETURN collect([a.name, b.name, r.idx])"


def links_of(*lists):
    edges = (edge for words in lists for edge in word_network(words).edges(data="idx"))
    return sorted(map(list, {(min(a, b), max(a, b), idx) for a, b, idx in edges}))


@pytest.mark.more
def test_lists_share_links_but_no_ladder_leaves_its_list(empty):
    for words in (SPARSE, DENSE):
        write_network(empty, words)
    assert sorted(value(empty, LINKS)) == links_of(SPARSE, DENSE)
    rng, lengths = random.Random(1), set()
    for words in [SPARSE, DENSE] * 60:
        ends, tier = rng.choices(words.words, k=2), rng.choice(TIERS)
        found = ladder_in_graph(empty, *ends, words, tier)
        assert found == ladder(*ends, words, tier)
        lengths.add(found.steps)
    assert {None, 1, 5} <= lengths
    word, outsider = SPARSE.words[0], min(set(DENSE.words) - set(SPARSE.words))
    assert ladder_in_graph(empty, word, word, SPARSE) == Ladder([word], 0)
    for start in (word, outsider):
        with pytest.raises(WordleGraphError, match=f"{outsider} is not in the list"):
            query(empty, "ladder", {"start": start, "goal": outsider}, word_list=SPARSE)

    graph = word_network(SPARSE)
    add_measures(graph)
    stored = value(empty, "MATCH (w)-[r]->({name: 'sparse'}) RETURN collect([w.name, r {.*}])")
    assert all(member.pop("familiar") == (member["tier"] == "answer") for _, member in stored)
    assert dict(stored) == {w: {**node, "managed": True} for w, node in graph.nodes.items()}
    centre = max(graph, key=graph.degree)
    near = query(empty, "neighbourhood", {"word": centre}, word_list=SPARSE).rows
    steps = networkx.single_source_shortest_path_length(graph, centre, 2)
    assert {row["word"]: row["steps"] for row in near} | {centre: 0} == steps

    unload(empty, "dense")
    assert sorted(value(empty, LINKS)) == links_of(SPARSE)
    load(empty, WordList("sparse", DENSE.tiers), replace=True)
    assert not census(empty)["ONE_APART"]
    assert not value(empty, "MATCH ()-[r:IN_LIST]->() RETURN count(r.degree)")
    unload(empty, "sparse")
    assert not snapshot(empty)


def test_trap_breakers_agree_with_scoring(empty):
    load(empty, DENSE)
    for family in ("_aaß", "я_яe", "eßя_"):
        members = [w for w in DENSE.answers if re.fullmatch(family.replace("_", "."), w)]
        rows = query(empty, "trap-breakers", {"family": family, "top": 999}, word_list=DENSE).rows
        assert len(rows) == (len(DENSE) if members else 0)
        for row in rows:
            groups = Counter(score(row["word"], member) for member in members)
            assert (row["groups"], row["worst_case"]) == (len(groups), max(groups.values()))


def test_the_commands(empty, cli, word_file):
    options = ["--words", word_file("cold cord card ward warm zzzz"), "--format", "json"]
    climb = ["ladder", "COLD", "warm", *options]
    cli("load", *options)
    assert "network --write" in cli(*climb, "--graph", status=1).stderr
    for name in (name for name, found in library().items() if "--write" in found.cypher):
        assert "--write" in cli("query", name, *options, status=1).stderr, name
    assert json.loads(cli("network", "--write", *options).stdout)["links"] == 4
    first = snapshot(empty)
    cli("network", "--write", *options)
    assert snapshot(empty) == first
    assert cli(*climb, "--graph").stdout == cli(*climb).stdout
    assert cli("query", "neighbourhood", "--param=word=zzzz", *options).stderr == "No rows.\n"

    run(empty, "MATCH (w:Word {name: 'card'}) DETACH DELETE w")
    assert cli("load", *options, "--with-results").stdout.endswith("true}\n")
    assert cli(*climb, "--graph").stdout == cli(*climb).stdout


def test_results_outlive_a_closed_pipe(empty, word_file, tmp_path):
    words = ["--words", word_file("cold cord card")]
    graphml, plot = tmp_path / "network.graphml", tmp_path / "ladder.svg"
    assert not unread("network", *words, "--write", "--graphml", graphml).returncode
    assert census(empty)["ONE_APART"] == len(networkx.read_graphml(graphml).edges) == 2
    ends = ["--param=start=cold", "--param=goal=card"]
    assert not unread("query", "draw-ladder", *words, *ends, "--plot", plot).returncode
    assert "<!-- cord -->" in plot.read_text(encoding="utf-8")


def test_what_users_add_to_the_network_survives(empty):
    words = WordList.of(["cold", "cord", "card"])
    load(empty, words)
    run(empty, "MATCH ({name: 'cold'})-[r:IN_LIST]->() SET r.community = 'mine'")
    with pytest.raises(WordleGraphError, match="cold has a property of yours"):
        write_network(empty, words)
    unload(empty, "words")
    assert value(empty, "MATCH ()-[r:IN_LIST]->() RETURN r.community") == "mine"
    run(empty, "MATCH ()-[r:IN_LIST]->() REMOVE r.community")
    write_network(empty, words)
    run(empty, "MATCH ({name: 'card'})-[r:ONE_APART]->() SET r.note = 'mine'")
    run(empty, "MATCH (a {name: 'card'}), (b {name: 'cold'}) CREATE (a)-[:ONE_APART]->(b)")
    unload(empty, "words")
    assert sorted(value(empty, LINKS)) == [["card", "cold", None], ["card", "cord", 1]]


def test_a_network_from_146f8d5_gains_betweenness_and_a_users_own_is_kept(empty):
    words = WordList.of(["cold", "cord", "card"])
    load(empty, words, with_results=True)
    whole = snapshot(empty)
    earlier = "MATCH ()-[r:IN_LIST]->(list) SET r.betweenness = $own REMOVE list.has_betweenness"
    run(empty, earlier, own=None)
    assert load(empty, words, with_results=True)
    assert snapshot(empty) == whole
    run(empty, earlier, own=7)
    with pytest.raises(WordleGraphError, match="a property of yours"):
        write_network(empty, words)
    unload(empty, "words")
    assert value(empty, "MATCH ()-[r:IN_LIST]->() RETURN collect(r.betweenness)") == [7, 7, 7]
