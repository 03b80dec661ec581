"""The weights of a day."""

from collections import Counter
from datetime import date, timedelta

import pytest

from wordle_graph import bundled_list
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers
from wordle_graph.past.importing import import_past
from wordle_graph.past.model import dated_list, history_remark, word_classes


def puzzles(words, undated=()):
    days = {FIRST_PUZZLE + timedelta(number): word for number, word in words.items()}
    return PastAnswers(days, frozenset(undated))


def test_each_class():
    past = puzzles({0: "cigar", 1: "rebut", 199: "tarse", 200: "siege", 300: "rebut"}, ["forty"])
    weighed = dated_list("2026-01-01", past)
    expected = {"crane": 40, "abase": 13, "cigar": 10, "tarse": 10, "nervy": 3, "bling": 3}
    expected |= {"rebut": 1, "siege": 1, "forty": 1, "bhaji": 1, "cakes": None, "ploit": None}
    assert {word: weighed.weights.get(word) for word in expected} == expected
    assert weighed.digest == bundled_list().digest
    assert "tarse" in weighed.probes
    assert dated_list("2026-01-01", past, familiar=False).probes is None


def test_that_day_and_later_ones_change_nothing():
    known, day = {0: "cigar"}, FIRST_PUZZLE + timedelta(5)
    later = known | {5: "crane", 6: "cigar", 7: "ploit"}
    keys = {dated_list(day, puzzles(words, ["forty"])).key for words in (known, later)}
    assert len(keys) == 1


def test_the_classes_on_the_real_history(reference):
    past, _ = import_past(reference / "past-answers.csv")
    assert (past.first, past.last, len(past.days)) == (FIRST_PUZZLE, date(2026, 4, 30), 1777)
    sizes = Counter(kind.name for kind in word_classes("2026-05-01").values())
    assert (sizes.total(), sizes["Other uninflected word, level 60 or less"]) == (3432, 425)


@pytest.mark.parametrize(
    ("stored", "remark"), [(0, "No past answers"), (70, "30 days"), (99, None), (100, None)]
)
def test_a_missing_or_old_history_is_mentioned(stored, remark):
    past = puzzles(dict.fromkeys(range(stored), "cigar"))
    said = history_remark(FIRST_PUZZLE + timedelta(100), past)
    assert said is None if remark is None else remark in said and "past update" in said
