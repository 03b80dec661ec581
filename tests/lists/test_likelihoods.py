"""Weights from a file, and familiar words."""

import pickle
from pathlib import Path

import pytest

from wordle_graph import WordleGraphError, WordList, advise, bundled_list
from wordle_graph.lists.familiar import familiar_list, familiar_words, offensive_words
from wordle_graph.lists.weights_file import read_weights


@pytest.fixture
def weigh(tmp_path):
    def weigh(content, **options):
        (tmp_path / "weights.txt").write_text(content, encoding="utf-8")
        return read_weights(tmp_path / "weights.txt", bundled_list(), **options)

    return weigh


@pytest.mark.parametrize(
    "content",
    [
        "crane,3\nslate,1200\nwords,1",
        "words 1\nCRANE 3\nslate 1200\nabout 0",
        "word,weight\ncrane,3\nslate,1.2e3\nwords,1.0\nTotal,1204",
        "My list\n\nrank;Word;weight\n1;slate;1.200,0\n2;crane;3,0\n3;words;1",
        'Wort,Anzahl\ncrane,3.0\nslate,"1,200"\nwords,1',
        "3\tcrane\n1 200\tslate\n1\twords\nmany\tcat",
        "crane,1\nslate,1200\nwords,1\nCrane,2",
        '{"crane": 3, "slate": 1200, "words": 1}',
        '[{"word": "crane", "p": 3}, {"word": "slate", "p": 1200}, {"word": "words", "p": 1}]',
    ],
)
def test_weights_as_they_really_come(weigh, content):
    weighed = weigh(content)
    assert weighed.weights == {"crane": 3, "slate": 1200, "words": 1}
    assert weighed.digest == bundled_list().digest


@pytest.mark.parametrize("content", ["crane;0,75\nslate;0,25", "crane 75%\nslate 25%"])
def test_shares(weigh, content):
    assert weigh(content).weights == {"crane": 750_000_000, "slate": 250_000_000}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("word,weight\ncrane,3\n\nslate,-1", "row 4: slate has the negative"),
        ("crane,3\nslate\nabout,1", "row 2: slate has no weight"),
        ("crane\nslate,2\nabout,1", "row 1: crane has no weight"),
        ("crane,lots\nslate,2\nabout,1", "row 1: crane has the weight 'lots'"),
        ("crane 3\nslate nan", "row 2: .* not a number"),
        ("crane 3\nslate heavy", "row 2: .* not a number"),
        ("crane 3\nslate 1e999", "row 2: .* not a number"),
        ('{"crane": 3, "slate": "x"}', "row 2: slate"),
        ('{"crane": 3, "slate": null}', "row 2: slate has no weight"),
        ("crane\nslate", "row 1: crane has no weight"),
        ("crane;3\nslate;1,204", "row 2: .* two ways"),
        ("word,weight\ncrane,0,5\nslate,0,2", "more cells"),
        ("crane 1.200\nslate 34.000\nabout 15", "row 1: crane .* two ways"),
        ("word;count\ncrane;15\nslate;1.204", "row 3: slate .* two ways"),
        ("rank,word,weight\n1,crane,5\nslate,3", "row 3 lacks a cell"),
        ("rank,word,weight\n1,crane,5\nslate,3,", "row 3 lacks a cell"),
        ("crane,5\nslate 3\nabout,1", "row 2 lacks a cell"),
        ("word,p,rank\ncrane,5,1", "`weights_column=` p or rank"),
        ("crane,0\nslate,0", "above 0"),
    ],
)
def test_a_bad_weight_is_named(weigh, content, cause):
    with pytest.raises(WordleGraphError, match=cause):
        weigh(content)


@pytest.mark.parametrize(
    ("content", "ratio"),
    [
        ("crane 1.200.000\nslate 15", 80_000),
        ("crane;1.200\nslate;0,5", 2400),
        ("crane 1.200\nslate 0.5\nabout 15", 2.4),
        ("crane 34.000\nslate 1.000\nabout 0", 34),
        ("crane 1250\nslate 1.250\nabout 15", 1000),
        ('{"crane": 9, "slate": 1.125}', 8),
    ],
)
def test_the_column_shows_its_decimal_mark(weigh, content, ratio):
    weights = weigh(content).weights
    assert weights["crane"] / weights["slate"] == pytest.approx(ratio, rel=1e-3)


@pytest.mark.parametrize(("column", "first"), [("Occurrence", "match"), (2, "match"), (3, "batch")])
def test_the_column_of_weights_can_be_named(cli, column, first):
    path = Path(__file__).with_name("files") / "weights-two-numbers.csv"
    weights = read_weights(path, bundled_list(), weights_column=column).weights
    assert max(weights, key=weights.get) == first
    assert first in cli("solve", "--weights", path, "--weights-column", column).stdout.lower()


def test_new_words_join_the_list(weigh):
    notes = []
    assert weigh("endif,2\ncrane,1", notify=notes.append).tiers["endif"] == "answer"
    assert "1 of its words" in notes[0]


def test_familiar_probes():
    nyt = bundled_list()
    probes = familiar_list(nyt).probes
    assert {"trace", "nervy", "loins"} <= probes
    assert probes.isdisjoint({"ploit", "tarse", *offensive_words()})
    assert "bitch" in offensive_words()
    assert "bitch" in familiar_words(nyt)
    assert "tarse" in familiar_list(nyt.with_weights({"tarse": 1})).probes
    assert nyt.plain


def test_other_lists_keep_to_their_answers():
    notes = []
    own = WordList.of(["planet", "silver"], answers=["silver"])
    assert familiar_list(own, notify=notes.append).probes == {"silver"}
    assert "five-letter English" in notes[0]


def test_a_copy_forgets_what_followed_from_the_old_weights():
    plain = WordList.of("crane slate")
    assert (plain.key, plain.words_left()[1]) == (plain.digest, ["crane", "slate"])
    weighed = plain.with_weights({"slate": 2})
    assert weighed.key != plain.key
    assert weighed.words_left()[1] == ["slate"]


def test_a_pickled_list_gets_the_same_advice():
    copy = pickle.loads(pickle.dumps(bundled_list()))
    assert advise([], copy) == advise([], bundled_list())


def test_the_constructor_checks_and_normalises():
    assert WordList("x", {"CRANE": "answer", "crane": "guess"}).tiers == {"crane": "answer"}
    for tiers in ({"crane": "best"}, {"cr4ne": "answer"}, {"a": "answer"}, {5: "answer"}):
        with pytest.raises(WordleGraphError):
            WordList("x", tiers)
