"""The files in cypher/ on the real list, after `load --with-results`."""

import json
from collections import Counter
from datetime import date

import networkx
import pytest
from neo4j import GraphDatabase

from tests import plain
from tests.servers import census, run, snapshot, value, wipe
from wordle_graph import Game, bundled_list, disjoint_sets, load, query, unload
from wordle_graph.graph.library import library, query_cypher
from wordle_graph.graph.network import ladder_in_graph
from wordle_graph.graph.write_back import write_games, write_puzzles
from wordle_graph.ladders.search import ladder
from wordle_graph.machine import shipped
from wordle_graph.strategy import stored_strategy

NYT = bundled_list()
TREE = stored_strategy("nyt", False)
DAYS = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "alarm", date(2026, 2, 2): "cigar"}


@pytest.fixture(scope="module")
def nyt(neo4j, tmp_path_factory):
    """Afterwards it checks that `unload` knows all that was stored."""
    wipe(neo4j)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLE_GRAPH_HOME", str(tmp_path_factory.mktemp("home")))
        assert load(neo4j, NYT, with_results=True)
    game = Game(NYT, "moist")
    for word in ("crane", "moist"):
        game.guess(word)
    write_games(neo4j, [game])
    write_puzzles(neo4j, {**DAYS, date(2022, 1, 1): "zzzzz", date(2022, 1, 2): "yyyyy"})
    yield neo4j
    assert unload(neo4j, "nyt") == len(NYT)
    assert not snapshot(neo4j)


@pytest.fixture
def ask(nyt):
    return lambda name, **values: query(nyt, name, values).rows


def drawn(rows):
    """The captions of the nodes in the rows' paths, by id, and the graph that they form."""
    graph = networkx.Graph()
    for path in (row["path"] for row in rows):
        graph.add_nodes_from((node.id, node["properties"]) for node in path["nodes"])
        graph.add_edges_from((link["start"].id, link["end"].id) for link in path["relationships"])
    return sorted(name for _, name in graph.nodes(data="name")), graph


@pytest.mark.parametrize("name", library())
def test_every_file_runs_as_pasted(nyt, name):
    text = (shipped("cypher") / f"{name}.cypher").read_text(encoding="utf-8")
    rows = run(nyt, text)
    assert 0 < len(rows) <= 1000  # Neo4j Browser shows no more,
    if name.startswith("draw-"):
        assert 1 < len(drawn(rows)[0]) <= 300  # and draws no more.
    assert query_cypher(name) == text.rstrip()
    assert query(nyt, name).rows == rows


def test_browser_marks_no_file_with_a_warning(nyt):
    """Browser shows the server's hints too, which our own sessions turn off."""
    address = nyt.address
    with GraphDatabase.driver(address.uri, auth=(address.username, address.password)) as driver:
        for name in library():
            summary = driver.execute_query(f"EXPLAIN {query_cypher(name)}").summary
            said = [each for each in summary.gql_status_objects if each.is_notification]
            assert not said, name


def test_every_node_has_a_caption(nyt):
    assert not value(nyt, "MATCH (n) WHERE coalesce(n.name, '') = '' RETURN count(n)")


def test_loading_again_finds_nothing_missing(nyt):
    assert not load(nyt, NYT, with_results=True)


def test_the_networks_known_answers(nyt, ask):
    assert census(nyt)["ONE_APART"] == 55_117
    for tier, steps in (("guess", 7), ("answer", 8)):
        found = ladder_in_graph(nyt, "black", "white", tier=tier)
        assert (found, found.steps) == (ladder("black", "white", tier=tier), steps)
        assert drawn(ask("draw-ladder", tier=tier))[0] == sorted(found.words)
    assert ladder_in_graph(nyt, "black", "abhor") == ([], None)
    families = [(row["family"], row["size"]) for row in ask("traps", top=5)]
    assert families == [("_ight", 9), ("_ound", 8), ("_atch", 7), ("_ower", 7), ("sha_e", 7)]
    assert drawn(ask("draw-trap"))[0] == [word for word in NYT.answers if word.endswith("ight")]
    assert len(ask("aloof-words")) == 826
    [hub] = ask("hubs", top=1)
    assert hub["degree"] == len(ask("one-letter-apart", word=hub["word"]))
    sizes = [row["size"] for row in ask("communities", top=9999)]
    assert (sum(sizes), sizes) == (len(NYT), sorted(sizes, reverse=True))


