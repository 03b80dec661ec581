import json
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from tests import brute_force, plain
from tests.brute_force import word_lists
from tests.seeded import examples
from wordle_graph import WordleGraphError, WordList, bundled_list, rank_openers
from wordle_graph.solver import MEASURES, patterns as matrices
from wordle_graph.solver.patterns import pattern_matrix, pattern_of, split_words


def openers(cli, *arguments):
    return json.loads(cli("openers", *arguments, "--format", "json").stdout)


@given(word_lists(), st.sampled_from(list(MEASURES)), st.sampled_from([0, 0.5, 1, 2]))
def test_rankings_agree_with_the_definitions(word_list, by, weight):
    rows = rank_openers(word_list, by, position_weight=weight).to_dict("records")
    keys = []
    for row in rows:
        word = row.pop("word")
        expected = brute_force.measures(word, word_list.answers, weight)
        assert row == pytest.approx(expected, abs=1e-9)
        sign = 1 if by in ("mean-left", "worst-case") else -1
        keys.append((sign * row[by.replace("-", "_")], word))
    assert len(keys) == len(word_list)
    assert keys == sorted(keys)


@pytest.mark.parametrize(
    ("by", "leaders"),
    [
        ("mean-left", {"roate": 60.425, "raise": 61.001, "raile": 61.331, "soare": 62.301}),
        ("entropy", {"soare": 5.8860, "roate": 5.8828, "raise": 5.8779}),
        ("worst-case", dict.fromkeys(["aesir", "arise", "raise", "reais", "serai"], 168)),
        ("groups", {"trace": 150, "crate": 148, "salet": 148}),
    ],
)
def test_the_known_leaders(cli, by, leaders):
    rows = openers(cli, "--list", "original", "--by", by, "--top", len(leaders))
    assert [(row["rank"], row["word"]) for row in rows] == list(enumerate(leaders, 1))
    scores = [row[by.replace("-", "_")] for row in rows]
    assert scores == pytest.approx(list(leaders.values()), abs=5e-4)


@pytest.mark.parametrize(
    ("by", "leaders"),
    [
        ("frequency", "arose aloes stoae arise raise earls laser reals aster rates"),
        ("positional", "tares cares dares pares bares tales mares hares fares nares"),
    ],
)
def test_the_published_letter_rankings(cli, reference, by, leaders):
    rows = openers(cli, "--words", reference / "wordlewiz-words.txt", "--by", by)
    assert [row["word"] for row in rows] == leaders.split()


def test_given_words_keep_their_rank_among_all(cli):
    rows = openers(cli, "SOARE, raise", "soare", "--list", "original")
    assert [(row["word"], row["rank"]) for row in rows] == [("raise", 2), ("soare", 4)]
    assert "QQQQQ is not in the word list" in cli("openers", "qqqqq", status=1).stderr


def test_familiar_words_are_ranked_among_themselves_but_limit_no_given_word():
    words = WordList.of(["chb", "cub"], ["bat", "cat", "hat"]).with_probes(["cub"])
    assert list(rank_openers(words).word) == ["cub", "bat", "cat", "hat"]
    assert list(rank_openers(words, words=["chb", "cub", "bat"])["rank"]) == [1, 1, 2]
    assert list(rank_openers(words, "optimal", words="chb").total) == [6]
    assert "chb" not in list(rank_openers(words, "optimal").word)


def test_weights_count_in_the_measures_and_the_totals():
    words = WordList.of(["bat", "cat", "hat"]).with_weights({"bat": 1, "cat": 2, "hat": 5})
    table = rank_openers(words, "optimal")
    assert list(zip(table.word, table.total, table["mean"], strict=True)) == [
        ("hat", 12, 12 / 8),
        ("cat", 15, 15 / 8),
        ("bat", 17, 17 / 8),
    ]
    assert table.entropy[0] == pytest.approx(-sum(p * np.log2(p) for p in (3 / 8, 5 / 8)))


