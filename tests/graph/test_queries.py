import json
import string
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from tests import plain
from tests.seeded import examples
from tests.servers import census, run, value
from wordle_graph import (
    ContradictionError,
    WordList,
    bundled_list,
    candidates_cypher,
    load,
    query,
)
from wordle_graph.graph.candidates import candidates_in_graph
from wordle_graph.graph.cypher_text import literal
from wordle_graph.graph.queries import library, score_in_graph

ORIGINAL = bundled_list("original")
FOREIGN = WordList.of([a + b + c for a in "aßя𐐨" for b in "aßя𐐨" for c in "aßя"], name="it's $list")
on_server = settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])


def words_of(rows):
    return [row["word"] for row in rows]


def test_the_models_have_their_known_counts(empty):
    load(empty, ORIGINAL)
    assert census(empty) == {
        **{
            "Word": 12_972,
            "Answer": 2_315,
            "CharAtPos": 130,
            "Char": 26,
            "WordList": 1,
            "WordleGraph": 1,
        },
        **{"HAS": 64_860, "STARTS": 12_972, "NEXT": 1_480, "IN_LIST": 12_972},
        **{f"POS{place}": 12_972 for place in range(5)},
    }


def check_candidates(database, word_list, clues):
    expected = plain.fitting(word_list.words, clues)
    written = plain.written(clues)
    try:
        assert word_list.candidates(written) == expected
    except ContradictionError:
        assert expected == []
        return
    for model in (1, 2):
        assert words_of(candidates_in_graph(database, word_list, written, model)) == expected
        printed = candidates_cypher(word_list, written, model)
        assert sorted(words_of(run(database, printed))) == expected


@pytest.mark.more
@on_server
@given(
    plain.clues(
        st.sampled_from(ORIGINAL.words) | plain.words("aelst", 5), st.sampled_from(ORIGINAL.words)
    )
)
def test_every_way_to_candidates_agrees_with_brute_force(original, clues):
    check_candidates(original, ORIGINAL, clues)


@on_server
@given(plain.clues(plain.words("aßя𐐨z", 3), plain.words("aßя𐐨z", 3)))
@pytest.mark.more
def test_candidates_in_another_alphabet_beside_another_list(original, clues):
    load(original, FOREIGN)
    check_candidates(original, FOREIGN, clues)


@settings(on_server, max_examples=examples(100))
@given(st.integers(2, 12).flatmap(lambda n: st.tuples(*[plain.words("aß𐐨", n)] * 2)))
def test_cypher_scores_like_the_rules(database, pair):
    assert score_in_graph(database, *pair) == plain.score(*pair)


@on_server
@given(plain.clues(plain.words("abc", 4), plain.words("abc", 4)).filter(bool))
def test_the_library_solver_agrees_with_brute_force(database, clues):
    abc = WordList.of([a + b + c + d for a in "abc" for b in "abc" for c in "abc" for d in "abc"])
    load(database, abc, replace=True)
    spell = {"g": str.upper, "y": str, "b": "{}!".format}
    text = ", ".join(
        " ".join(spell[c](letter) for letter, c in zip(*x, strict=True)) for x in clues
    )
    rows = query(database, "solver", {"list": "words", "clue": text}).rows
    assert words_of(rows) == plain.fitting(abc.words, clues)
    assert run(database, library()["solver"].cypher, list="words", clue=text) == rows


@settings(on_server, max_examples=examples(100))
@given(
    st.text() | st.lists(st.sampled_from(["\\", "u0027", "'", '"', "`", "\n", "//"])).map("".join)
    | st.integers(-(2**62), 2**62) | st.floats(allow_nan=False)
)  # fmt: skip
def test_printed_values_read_back_unchanged(database, original_value):
    printed = literal({"a`b": [original_value]})
    assert value(database, f"RETURN {printed}") == {"a`b": [original_value]}


@pytest.fixture
def ask(original, cli):
    """Run a library query, having checked that --show prints one with the same answer."""

    def ask(name, **parameters):
        options = [name, "--list", "original", *(f"--param={k}={v}" for k, v in parameters.items())]
        rows = json.loads(cli("query", *options, "--format", "json").stdout)
        assert len(run(original, cli("query", *options, "--show").stdout)) == len(rows)
        return rows

    return ask


def test_letter_frequencies(ask):
    letters = Counter("".join(ORIGINAL.answers))
    assert {row["letter"]: row["count"] for row in ask("letter-frequency")} == letters
    tiles = Counter(tile for word in ORIGINAL.answers for tile in enumerate(word))
    rows = ask("letter-frequency-by-position")
    assert {(row["position"], row["letter"]): row["count"] for row in rows} == tiles
    best = sorted(ORIGINAL.words, key=lambda word: -sum(letters[c] for c in set(word)))
    assert words_of(ask("starting-words")) == best[:10]


def test_letter_pairs(ask):
    pairs = Counter(a + b for word in ORIGINAL.answers for a, b in pairwise(word))
    assert {row["pair"]: row["count"] for row in ask("letter-pairs", top=1000)} == pairs


def test_rarest_words(ask):
    tiles = Counter(tile for word in ORIGINAL.words for tile in enumerate(word))
    rarest = sorted(ORIGINAL.words, key=lambda word: sum(tiles[tile] for tile in enumerate(word)))
    assert words_of(ask("rarest-words", top=5)) == rarest[:5]


@pytest.mark.parametrize("word", ["least", "false", "lease"])
def test_anagrams_and_neighbours(ask, word):
    others = [other for other in ORIGINAL.words if other != word]
    assert words_of(ask("anagrams", word=word)) == [w for w in others if sorted(w) == sorted(word)]
    changed = {word[:i] + c + word[i + 1 :] for i in range(5) for c in string.ascii_lowercase}
    assert words_of(ask("one-letter-apart", word=word.upper())) == sorted(changed & set(others))


def test_drawings(ask):
    def last_letters(rows):
        return "".join(row["path"]["nodes"][-1]["properties"]["char"] for row in rows)

    assert last_letters(ask("draw-model1")) == "ggeese"
    assert last_letters(ask("draw-model2")) == "geese"
    assert last_letters(ask("draw-solver")) == "coachcrash"
    assert words_of(ask("solver", clue="C a l! i! H")) == ["coach", "crash"]


def test_cypher_written_for_the_well_known_models_runs(original):
    rows = run(
        original,
        "MATCH (:CharAtPos {idx: 0, char: 'c'})<-[:STARTS]-(w:Word)-[:POS4]->(:Char {char: 'h'}) "
        "WHERE (w)-[:HAS]->(:CharAtPos {char: 'a'}) RETURN w.name AS word ORDER BY word",
    )
    assert words_of(rows) == ["caneh", "catch", "clach", "clash", "coach", "crash"]


@pytest.mark.parametrize("model", [1, 2])
def test_candidates_command(original, cli, model):
    options = ["candidates", "C a l! i! H", "--list", "original", "--format", "json"]
    assert cli(*options, "--graph", "--model", model).stdout == cli(*options).stdout


def test_scoring_commands_use_the_graph(database, cli):
    assert cli("score", "geese", "those", "--graph").stdout == "⬜⬜⬜🟩🟩\n"
    assert (
        "🟨🟨⬜🟨🟩" in cli("play", "--graph", "--answer", "dread", stdin="added\ndread\n").stdout
    )
