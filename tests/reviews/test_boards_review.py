"""Reviews of games on several boards."""

import json
import random
from itertools import product

import pytest
from hypothesis import assume, given, settings, strategies as st

from tests.brute_force import word_lists
from tests.seeded import examples
from tests.solver.test_boards import least, score
from wordle_graph import (
    Game,
    History,
    WordleGraphError,
    WordList,
    advise_boards,
    bundled_list,
    familiar_list,
    last_game,
    review_boards,
    review_game,
    try_on_boards,
)

GAME = ("adieu", "story", "clump", "party", "float")
ANSWERS = ("--answer", "float,party")


def as_json(cli, *arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)


@settings(max_examples=examples(60))
@given(word_lists(most=7), st.data())
def test_in_a_small_ending_what_is_given_away_is_exact(word_list, data):
    assume(2 <= len(word_list.answers) <= 7)
    guess = data.draw(st.sampled_from(word_list.words))
    cases = tuple(case for case in product(word_list.answers, repeat=2) if case[0] != case[1])
    groups = {}
    for case in cases:
        rest = tuple(None if word == guess else word for word in case)
        groups.setdefault(tuple(score(guess, word) for word in case), []).append(rest)
    mine = len(cases) + sum(least(tuple(rest), word_list.words, 19)[1] for rest in groups.values())
    extra = (mine - least(cases, word_list.words, 20)[1]) / len(cases)
    assert try_on_boards(guess, (), 2, word_list, max_guesses=20).given_away == pytest.approx(extra)


@pytest.mark.parametrize(("boards", "off_the_list"), [(2, []), (3, ["aahed"]), (4, [])])
def test_following_the_advice_earns_full_marks(boards, off_the_list):
    word_list = familiar_list(bundled_list())
    first, *others = [*random.Random(boards).sample(word_list.answers, boards), *off_the_list]
    game = Game(word_list, first, other_answers=others)
    while not game.over:
        advice = advise_boards(game.turns, len(game.answers), word_list)
        scores = [each.score for each in advice.suggestions if each.score is not None]
        assert scores == sorted(scores)
        game.guess(advice.suggestions[0].word)
    grades = review_boards(game.guesses, game.answers, word_list)
    assert [(g.best, g.given_away, g.skill) for g in grades] == [(w, 0, 100) for w in game.guesses]


def test_a_guess_that_tells_nothing_gives_away_one():
    _, *again = review_boards(["fuzzy", "fuzzy", "crane", "crane"], ["moist", "pilot"])
    assert [grade.given_away for grade in again[::2]] == [1, 1]


def test_a_guess_that_throws_a_sure_win_away_is_marked_down():
    word_list = WordList.of(["batch", "catch", "hatch", "match", "crumb", "moist"])
    tight, roomy = (
        try_on_boards("batch", "moist=ggggg/bbbby", 2, word_list, max_guesses=limit).given_away
        for limit in (3, 9)
    )
    assert (tight, roomy) == (pytest.approx(2 / 3), 0)


def test_the_review_and_try_agree(cli):
    rows = as_json(cli, "review", "--boards", 2, *GAME, *ANSWERS)
    assert [row["guess"] for row in rows] == list(GAME)
    clue = "adieu=" + "/".join(rows[0]["patterns"])
    advice = as_json(cli, "solve", "--boards", 2, clue, "--try", "story")
    assert advice["tried"]["given_away"] == rows[1]["given_away"] > 0
    assert advice["suggestions"][0]["word"] == rows[1]["best"]
    said = cli("solve", "--boards", 2, clue, "--try", "story").stdout
    assert "Your STORY" in said
    assert "score" in said


def test_plain_review_takes_the_game_that_was_just_played(cli):
    cli("play", "--answer", "crane", stdin="crane\n")
    cli("play", "--boards", 2, *ANSWERS, stdin="\n".join(GAME) + "\n")
    assert as_json(cli, "review") == as_json(cli, "review", "--boards", 2, *GAME, *ANSWERS)
    assert "Solved in 5." in cli("review").stdout
    assert "Solved in 1." in cli("review", "--hard").stdout
    with History() as history:
        assert last_game(history).guesses == ["crane"]
        with pytest.raises(WordleGraphError, match="2 boards"):
            review_game(last_game(history, any_variant=True))


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("crane", 2, "each board's word"),
        ("crane --answer crane", 1, "2 boards need 2 answers"),
        ("crane --answer crane,crane", 1, "different answers"),
        ("crane slate moist --answer crane,slate", 1, "won in 2"),
        ("moist moist moist --answer crane,slate --max-guesses 2", 1, "the limit is 2"),
        ("crane --answer crane,slate --hard", 2, "not both"),
    ],
)
def test_bad_values(cli, arguments, status, said):
    assert said in cli("review", "--boards", 2, *arguments.split(), status=status).stderr