@settings(max_examples=examples(40))
@given(word_lists(), st.booleans(), st.integers(2, 4), st.sampled_from([0, 1, 3]))
def test_exact_ranks_agree_with_brute_force(word_list, hard, limit, top):
    table = rank_openers(word_list, "optimal", top=top, hard=hard, max_guesses=limit)
    answers, words = word_list.answers, word_list.words
    expected = sorted((brute_force.cost_of(w, answers, words, limit, hard), w) for w in words)
    totals = table.total.astype(float).fillna(inf)
    assert list(zip(totals, table.word, strict=True)) == expected[: top or None]
    assert list(table["rank"]) == list(range(1, len(table) + 1))


def totals(text):
    pairs = (entry.split(":") for entry in text.split())
    return {word: int(total) if total else None for word, total in pairs}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


# These totals for `nyt`, and the next test's, are those that Alex Selby published.
@pytest.mark.parametrize(
    ("options", "known"),
    [
        ([], "tarse:7883 snirt:7983 lions:8092"),
        (["--hard"], "salet:8097 clote:8193 morel:8299 slate:"),
        slow([], "salon:8018 arsey:8108 goles:8157 abled:8198 gnash:8235 blech:8269 mence:8303"),
        slow([], "pyoid:8340 wyles:8379 canon:8421 mamil:8465 wombs:8515 knack:8654 djinn:8791"),
        slow(["--hard"], "eland:8220 sutra:8316 grout:8372 lyard:8421 clews:8467 pegma:8512"),
        slow(["--hard"], "torii:8609 sours:8721 muxed:8793 dippy:8886 hamza:9055 fasts: resat:"),
    ],
)
def test_the_published_totals(cli, options, known):
    rows = openers(cli, *sorted(totals(known)), "--by", "optimal", *options)
    assert [(row["word"], row["total"]) for row in rows] == list(totals(known).items())
    assert list(rows[0])[-3:] == ["rank", "total", "mean"]
    assert rows[0]["mean"] == rows[0]["total"] / 2_309


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hard", "best"),
    [
        (False, "tarse:7883 salet:7894 reast:7896 crate:7899 slate:7899 trace:7899 crane:7902"),
        (True, "salet:8097 least:8104 reast:8112 crate:8119 trape:8121 tarse:8123 slane:8125"),
    ],
)
def test_the_best_by_exact_total(hard, best):
    table = rank_openers(by="optimal", top=7, hard=hard)
    assert list(zip(table.word, table.total, strict=True)) == list(totals(best).items())


@given(word_lists())
def test_the_public_matrix_and_split_agree_with_plain_scoring(word_list):
    matrix = pattern_matrix(word_list)
    expected = [[plain.score(g, answer) for answer in word_list.answers] for g in word_list.words]
    assert [[pattern_of(code, word_list.length) for code in row] for row in matrix] == expected
    guess = word_list.words[0]
    assert split_words(guess.upper(), word_list) == {
        pattern: plain.fitting(word_list.answers, [(guess, pattern)]) for pattern in expected[0]
    }


def test_the_matrix_of_a_real_list_and_of_chosen_words(monkeypatch):
    nyt = bundled_list()
    matrix = pattern_matrix()
    assert (matrix.shape, matrix.dtype) == ((14_855, 2_309), np.uint8)
    assert pattern_of(matrix[-1, -1]) == plain.score(nyt.words[-1], nyt.answers[-1])
    assert pattern_matrix(nyt, ["SLATE", "crane"], "crane").tolist() == [[180], [242]]
    assert pattern_matrix(nyt, answers=[]).shape == (14_855, 0)
    monkeypatch.setattr(matrices, "MAX_MATRIX_BYTES", 2**20)
    with pytest.raises(WordleGraphError, match="over the limit"):
        pattern_matrix()
    with pytest.raises(WordleGraphError, match="differ in length"):
        split_words("cat", ["crane"])
