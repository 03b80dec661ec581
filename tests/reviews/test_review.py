import json
import pickle
from datetime import date
from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from tests import brute_force, plain
from tests.brute_force import word_lists
from tests.seeded import examples
from wordle_graph import (
    PastAnswers,
    WordleGraphError,
    WordList,
    bundled_list,
    dated_list,
    review,
)
from wordle_graph.lists.familiar import familiar_words
from wordle_graph.solver import evaluator
from wordle_graph.solver.exact import step_limited

TRAP = ["crane", "match", "batch", "patch", "hatch", "latch"]


def rows(cli, game):
    return json.loads(
        cli(
            "review", *game.split(), "--format=json", *["--no-today"] * ("--date" not in game)
        ).stdout
    )


@settings(max_examples=examples(40))
@given(word_lists(), st.booleans(), st.randoms(use_true_random=False))
def test_skill_and_luck_agree_with_brute_force(word_list, hard, rng):
    guess, answer = rng.choice(word_list.words), rng.choice(word_list.answers)
    [grade] = review([guess], answer, word_list, hard=hard)
    words = word_list.answers
    best = brute_force.cost(words, word_list.words, 6, hard)
    mine = brute_force.cost_of(guess, words, word_list.words, 6, hard)
    assert not grade.estimate
    assert bool(grade.endangered) == (best < mine == inf)
    if mine < inf:
        assert grade.given_away == pytest.approx((mine - best) / len(words))
        assert (grade.skill == 100) == (mine == best)

    def left(word):
        return (
            0 if word == guess else len(plain.fitting(words, [(guess, plain.score(guess, word))]))
        )

    shares = [(left(word) > left(answer)) + (left(word) == left(answer)) / 2 for word in words]
    assert grade.luck == pytest.approx(100 * sum(shares) / len(words))


def test_an_opener_is_graded_against_the_proven_best():
    first = review(["crane", "slate"], word_list=bundled_list("original"))[0]
    assert (first.best, first.estimate) == ("salet", False)
    assert first.given_away == pytest.approx((7_930 - 7_920) / 2_315)


def test_an_ordinary_game_keeps_its_released_figures():
    grades = review(["adieu", "balsa", "gloat", "float"])
    assert [round(grade.skill) for grade in grades] == [76, 73, 68, 100]


def test_an_unfinished_search_is_marked(monkeypatch, cli):
    monkeypatch.setattr(step_limited, "PROOF_STEPS", 1_000)
    assert "~ marks an estimate" in cli("review", "crane", "--answer", "float", "--no-today").stdout


def test_a_position_too_large_to_search_is_estimated(monkeypatch):
    monkeypatch.setattr(evaluator, "MAX_SEARCH_CELLS", 0)
    fuzzy = review(["crane", "fuzzy"], "moist")[1]
    assert fuzzy.estimate
    assert fuzzy.skill < 60


def test_weights_count_in_skill_and_luck():
    word_list = WordList.of(["bat", "cat", "dog"]).with_weights({"bat": 1, "cat": 7, "dog": 2})
    [grade] = review(["dog"], "cat", word_list)
    # DOG costs 2 × 1 + 7 × 2 + 1 × 3 guesses, and CAT 7 × 1 + 3 × 2.
    assert (grade.best, grade.given_away) == ("cat", pytest.approx((19 - 13) / 10))
    assert grade.luck == pytest.approx(100 * 8 / 2 / 10)
    assert review(["dog"], "bat", word_list).word_list.weights == {"bat": 7, "cat": 7, "dog": 2}


def test_a_date_brings_its_weights_and_familiar_words(cli):
    grades = rows(cli, "slate crony nervy --date 2025-03-04")
    assert grades[0]["before"] > len(bundled_list().answers)
    assert {"nerdy", "nervy"} <= set(grades[1]["words"])
    assert grades[0]["best"] in familiar_words(bundled_list())


