"""Every sentence of a review, held to the game and to brute force."""

import json
import random
from datetime import date, timedelta

import pytest
from hypothesis import given, settings, strategies as st

from tests.brute_force import word_lists
from tests.reviews.truths import careless_guesses, check_claims, check_sentences, random_game
from tests.seeded import examples
from wordle_graph import PastAnswers, advise, bundled_list, dated_list, review, simulate
from wordle_graph.past.answers import FIRST_PUZZLE
from wordle_graph.past.odds import common_words
from wordle_graph.progress import silent
from wordle_graph.solver.evaluator import compare
from wordle_graph.solver.position import Position

NYT = bundled_list()
USED = random.Random(1).sample(NYT.answers, 1500)
PAST = PastAnswers({FIRST_PUZZLE + timedelta(days): word for days, word in enumerate(USED)})
DAY = FIRST_PUZZLE + timedelta(len(USED))


@settings(max_examples=examples(400))
@given(word_lists(most=14), st.randoms(use_true_random=False))
def test_a_review_is_true(word_list, rng):
    word_list, guesses, answer, rules = random_game(word_list, rng)
    grades = review(guesses, answer, word_list, **rules.options)
    check_sentences(grades)
    check_claims(grades)
    for turn, grade in enumerate(grades.counted):
        clues = [f"{each.guess}={each.pattern}" for each in grades[:turn]]
        is_advised = advise(clues, word_list, **rules.options).suggestions[0].word == grade.guess
        assert grade.skill == 100 if is_advised else not grade.advised


def times_game(seed):
    rng = random.Random(seed)
    traps = [word for word in NYT.words if word.endswith(("atch", "ight", "ound", "ower", "ill"))]
    answer = rng.choice(rng.choice([sorted(common_words()), traps]))
    hard, words = rng.random() < 0.4, sorted({*common_words(), answer})
    return careless_guesses(answer, words, 6, rng, "least" if hard else "slate"), answer, hard


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 300))]
)
def test_a_times_game_is_graded_alike_whatever_the_day_and_the_past(seed):
    guesses, answer, hard = times_game(seed)
    days = dated_list(DAY, PAST), dated_list(date(2021, 7, 1), PastAnswers())
    ours, theirs = (review(guesses, answer, day, hard=hard) for day in days)
    check_sentences(ours)
    assert ours.solver_game == theirs.solver_game
    assert set(ours[0].words_before) == {*common_words(), answer}
    for mine, other in zip(ours, theirs, strict=True):
        if not (mine.advised or other.advised):
            assert (mine.skill, mine.best, mine.notes) == (other.skill, other.best, other.notes)


@pytest.mark.parametrize("hard", [False, True])
def test_following_the_days_advice_is_never_marked_down(hard):
    day = dated_list(DAY, PAST)
    for path in simulate(day, targets=[USED[0], "nervy", "kefir"], hard=hard).path:
        grades = review(path, path.split()[-1], day, hard=hard)
        assert {grade.skill for grade in grades} == {100}
        assert grades[0].notes == ["That day's advice was to play it, so it is not marked down."]


@pytest.mark.parametrize(
    ("game", "said", "unsaid"),
    [
        ("slate patch match catch hatch batch --answer watch", "away at guess 5", "Good play"),
        ("adieu story rocky murky", "Your guess could not be the word", "likelier to be"),
        ("crane match batch patch watch", "Your guess was a gamble", "no play was sure"),
        (
            "slate match batch patch hatch catch --answer watch --hard --no-today",
            "Guess 2, MATCH, was the turning point",
            "SLATE, was",
        ),
        ("tarse light enmew fight --no-today", "(FIGHT). No guess was better.", "Wasted"),
        ("slate patch match batch hatch catch --answer natch", "NATCH was a long shot", "list"),
        ("tarse --no-today", "A win in one", "gave away"),
        ("adieu --no-today", "Right first time (skill ~76)", "was better"),
        ("slate crony nervy", "It was the word, one of 2.", "NERDY was better"),
        ("trace abbot about", "Guess 2, ABBOT", "Only guess 1"),
        ("crane match batch patch hatch latch watch", "Lost. WATCH was guess 7", "Solved"),
    ],
)
def test_games_that_are_easy_to_misjudge(cli, game, said, unsaid):
    text = cli("review", *game.split()).stdout
    assert said in text
    assert unsaid not in text


def test_the_solvers_game_is_beside_the_players(cli):
    lines = cli("review", "slate", "crony", "nervy").stdout.splitlines()
    [row, *_] = json.loads(cli("review", "slate", "crony", "nervy", "--format=json").stdout)
    assert lines[0].split() == ["You", "The", "solver"]
    assert [line.split()[-1].lower() for line in lines[1:4]] == row["solver_game"][:3]


def test_no_sure_win_is_claimed_where_there_was_none():
    position = Position.after(NYT, ["mummy=bbbbb", "puppy=bbbbb", "fuzzy=bbbbb"])
    vivid = position.scorer.index["vivid"]
    found = compare(position, vivid, silent, silent)
    assert found.given_away > 0
    assert not found.traps
