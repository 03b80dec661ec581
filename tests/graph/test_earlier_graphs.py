"""Graphs that this release did not write: those of 21168be, and of load_csv.cypher."""

import json
import re
from pathlib import Path

import pytest

from tests.servers import census, run, snapshot, value, wipe
from wordle_graph import (
    Game,
    WordleGraphError,
    WordList,
    bundled_list,
    load,
    query,
    unload,
    write_games,
)
from wordle_graph.graph.candidates import candidates_in_graph
from wordle_graph.graph.transactions import statements

# What `five`, `openers`, `optimal` and `stats` wrote for OLD at 21168be, and `load` for GREEK.
DUMP = Path(__file__).with_name("data") / "graph-21168be.json"
OLD = WordList.of(["bat", "cat", "cot", "dog", "fig"], name="old")
GREEK = WordList.of(["φως", "σως", "πως", "σοκ"], name="greek")
UNCAPTIONED = "MATCH (n) WHERE n.name IS NULL RETURN count(n)"


@pytest.fixture
def earlier(empty):
    run(
        empty,
        """
        UNWIND $nodes AS row CREATE (node:$(row[0])) SET node = row[1]
        SET node.played_at = datetime(node.played_at)
        WITH collect(node) AS nodes UNWIND $relationships AS row
        WITH row, nodes[row[0]] AS a, nodes[row[3]] AS b
        CREATE (a)-[r:$(row[1])]->(b) SET r = row[2]
        """,
        **json.loads(DUMP.read_text(encoding="utf-8")),
    )
    return empty


@pytest.mark.more
def test_it_opens_whole_and_load_adds_captions(earlier):
    def answers():
        names = {"hardest-answers": {}, "favourite-openers": {}, "unused-letters": {"size": 2}}
        return [query(earlier, name, given, word_list=OLD).rows for name, given in names.items()]

    before = answers()
    assert all(before)
    assert load(earlier, OLD)
    assert not load(earlier, OLD)
    assert value(earlier, "MATCH (w:Answer)-[:IN_LIST {familiar: true}]->() RETURN count(w)") == 9
    assert not value(earlier, UNCAPTIONED)
    assert "bgb dog" in value(earlier, "MATCH (m:Move) RETURN collect(m.name)")
    captions = value(earlier, "MATCH (n:Game|Strategy) RETURN collect(n.name)")
    assert all(re.fullmatch(r"[a-z]{3} (for old|\d+ \w{3})", caption) for caption in captions)
    assert answers() == before
    assert (unload(earlier, "old").words, unload(earlier, "greek").words) == (5, 4)
    assert not snapshot(earlier)


def test_the_captions_of_146f8d5_are_renewed_but_not_a_users(empty):
    games = [Game(OLD, word) for word in ("cat", "dog")]
    for game in games:
        game.guess(game.answer)
    write_games(empty, games)
    run(
        empty,
        "MATCH (g:Game) SET g.played_at = datetime('2026-03-01T12:00Z'), g.label = '2026-03-01'",
    )
    run(empty, "MATCH (g:Game)-[:ANSWER]->(w) SET g.name = {cat: g.label, dog: 'my best'}[w.name]")
    load(empty, OLD)
    assert sorted(value(empty, "MATCH (g:Game) RETURN collect(g.name)")) == ["cat 1 Mar", "my best"]
    unload(empty, "old")
    assert value(empty, "MATCH (g:Game) RETURN collect(g.name)") == ["my best"]


def test_load_links_its_final_letters_to_the_ordinary_ones(earlier):
    with pytest.raises(WordleGraphError, match="wordle-graph load"):
        candidates_in_graph(earlier, GREEK, ["σοκ=ybb"])
    load(earlier, GREEK)
    assert [row["word"] for row in candidates_in_graph(earlier, GREEK, "σοκ=ybb")] == ["πως", "φως"]
    unload(earlier, "old")
    mended = snapshot(earlier)
    wipe(earlier)
    load(earlier, GREEK)
    assert snapshot(earlier) == mended


def test_load_csv_knows_the_bundled_lists():
    for words in map(bundled_list, ["nyt", "original"]):
        assert f"WHEN {len(words)} THEN '{words.digest}'" in statements("load_csv")[-1]


def test_the_commands_work_on_what_load_csv_builds(empty, cli):
    """On the first words of the file. The slow test below takes them all."""
    for statement in statements("load_csv"):
        some = statement.replace("AS row\n", "AS row WITH list, row LIMIT 300\n")
        run(empty, some.replace("WHEN 14855", "WHEN 300"))
    built = snapshot(empty)
    assert not value(empty, UNCAPTIONED)
    assert "abbey" in cli("candidates", "abbot=gggbb", "--graph").stdout
    assert "abbey" in cli("query", "one-letter-apart", "--param", "word=abbed").stdout
    assert "Kept 300 words" in cli("unload", "nyt").stdout
    assert cli("lists", "--format=json").stdout == "[]\n"
    assert snapshot(empty).total() == built.total()


@pytest.mark.slow
def test_load_csv_builds_the_same_models(empty):
    load(empty, bundled_list())
    counts = census(empty)
    wipe(empty)
    for statement in statements("load_csv"):
        run(empty, statement)
    load(empty, bundled_list())
    assert {**census(empty), "WordleGraph": 1} == counts
    load(empty, bundled_list(), with_results=True)
    assert unload(empty, "nyt").kept == 14_855
    assert census(empty) == counts
    wipe(empty)
