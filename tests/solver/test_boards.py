"""Several boards, held to a brute force that plays every guess in every case."""

import json
from functools import cache
from itertools import product

import pytest
from hypothesis import assume, given, settings, strategies as st

from tests import plain
from tests.brute_force import word_lists
from tests.seeded import examples
from wordle_graph import WordList, advise_boards, bundled_list, familiar_list, simulate_boards

score = cache(plain.score)


def as_json(cli, *arguments, **more):
    return json.loads(cli(*arguments, "--format", "json", **more).stdout)


@cache
def least(cases, words, left):
    """The games lost and the guesses, summed over the cases. None is a board that is solved."""
    if not any(cases[0]):
        return len(cases) * (left < 0), 0
    tries = []
    for guess in words:
        groups = {}
        for case in cases:
            colours = tuple(word and score(guess, word) for word in case)
            groups.setdefault(colours, []).append(tuple(None if w == guess else w for w in case))
        if len(groups) > 1 or guess in cases[0]:
            parts = [least(tuple(group), words, max(-1, left - 1)) for group in groups.values()]
            tries.append((sum(p[0] for p in parts), len(cases) + sum(p[1] for p in parts)))
    return min(tries)


@settings(max_examples=examples(60))
@given(
    word_lists(most=9),
    st.sampled_from([2, 3]),
    st.integers(1, 4),
    st.randoms(use_true_random=False),
)
def test_a_small_ending_is_exact(word_list, boards, spare, rng):
    assume(len(word_list.answers) >= boards)
    answers, guess = rng.sample(word_list.answers, boards), rng.choice(word_list.words)
    clue = f"{guess}={'/'.join(score(guess, answer) for answer in answers)}"
    advice = advise_boards(clue, boards, word_list, max_guesses=boards + spare)
    left = [[None] if board.solved else board.words for board in advice.boards]
    cases = tuple(case for case in product(*left) if len(set(case)) == boards)
    assume(len(cases) <= 60 and advice.proven)
    lost, total = least(cases, word_list.words, boards + spare - 1)
    expected = None if lost else pytest.approx(total / len(cases))
    assert advice.suggestions[0].expected_guesses == expected


def test_a_trap_is_worth_a_guess_that_solves_nothing():
    advice = advise_boards("batch=bgggg/bbyby light=bbbyy/bgggg", 2)
    assert (advice.suggestions[0].chance, advice.proven) == (0, True)


def test_a_known_word_is_played_at_once(cli):
    advice = as_json(cli, "solve", "--boards", 3, "tarse=yyyyg/bbbbb/ggggg")
    assert [board["solved"] for board in advice["boards"]] == [False, False, True]
    assert (advice["suggestions"][0]["word"], advice["guesses_left"]) == ("stare", 7)


def test_advice_is_in_familiar_words_and_for_the_whole_list(cli):
    advice = as_json(cli, "solve", "--boards", 4, "--top", 50)
    assert [board["candidates"] for board in advice["boards"]] == [2_309] * 4
    assert {each["word"] for each in advice["suggestions"]} <= familiar_list(bundled_list()).probes
    assert not advice["proven"]


def test_a_simulation_follows_the_advice(cli):
    games = as_json(cli, "simulate", "--boards", 2, "--sample", 3, "--seed", 7, "--games")
    assert [game["path"] for game in games] == list(simulate_boards(2, sample=3, seed=7).path)
    for game in games:
        clues = []
        for turn, guess in enumerate(game["path"]):
            assert advise_boards(clues, 2, top=1).suggestions[0].word == guess
            rows = ("" if a in game["path"][:turn] else score(guess, a) for a in game["answers"])
            clues.append(f"{guess}={'/'.join(rows)}")
        assert game["won"]
        assert not advise_boards(clues, 2).suggestions


def test_a_lost_game_is_played_out():
    games = simulate_boards(2, WordList.of(["ab", "ac", "ad", "ae"]), sample=9, max_guesses=2)
    assert list(games.won) == list(games.guesses == 2)
    assert not games.won.all()


def test_a_conversation(cli):
    script = "bygbb/ggggg\nmoist\nbbbyb/\nbbbbb/bbbbb\nundo\n"
    result = cli("solve", "-i", "--boards", 2, "--format", "json", stdin="crane\n" + script)
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert lines[4]["clues"] == ["crane=bygbb/ggggg", "moist=bbbyb/"]
    assert lines[4]["boards"][0]["words"] == ["shard", "shark", "sharp", "spark"]
    assert "board 2 is solved" in lines[5]["error"]
    assert lines[6]["clues"] == ["crane=bygbb/ggggg"]


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("solve --boards 3 crane=bygbb/bbbbb", 1, "colours for 3 boards"),
        ("solve --boards 2 crane=bygbb/", 1, "board 2 is unsolved"),
        ("solve --boards 2 crane=bbbbb/gbbbb cloud=bbbbb/bbbbb", 1, "on board 2, crane=gbbbb and"),
        ("solve --boards 4 --max-guesses 3", 1, "can't be solved in 3"),
        ("solve --boards 2 --absurd", 2, "--boards or --absurd"),
        ("play --boards 2 --hard", 2, "--boards or --hard"),
        ("solve --boards 2 --today", 2, "--boards or --today"),
        ("play --boards 3 --answer crane,slate", 1, "need 3 answers"),
        ("play --boards 2 --answer crane,crane", 1, "different answers"),
        ("simulate --sample 5", 2, "go with --boards"),
    ],
)
def test_mistakes(cli, line, status, message):
    assert message in cli(*line.split(), status=status).stderr


@pytest.mark.parametrize(("name", "opener"), [("nyt", "tarse"), ("original", "slant")])
def test_both_bundled_lists_open_with_a_word_that_was_tried(name, opener):
    assert advise_boards((), 2, bundled_list(name), top=1).suggestions[0].word == opener
