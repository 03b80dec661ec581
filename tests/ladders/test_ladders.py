import json
import os
import random
import subprocess
import sys
from itertools import combinations, product

import networkx
import pytest

from tests.servers import random_list
from wordle_graph import WordleGraphError, WordList, bundled_list, read_list
from wordle_graph.ladders import betweenness, network
from wordle_graph.ladders.network import network_summary, word_network
from wordle_graph.ladders.search import ladder
from wordle_graph.lists import TIERS


def plain_network(words):
    graph = networkx.empty_graph(words)
    for a, b in combinations(words, 2):
        places = [place for place in range(len(a)) if a[place] != b[place]]
        if len(places) == 1:
            graph.add_edge(a, b, idx=places[0])
    return graph


@pytest.mark.parametrize("count", [1, 2, 5, 40, 130, 170, 220, 300])
def test_the_network_is_the_plain_one(count):
    words = random_list(count, letters="aßя𐐨ef", length=4)
    graph, expected = word_network(words), plain_network(words.words)
    assert networkx.utils.edges_equal(graph.edges(data=True), expected.edges(data=True))
    largest = max(networkx.connected_components(expected), key=len)
    summary = network_summary(graph)
    assert summary.largest == len(largest)
    assert summary.diameter == networkx.diameter(expected.subgraph(largest).copy())


def test_a_ladder_is_the_best_of_all_the_shortest():
    words, rng = random_list(200, letters="abcde", length=4), random.Random(0)
    graph, rank = plain_network(words.words), {w: TIERS.index(t) for w, t in words.tiers.items()}
    for _, tier in product(range(30), TIERS):
        ends = rng.choices(words.words, k=2)
        allowed = graph.subgraph([*ends, *(w for w in graph if rank[w] <= TIERS.index(tier))])
        paths = (
            networkx.all_shortest_paths(allowed, *ends)
            if networkx.has_path(allowed, *ends)
            else [[]]
        )
        best = min(paths, key=lambda path: (sum(map(rank.get, path)), path))
        assert ladder(*ends, words, tier).words == best


def test_knuths_figures(reference):
    summary = network_summary(word_network(read_list(reference / "sgb-words.txt")))
    assert summary == network.NetworkSummary(5_757, 14_135, 853, 4_493, 671, 29)


def test_the_commands_on_nyt(cli):
    def ask(*arguments):
        return json.loads(cli(*arguments, "--format", "json").stdout)

    assert ask("network") == {
        **{"words": 14_855, "links": 55_117, "components": 1_009},
        **{"largest": 13_566, "aloof": 826, "diameter": 24},
    }
    assert ask("ladder", "BLACK", "white")["steps"] == 7
    assert ask("ladder", "black", "white", "--tier", "answer")["steps"] == 8
    assert ask("ladder", "black", "abhor") == {"words": [], "steps": None}
    assert "not in the word list" in cli("ladder", "black", "zzzzz", status=1).stderr


@pytest.mark.more
def test_graphml_has_the_same_communities_in_every_process(word_file):
    path = word_file(" ".join(random_list(400, letters="abcdef", length=4).words))
    command = [sys.executable, "-m", "wordle_graph", "network", "--words", path, "--graphml", "-"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second
    graph = networkx.parse_graphml(first)
    assert dict(graph.nodes(data="degree")) == dict(graph.degree)
    assert len(set(dict(graph.nodes(data="community")).values())) > 5


def test_too_many_links_are_refused(monkeypatch):
    monkeypatch.setattr(network, "MAX_LINKS", 2)
    with pytest.raises(WordleGraphError, match="3 links"):
        word_network(WordList.of(["ab", "ac", "ad"]))


@pytest.mark.parametrize("count", [1, 2, 40, 450])
def test_betweenness_is_that_of_networkx(count):
    graph = word_network(random_list(count, letters="abcdef", length=4))
    assert (len(graph) * len(graph.edges) > 2 * betweenness.SMALL_WORK) == (count == 450)
    network.add_measures(graph)
    expected = networkx.betweenness_centrality(graph)
    assert dict(graph.nodes(data="betweenness")) == pytest.approx(expected)


@pytest.mark.more
@pytest.mark.parametrize("name", ["nyt", pytest.param("original", marks=pytest.mark.slow)])
def test_the_stored_betweenness_is_the_measured_one(name):
    graph = word_network(bundled_list(name))
    assert betweenness.stored_file(graph).exists()
    assert betweenness.betweenness(graph) == pytest.approx(betweenness.measure(graph), rel=1e-9)
    graph.remove_edge("light", "might")
    assert not betweenness.stored_file(graph).exists()


def test_a_network_too_large_for_betweenness_gets_the_other_measures(monkeypatch):
    monkeypatch.setattr(betweenness, "MOST_WORK", 1)
    graph, notes = word_network(WordList.of(["ab", "ac"])), []
    network.add_measures(graph, notify=notes.append)
    assert list(graph.nodes["ab"]) == ["tier", "degree", "component", "community"]
    assert "too large" in notes[0]
