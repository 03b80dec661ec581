"""Whatever is written is declared as a kind of result, and `unload` removes every kind."""

from datetime import date

from tests.servers import run, snapshot
from wordle_graph import WordList, disjoint_sets, finished_game, load, optimal, unload
from wordle_graph.graph import kinds, write_back
from wordle_graph.league import openers
from wordle_graph.league.results import Result

WORDS = WordList.of(["bat", "cat", "cub", "fox", "hat"], name="nyt")
"""Small, under the name of the list that puzzles and players go with."""
OF_THE_LIST_ITSELF = {"WordleGraph", "WordList", "Word", "Char", "CharAtPos", "IN_LIST", "Answer"}
OF_THE_LIST_ITSELF |= {"HAS", "STARTS", "NEXT", "POS0", "POS1", "POS2"}
STORED = """
MATCH (n) RETURN labels(n)[0] AS name, keys(n) AS keys
UNION MATCH ()-[r]->() RETURN type(r) AS name, keys(r) AS keys
"""


def test_every_kind_is_declared_in_full_and_unloads(empty, monkeypatch):
    for module in ("write_back", "catalog"):
        monkeypatch.setattr(f"wordle_graph.graph.{module}.bundled_list", lambda _: WORDS)
    monkeypatch.setattr("wordle_graph.game.game.is_times_list", lambda _: True)
    monkeypatch.setattr(openers, "usual_openers", lambda *_: {"A": openers.Opener("cat", 1, 1)})
    scripts, write = set(), kinds.Kind.write

    def noting(kind, *arguments, **parameters):
        scripts.add(kind.script)
        return write(kind, *arguments, **parameters)

    monkeypatch.setattr(kinds.Kind, "write", noting)
    load(empty, WORDS)
    write_back.write_openers(empty, WORDS)
    write_back.write_openers(empty, WORDS.with_weights(dict.fromkeys(WORDS.words, 1) | {"cat": 5}))
    write_back.write_difficulty(empty, WORDS)
    write_back.write_network(empty, WORDS)
    write_back.write_sets(empty, WORDS, 2, list(disjoint_sets(WORDS, 2)))
    write_back.write_strategy(empty, WORDS, optimal(WORDS).strategy, 9, True)
    write_back.write_games(empty, [finished_game(["bat", "cat"], word_list=WORDS)])
    write_back.write_puzzles(empty, {date(2021, 6, 19): "cat"})
    write_back.write_league(empty, [Result("A", 0, 3, False)])
    assert scripts == {kind.script for kind in kinds.KINDS}

    stored = [row for row in run(empty, STORED) if row["name"] not in OF_THE_LIST_ITSELF]
    assert {row["name"] for row in stored} == kinds.WRITTEN.keys()
    for row in stored:
        assert set(row["keys"]) <= {*kinds.WRITTEN[row["name"]], "managed", "name"}, row
    assert unload(empty, "nyt").words == len(WORDS)
    assert not snapshot(empty)