def test_notes(cli):
    first, second, _ = rows(cli, "balsa basin float --hard")
    assert first["notes"] == ["The grey A means that the word has only one A."]
    assert second["notes"][:5] == [
        "Your guess could not be the word.",
        "Your guess is not allowed in hard mode: Guess must contain L.",
        "Wasted clue: B was already ruled out.",
        "Wasted clue: A was already known not to be 2nd.",
        "Wasted clue: S was already ruled out.",
    ]


def test_an_answer_off_the_list():
    grades = review(["crane", "moist", "emoji"])
    assert [grade.tier for grade in grades] == ["answer", "plausible", "plausible"]
    assert (grades[2].before, grades[2].skill) == (1, 100)


def test_a_word_that_the_times_has_used_is_as_good_a_guess_as_any():
    day = dated_list("2026-01-01", PastAnswers({date(2025, 1, 1): "nerdy"}))
    assert day.weights["nerdy"] < day.weights["nervy"]
    for game in ("slate crony nerdy nervy", "slate crony nervy nerdy"):
        assert review(game, word_list=day)[2].forced


def test_a_rare_word_that_fits_is_a_long_shot():
    grade = review(["crane", "moist", "demoi", "emoji"])[2]
    assert grade.skill == 25
    assert grade.notes == ["Your guess fitted the clues, but was not a likely answer."]


def test_the_opener_is_marked_only_if_nothing_else_gave_anything_away():
    slip, clean = review("fuzzy crane gloat"), review("fuzzy fizzy")
    assert slip[0].skill < slip[1].skill < 100
    assert (slip[0].turning_point, clean[0].turning_point) == (False, True)


def test_an_illegal_guess_is_never_the_best(cli):
    grades = rows(cli, "crane match blimp watch --hard")
    assert [grade["legal"] for grade in grades] == [True, True, False, True]
    assert (grades[2]["skill"], grades[2]["best"][1:]) == (0, "atch")
    assert all(grade["legal"] for grade in rows(cli, "crane match blimp watch"))


def test_a_lost_game_has_one_turning_point():
    grades = review(TRAP, "watch")
    patch, hatch = grades[3:5]
    assert [grade.guess for grade in grades if grade.turning_point] == ["hatch"]
    assert (hatch.words, hatch.given_away) == (["latch", "watch"], pytest.approx(1 / 3))
    assert hatch.skill < patch.skill
    assert {patch.best, hatch.best} <= familiar_words(bundled_list())


def test_forced_guesses_do_not_lift_the_score():
    grades = review(["crane", "sight", "might", "light", "fight", "tight"], "wight", hard=True)
    assert [grade.forced for grade in grades] == [False] * 2 + [True] * 4
    assert grades.skill == (grades[0].skill + grades[1].skill) / 2
    assert grades[1].turning_point


def test_a_guess_past_the_limit_makes_no_win():
    assert review([*TRAP, "watch"]).lost
    assert review([*TRAP, "watch"], max_guesses=7).won


def test_the_last_guess_is_best_spent_on_a_candidate():
    trap = ["tarse", "frill", "frill", "frill", "frill"]
    assert review([*trap, "grill"], "drill")[-1].skill == 100
    assert review([*trap, "fudge"], "drill")[-1].skill == 0


def test_a_grade_survives_pickling():
    grades = pickle.loads(pickle.dumps(review(["tarse", "stare"])))
    assert (grades[0].words, grades.answer) == (["stare"], "stare")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 1, "has been finished"),
        (["float", "crane", "--answer", "float"], 1, "no guess can come after"),
        (["qqqqq"], 1, "not in the word list"),
        (["--save"], 2, "goes with the guesses"),
    ],
)
def test_mistakes(cli, arguments, status, message):
    assert message in cli("review", *arguments, status=status).stderr


def test_a_days_opener_is_judged_against_the_best_on_a_players_odds():
    day = dated_list("2025-03-04", PastAnswers({}))
    [grade] = review(["slate"], "nervy", day, hard=True)
    assert (grade.best, grade.estimate) == ("least", False)
    assert grade.endangered


def test_guesses_may_be_one_string_but_not_none():
    assert review("TARSE, stare") == review(["tarse", "stare"])
    with pytest.raises(WordleGraphError, match="from 1 to 30 guesses"):
        review([])
