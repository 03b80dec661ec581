"""The weights of a day."""

from datetime import date, timedelta

import pytest

from wordle_graph import bundled_list
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers
from wordle_graph.past.importing import import_past
from wordle_graph.past.model import dated_list, history_remark, likelihood_model


def puzzles(words, undated=()):
    days = {FIRST_PUZZLE + timedelta(number): word for number, word in words.items()}
    return PastAnswers(days, frozenset(undated))


ANSWERS = [word for word, kind in likelihood_model().unused.items() if kind == 0]
PLAUSIBLE = [word for word, kind in likelihood_model().unused.items() if kind == 4]


def weights_after(words, missing=0):
    day = FIRST_PUZZLE + timedelta(len(words) + missing)
    return dated_list(day, puzzles(dict(enumerate(words)))).weights


def test_each_class_starts_at_its_rate():
    weighed = dated_list(FIRST_PUZZLE, puzzles({}, ["forty"]))
    expected = {"crane": 1600, "abase": 700, "apnea": 300, "aspen": 150, "emoji": 100, "jehad": 5}
    expected |= {"innit": 5, "forty": 30, "cakes": None, "ploit": None}
    assert {word: weighed.weights.get(word) for word in expected} == expected
    assert weighed.digest == bundled_list().digest
    assert {"emoji", "cakes"} <= weighed.probes
    assert not {"jehad", "innit", "bitch"} & weighed.probes
    assert dated_list("2026-01-01", puzzles({}), familiar=False).probes is None


def test_a_rate_is_the_fading_answers_over_the_fading_word_days():
    days, fade = 50, 0.5 ** (1 / 30)
    drawn = sum(fade**age for age in range(days))
    offered = sum(fade**age * (len(PLAUSIBLE) - (days - 1 - age)) for age in range(days))
    rate = (drawn + 0.5) / (offered / 1e6 + 0.5 / 100)
    assert weights_after(PLAUSIBLE[:days])[PLAUSIBLE[-1]] == round(rate)


def test_the_weights_follow_a_change_of_habit():
    before, after = weights_after(ANSWERS[:300]), weights_after(ANSWERS[:300] + PLAUSIBLE[:90])
    answer, plausible = ANSWERS[-1], PLAUSIBLE[-1]
    assert before[answer] > 10 * before[plausible]
    assert after[answer] < after[plausible]


def test_used_words_are_told_apart_by_when_and_how_often():
    weights = weights_after([*ANSWERS[:250], ANSWERS[0], "ploit"])
    assert weights[ANSWERS[1]] != weights[ANSWERS[220]] == weights["ploit"] != weights[ANSWERS[0]]


def test_missing_days_may_have_used_any_word():
    known, gappy = weights_after(ANSWERS[:300]), weights_after(ANSWERS[:300], missing=1000)
    used, unused = ANSWERS[250], ANSWERS[-1]
    assert gappy[unused] < 0.7 * known[unused]
    assert gappy[used] == known[used]
    none = weights_after([], missing=2000)
    assert none["crane"] < 5 * none["emoji"]


def test_that_day_and_later_ones_change_nothing():
    known, day = {0: "cigar"}, FIRST_PUZZLE + timedelta(5)
    later = known | {5: "crane", 6: "cigar", 7: "ploit"}
    keys = {dated_list(day, puzzles(words, ["forty"])).key for words in (known, later)}
    assert len(keys) == 1


def test_the_rates_of_the_real_history_add_up_to_one_answer_a_day(reference):
    past = import_past(reference / "past-answers.csv").past
    assert (past.first, past.last, len(past.days)) == (FIRST_PUZZLE, date(2026, 4, 30), 1777)
    weights = dated_list("2026-05-01").weights
    assert weights["night"] > max(weights["innit"], weights["jehad"])
    assert sum(weights.values()) == pytest.approx(1e6, rel=0.1)


@pytest.mark.parametrize(
    ("stored", "remark"), [(0, "No past answers"), (70, "30 days"), (99, None), (100, None)]
)
def test_a_missing_or_old_history_is_mentioned(stored, remark):
    past = puzzles(dict.fromkeys(range(stored), "cigar"))
    said = history_remark(FIRST_PUZZLE + timedelta(100), past)
    assert said is None if remark is None else remark in said and "past update" in said