def test_set_queries(ask):
    sets = list(disjoint_sets(NYT))
    with_word = sorted(each for each in sets if ("waqfs",) in each.words)
    assert ask("sets-with-word") == json.loads(json.dumps([vars(s) for s in with_word]))
    words = Counter(word for each in sets for group in each.words for word in group)
    commonest = sorted(words.items(), key=lambda item: (-item[1], item[0]))[:10]
    assert [(row["word"], row["sets"]) for row in ask("words-in-most-sets")] == commonest
    unused = {row["letter"]: row["sets"] for row in ask("unused-letters")}
    assert unused == Counter(each.missing for each in sets)
    assert len(ask("draw-set")) == 5 * sum(map(len, with_word[0].words))


def test_strategy_queries(ask):
    paths = {}
    for answer in NYT.answers:
        move, paths[answer] = TREE.root, [TREE.root.guess]
        while move.guess != answer:
            move = move.next[plain.score(move.guess, answer)]
            paths[answer].append(move.guess)
    hardest = ask("hardest-answers", top=5_000)
    assert {row["word"]: row["path"] for row in hardest} == paths
    assert hardest[0]["guesses"] == max(map(len, paths.values()))
    for answer in ("crane", "geese", "mummy"):
        clues = [(guess, plain.score(guess, answer)) for guess in paths[answer]]
        assert [(r["guess"], r["pattern"]) for r in ask("path-to-word", word=answer)] == clues
        expected = [{"word": answer, "turn": len(clues)}]
        assert ask("next-move", clues=" ".join(plain.written(clues[:-1]))) == expected
    assert ask("next-move", clues="") == [{"word": "tarse", "turn": 1}]
    assert ask("next-move", clues="⬛⬛⬛⬛⬛") == ask("next-move", clues="TARSE xxxxx") != []
    assert ask("next-move", clues="tarse=bbbbb crony=bbbbb") == []
    assert ask("solver", clue="calih=21002") == ask("solver") != []


def test_a_subtree_is_drawn_whole_and_can_be_read(ask):
    moves = [("bbbbb", TREE.root.next["bbbbb"])]
    for _, move in moves:
        moves += move.next.items()
    rows = ask("draw-subtree", clues="tarse=bbbbb")
    assert rows == ask("draw-subtree", patterns="bbbbb")
    captions, graph = drawn(rows)
    assert captions == sorted(f"{pattern} {move.guess}" for pattern, move in moves)
    assert networkx.is_tree(graph)
    captions, graph = drawn(ask("draw-subtree", clues=""))
    assert len(captions) == 300
    assert networkx.is_tree(graph)


def test_no_rows_blames_a_missing_write_only_when_it_is_missing(nyt, database, cli):
    assert cli("query", "sets-with-word", "--param", "word=crane").stderr == "No rows.\n"
    assert "--size 4" in cli("query", "unused-letters", "--param", "size=4").stderr
    assert "--opener crane" in cli("query", "next-move", "--param", "opener=crane").stderr


def test_past_answers(nyt, ask):
    dates = ["2021-06-19", "2026-02-02"]
    assert ask("past-use") == [{"word": "cigar", "times": 2, "dates": dates, "puzzles": [0, 1689]}]
    assert ask("repeats") == [{"word": "cigar", "times": 2, "dates": dates, "days_apart": 1689}]
    likely = {word for word in NYT.candidates("crane=bygbb") if NYT.tiers[word] != "guess"}
    assert {row["word"] for row in ask("unused-answers")} ^ likely == {"alarm"}
    write_puzzles(nyt, {date(2022, 1, 1): "rebus"})
    assert [ask("past-use", word=word)[0]["times"] for word in ("rebus", "zzzzz")] == [1, 0]
    assert census(nyt)["Word"] == len(NYT) + 1
