import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import census, run, snapshot, value, wipe
from wordle_graph import WordleGraphError, WordList, load, unload, write_network
from wordle_graph.graph.catalog import loaded_lists
from wordle_graph.machine import shipped

SMALL = WordList.of(["crane", "geese", "slate"], name="small")
OTHER = WordList.of(["slate", "moist"], name="small")


def words_in(database):
    return value(database, "MATCH (w:Word) WITH w ORDER BY w.name RETURN collect(w.name)")


def test_load_repeat_list_and_unload(empty, cli, word_file):
    def answer(*arguments):
        return json.loads(cli(*arguments, "--format", "json").stdout)

    options = ["load", "--words", word_file("crane geese slate")]
    assert answer(*options) == {"list": "mine", "words": 3, "changed": True}
    assert not answer(*options)["changed"]
    assert empty.address.uri in cli(*options).stderr
    assert answer("lists") == [{"name": "mine", "digest": SMALL.digest, "words": 3, "answers": 3}]
    assert answer("unload", "mine") == {"list": "mine", "words_removed": 3, "words_kept": 0}
    assert census(empty) == {"WordleGraph": 1}
    assert "no list called mine" in cli("unload", "mine", status=1).stderr


def test_twelve_letters_and_letters_beyond_16_bits(empty):
    word = "𐐨bcdefghijkß"
    load(empty, WordList.of([word]))
    spelled = run(empty, "MATCH (:Word)-[r]->(c:Char) RETURN type(r) AS type, c.char AS char")
    assert {r["type"]: r["char"] for r in spelled} == {f"POS{i}": c for i, c in enumerate(word)}
    assert unload(empty, "words").words == 1
    assert census(empty) == {"WordleGraph": 1}


def test_lists_share_words_and_leave_no_trace(empty):
    load(empty, SMALL)
    before = snapshot(empty)
    load(empty, WordList.of(["slate", "moist", "crank"], name="second"))
    assert words_in(empty) == ["crane", "crank", "geese", "moist", "slate"]
    assert unload(empty, "second").words == 2
    assert snapshot(empty) == before


def test_replace_is_needed_and_equals_a_fresh_load(empty):
    load(empty, OTHER)
    fresh = snapshot(empty)
    with pytest.raises(WordleGraphError, match="`replace=True`"):
        load(empty, SMALL)
    assert load(empty, SMALL, replace=True)
    assert load(empty, OTHER, replace=True)
    assert snapshot(empty) == fresh


def test_a_list_of_the_users_may_be_called_unfinished(empty):
    load(empty, WordList.of(["fudge"], name="small (unfinished)"))
    before = snapshot(empty)
    load(empty, SMALL)
    load(empty, OTHER, replace=True)
    unload(empty, "small")
    assert snapshot(empty) == before


def test_notes_on_a_list_stay_with_it_when_it_is_replaced(empty):
    def annotated(*lists):
        wipe(empty)
        load(empty, lists[0])
        run(empty, "MATCH ({name: 'slate'})-[r:IN_LIST]->(list) SET r.note = 1, list.note = 2")
        load(empty, lists[-1], replace=True)
        return snapshot(empty)

    assert annotated(SMALL, OTHER) == annotated(OTHER)


def test_a_loaded_list_needs_no_file(empty, cli):
    write_network(empty, WordList.of(["cold", "cord", "card"], ["card"], name="mum's words"))
    options = ["--graph", "--list", "mum's words", "--format", "csv"]
    assert cli("candidates", "word=bbgg", *options).stdout == "word,tier\ncard,answer\n"
    assert cli("ladder", "cold", "card", *options).stdout.endswith(",2\n")
    assert "not loaded" in cli("candidates", "--graph", "--list", "dad's", status=1).stderr


def test_a_word_deleted_by_hand_comes_back(empty):
    load(empty, SMALL)
    before = snapshot(empty)
    run(empty, "MATCH (w:Word {name: 'geese'}) DETACH DELETE w")
    assert load(empty, SMALL)
    assert snapshot(empty) == before


