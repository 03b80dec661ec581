"""Capitals, accents and final letters."""

import json
from itertools import product
from pathlib import Path

import pytest

from wordle_graph import WordleGraphError, WordList, hard_mode_breach, parse_clue, read_list, score
from wordle_graph.rules import PLAIN, Spelling

FILES = Path(__file__).with_name("files")


def test_final_letters_score_as_ordinary_ones():
    assert score("σοφια", "λογος") == "ygbbb"
    assert score("מכתבה", "שלחים") == "ybbbb"
    assert hard_mode_breach("λογος", "σοφια=ygbbb") is None


@pytest.mark.parametrize(("name", "language"), [("el.txt", "el"), ("he.txt", "he")])
def test_clues_keep_exactly_the_words_that_give_them(name, language):
    own = read_list(FILES / name)
    assert set(own.words) == set((FILES / name).read_text(encoding="utf-8").split())
    assert (own.language, own.right_to_left) == (language, language == "he")
    for guess, answer in product(own.words, repeat=2):
        colours = score(guess, answer)
        alike = [word for word in own.words if score(guess, word) == colours]
        assert own.candidates(f"{guess}={colours}") == alike


def test_a_word_is_found_by_either_form():
    greek = WordList.of(["λογος", "λογοσ", "σοφια"])
    assert greek.words == ("λογος", "σοφια")
    assert {greek.legal(text) for text in ("ΛΟΓΟΣ", "λογοσ")} == {"λογος"}
    assert greek.clues("λογοσ=ggggg")[0].guess == "λογος"


def test_turkish():
    notes = []
    read_list(FILES / "tr-upper.txt", notify=notes.append)
    assert "`language=` tr" in notes[0]
    with pytest.raises(WordleGraphError, match="`language=` tr"):
        read_list(FILES / "tr-lower.txt").legal("KIZIL")
    turkish = read_list(FILES / "tr-upper.txt", language="tr_TR")
    assert turkish.words == ("kilit", "kızıl", "sınıf", "ılıca")
    assert turkish.candidates("K I Z I L") == ["kızıl"]
    assert hard_mode_breach("KIZIL", "KİLİT=ggbbb", turkish.spelling) == "2nd letter must be İ"


def test_folding_applies_to_lists_guesses_clues_and_hard_mode(cli):
    folded = read_list(FILES / "pt.txt", fold_accents=True)
    assert folded.words == ("aviao", "facil", "limao", "navio")
    assert folded.legal("LIMÃO") == "limao"
    assert hard_mode_breach("aviao", "limão=bybgg", folded.spelling) is None
    options = ["--words", FILES / "pt.txt", "--fold-accents", "--format", "json"]
    rows = json.loads(cli("candidates", "limão=bybgg", *options).stdout)
    assert [row["word"] for row in rows] == ["aviao"]


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Cañón", "cañon"),
        ("łódź", "lodz"),
        ("λόγος", "λογος"),
        ("שָׁלוֹם", "שלום"),
        ("がっこう", "がっこう"),
    ],
)
def test_what_folds(text, folded):
    assert Spelling(fold_accents=True, keep="ñ").word(text) == folded


@pytest.mark.parametrize(
    ("word", "spelling"),
    [("größe", PLAIN), ("λογος", PLAIN), ("kızıl", PLAIN), ("ışıki", Spelling("tr"))],
)
def test_what_is_printed_can_be_typed_back(word, spelling):
    shown = spelling.capitals(word)
    assert spelling.word(shown) == word
    assert parse_clue(" ".join(shown), spelling) == (word, "ggggg")


def test_sharp_s_among_capitals():
    assert parse_clue("G R Ö ß E") == ("größe", "ggggg")
    assert parse_clue("G r! Ö ß E").pattern == "gbgyg"


@pytest.mark.parametrize("flags", [["--keep", "ñ"], ["--language", "turkish"]])
def test_wrong_usage(cli, flags):
    assert flags[0] in cli("candidates", "--words", FILES / "pt.txt", *flags, status=2).stderr
