import gzip
import itertools

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.seeded import examples
from wordle_graph import (
    ContradictionError,
    WordleGraphError,
    bundled_list,
    hard_mode_breach,
    parse_clue,
    score,
)
from wordle_graph.rules import deduce

EVERY_STRING = ["".join(letters) for letters in itertools.product("abcdz", repeat=4)]


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("GEESE", "THOSE", "bbbgg"),
        ("added", "dread", "yybyg"),
        ("error", "elder", "gbbbg"),
        ("balsa", "float", "byybb"),
        ("KURZT", "KÜRZT", "gbggg"),
        ("ku\u0308rzt", "kürzt", "ggggg"),
        ("GEFÄẞ", "gefäß", "ggggg"),
        ("ab", "ba", "yy"),
    ],
)
def test_score(guess, answer, pattern):
    assert score(guess, answer) == pattern


def test_reference_scores(reference):
    with gzip.open(reference / "scoring-cases.tsv.gz", "rt") as file:
        cases = [line.split("\t") for line in file][1:]
    assert len(cases) == 76_652
    assert [case for case in cases if score(case[0], case[1]) != case[2]] == []


@given(st.integers(2, 12).flatmap(lambda n: st.tuples(*[plain.words("abßя", n)] * 2)))
def test_score_matches_its_twin(pair):
    assert score(*pair) == plain.score(*pair)


@pytest.mark.parametrize(
    "pair", [("crane", "cran"), ("a", "b"), ("cr4ne", "crane"), ("a" * 13,) * 2]
)
def test_what_cannot_be_scored(pair):
    with pytest.raises(WordleGraphError):
        score(*pair)


@pytest.mark.parametrize(
    "text",
    [
        "calih=gybbg",
        "CALIH=GYBBG",
        "calih=21002",
        "calih=gy.-g",
        "calih=🟧🟦⬛️⬜️🟩",
        " C a  L! i! H",
    ],
)
def test_notations_agree(text):
    assert parse_clue(text) == ("calih", "gybbg")


@pytest.mark.parametrize(
    "text", ["", "crane", "crane=gyb", "crane=gybbz", "=ggggg", "C a !l", "c 1"]
)
def test_bad_clues(text):
    with pytest.raises(WordleGraphError):
        parse_clue(text)


@settings(max_examples=examples(200))
@given(plain.clues(plain.words("abcd", 4), plain.words("abcd", 4)))
def test_knowledge_is_exact_and_contradictions_are_all_found(clues):
    expected = plain.fitting(EVERY_STRING, clues)
    if expected:
        assert list(filter(deduce(plain.written(clues), 4).fits, EVERY_STRING)) == expected
    else:
        with pytest.raises(ContradictionError):
            deduce(plain.written(clues), 4)


def test_a_contradiction_names_only_its_clues_and_letter():
    with pytest.raises(ContradictionError) as caught:
        deduce(["crane=gbbbb", "pithy=bbbbb", "cloud=bbbbb"], 5)
    assert str(caught.value) == (
        "crane=gbbbb and cloud=bbbbb contradict each other: "
        "the word would have at least one C, yet no C"
    )


def test_known_candidates():
    original = bundled_list("original")
    assert original.candidates(["C a l! i! H"]) == ["coach", "crash"]
    assert "essay" in original.candidates(["sease=yyyyb"])
    assert bundled_list().candidates(["crane=bbbby", "moist=yyybb"]) == ["demoi", "emoji"]


@pytest.mark.parametrize(
    ("clue", "guess", "breach"),
    [
        ("crane=bgbbb", "slate", "2nd letter must be R"),
        ("slate=bybbb", "crony", "Guess must contain L"),
        ("cecum=gbybb", "candy", "Guess must contain two C's"),
        ("tarse=bgbby", "pagle", None),
        ("tarse=bgbby", "tarse", None),
    ],
)
def test_hard_mode(clue, guess, breach):
    assert hard_mode_breach(guess, [parse_clue(clue)]) == breach


@given(*[plain.words("abc", 4)] * 3)
def test_hard_mode_matches_its_twin(word, guess, answer):
    pattern = plain.score(guess, answer)
    breach = hard_mode_breach(word, [parse_clue(f"{guess}={pattern}")])
    assert (breach is None) == plain.hard_mode_allows(word, guess, pattern)