@pytest.mark.parametrize(
    ("pattern", "addition"),
    [
        ("(x:Word {name: 'crane'})", "SET x:Favourite"),
        ("(x:Word {name: 'crane'})", "SET x.note = 'mine'"),
        ("(x:Word {name: 'crane'})", "CREATE (:Person)-[:LIKES]->(x)"),
        ("(x:Word {name: 'crane'})", "CREATE (x)-[:HAS]->(:Meaning)"),
        ("(x:Word {name: 'crane'}), (y:Word {name: 'geese'})", "CREATE (x)-[:NEXT]->(y)"),
        ("(:Word {name: 'crane'})-[x:POS1]->()", "SET x.note = 'mine'"),
        ("(:Word {name: 'crane'})-[x:IN_LIST]->()", "SET x.frequency = 12"),
        ("(:CharAtPos {char: 'c'})-[x:NEXT]->()", "SET x.note = 'mine'"),
        ("(x:CharAtPos {char: 'c'}), (y:CharAtPos {char: 'g'})", "CREATE (x)-[:NEXT]->(y)"),
        ("(x:Char {char: 'c'})", "SET x.idx = 3"),
        ("(x:Char {char: 'c'})", "SET x.name = 'mine'"),
        ("(x:Word {name: 'crane'})", "SET x.scored = 'mine'"),
        ("(x:WordList)", "SET x.note = 'mine'"),
    ],
)
def test_what_users_add_survives(empty, pattern, addition):
    load(empty, SMALL)
    plain = set(snapshot(empty))
    run(empty, f"MATCH {pattern} {addition}")
    mine = ("Favourite", "'mine'", "LIKES", "Meaning", "'frequency'", "('idx', 3), ('label', 'c')")
    added = {item for item in snapshot(empty) if item not in plain}
    load(empty, OTHER, replace=True)
    assert value(empty, "MATCH (:WordList)<-[r]-() WHERE r.tier IS NOT NULL RETURN count(*)") == 2
    unload(empty, "small")
    assert loaded_lists(empty) == []
    left = snapshot(empty)
    assert value(empty, f"MATCH {pattern} RETURN count(*)") == 1
    if addition.startswith("CREATE"):
        assert {item.replace(", 'Answer'", "") for item in added} <= set(left)
    else:
        assert any(mark in item for item in left for mark in mine)
    assert "moist" not in words_in(empty)
    assert load(empty, SMALL)
    assert census(empty)["IN_LIST"] == 3


def test_other_data_is_reused_and_never_deleted(empty):
    run(
        empty,
        "CREATE (:Word {name: 'crane'})-[:HAS]->(:CharAtPos {idx: 0, char: 'c'}), "
        "(:Word {lemma: 'run'}), (:Word {name: 'other'}), (:Game {id: 1}), (:Game {id: 1})",
    )
    before = snapshot(empty)
    load(empty, SMALL)
    assert value(empty, "MATCH (:Word {name: 'crane'})-[r]->() RETURN count(r)") == 12
    removed = unload(empty, "small")
    assert (removed.words, removed.kept) == (2, 1)
    assert before <= snapshot(empty)


def test_repeated_names_are_refused(empty):
    run(empty, "DROP CONSTRAINT wordle_word_name IF EXISTS")
    run(empty, "CREATE (:Word {name: 'twin'}), (:Word {name: 'twin'})")
    with pytest.raises(WordleGraphError, match="other Word nodes"):
        load(empty, SMALL)
    assert census(empty) == {"Word": 2}
    run(empty, "MATCH (n) DELETE n")


def test_a_newer_schema_is_refused(empty, cli):
    run(empty, "CREATE (:WordleGraph {id: 'later', schema: 2})")
    for command in (
        ["load"],
        ["lists"],
        ["unload", "nyt"],
        ["candidates", "--graph"],
        ["network", "--write"],
    ):
        assert "upgrade wordle-graph" in cli(*command, status=1).stderr
    assert census(empty) == {"WordleGraph": 1}
    run(empty, "MATCH (n) DELETE n")


def test_loads_at_once_all_succeed(empty):
    for row in run(empty, "SHOW CONSTRAINTS YIELD name"):
        run(empty, f"DROP CONSTRAINT {row['name']}")
    lists = [SMALL, SMALL, WordList.of(["slate", "moist"], name="second")]
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda words: load(empty, words), lists)) == [False, True, True]
    assert (census(empty)["HAS"], census(empty)["WordleGraph"]) == (20, 1)


def test_every_index_hint_forces_a_seek():
    """A plain hint lets stale statistics choose an index scan for each row, which takes minutes."""
    for path in [*shipped("loader").glob("*.cypher"), *shipped("cypher").glob("*.cypher")]:
        text = path.read_text(encoding="utf-8")
        assert text.count("USING INDEX") == text.count("USING INDEX SEEK"), path.name
