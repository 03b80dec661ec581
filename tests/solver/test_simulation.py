import csv
import io
import json
from collections import Counter
from datetime import date
from itertools import pairwise

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import word_lists
from tests.seeded import examples
from wordle_graph import (
    Move,
    Rules,
    Strategy,
    WordleGraphError,
    WordList,
    advise,
    bundled_list,
    simulate,
)
from wordle_graph.past.answers import PastAnswers, change_stored
from wordle_graph.past.model import dated_list
from wordle_graph.solver import STRATEGIES
from wordle_graph.solver.simulation import simulate_days
from wordle_graph.strategy import stored_strategy

ILLS = "bills dills fills gills hills kills mills pills"
TINY = WordList.of(["cub", "mat"], ["bat", "cat", "hat"])
DAYS = {date(2021, 6, 19): "cigar", date(2021, 6, 20): "rebut", date(2021, 6, 22): "guano"}


def summary(cli, *arguments):
    return json.loads(cli("simulate", *arguments, "--format", "json").stdout)


@settings(max_examples=examples(60))
@given(word_lists(most=20), st.sampled_from(STRATEGIES), st.booleans(), st.sampled_from([3, 6]))
def test_simulation_is_the_advice_followed_one_game_at_a_time(word_list, strategy, hard, limit):
    rules = {"hard": hard, "max_guesses": limit}
    games = simulate(word_list, strategy, **rules, targets=word_list.words[::3])
    assert list(games.won) == list(games.guesses <= limit)
    for answer, path in zip(games.answer, games.path.str.split(), strict=True):
        clues = []
        for guess in path:
            advice = advise(plain.written(clues), word_list, **rules, strategy=strategy)
            assert advice.suggestions[0].word == guess
            assert not hard or all(plain.hard_mode_allows(guess, *clue) for clue in clues)
            clues.append((guess, plain.score(guess, answer)))
        assert path[-1] == answer


def test_failures_are_played_out_and_the_json_holds_all_that_the_table_does(cli, word_file):
    assert summary(cli, "--words", word_file(ILLS), "--hard") == {
        **{"games": 8, "total": 36, "mean": 4.5, "worst": 8, "failed": 2},
        "distribution": {str(turn): 1 for turn in range(1, 9)},
        **{"lost": ["mills", "pills"], "strategy": "optimal", "opener": "bills", "list": "mine"},
        "ultra": False,
        **{"hard": True, "max_guesses": 6},
    }
    table = cli("simulate", "--words", word_file(ILLS), "--max-guesses", 7).stdout
    assert "optimal from bills, on mine: 36 guesses in 8 games" in table
    assert "failed 1 (pills)" in table


def test_a_row_for_each_game(cli, word_file):
    text = cli("simulate", "--words", word_file(ILLS), "--games", "--format", "csv").stdout
    header, *rows = csv.reader(io.StringIO(text))
    assert header == ["answer", "guesses", "won", "path", "weight", "date"]
    assert rows[1] == ["dills", "2", "true", "bills dills", "1", ""]
    assert [row[2] for row in rows] == ["true"] * 6 + ["false"] * 2


def test_weights_count_in_the_total_but_not_for_targets(cli, word_file, tmp_path):
    (tmp_path / "weights.csv").write_text("bills,1\ndills,2\nfills,7\n")
    options = ["--words", word_file(ILLS), "--weights", tmp_path / "weights.csv"]
    result = summary(cli, *options)
    assert (result["games"], result["total"], result["mean"]) == (3, 14, 1.4)
    assert result["distribution"] == {"1": 1, "2": 1, "3": 1}
    result = summary(cli, *options, "--targets", word_file("fills bills", "targets"))
    assert (result["games"], result["total"], result["mean"]) == (2, 4, 2)


def test_targets_must_be_legal(cli, word_file):
    assert "qqqqq" in cli("simulate", "--targets", word_file("crane qqqqq"), status=1).stderr


def test_an_opener_is_played_first():
    games = simulate(bundled_list("original"), "entropy", opener="salet")
    assert list(games) == ["answer", "guesses", "won", "path"]
    assert Counter(games.path.str[:5]) == {"salet": 2_315}
    assert games.guesses.sum() == 7_947


def test_a_function_is_asked_once_for_each_position_with_the_likeliest_word_first():
    asked = []

    def first(words, clues):
        asked.append((words, list(map(str, clues))))
        return words[0].upper()

    games = simulate(TINY.with_weights({"bat": 1, "cat": 1, "hat": 3}), first)
    assert list(games.path) == ["hat bat", "hat bat cat", "hat"]
    assert list(games.weight) == [1, 1, 3]
    assert asked == [
        (["hat", "bat", "cat"], []),
        (["bat", "cat"], ["hat=bgg"]),
        (["cat"], ["hat=bgg", "bat=bgg"]),
    ]


@pytest.mark.parametrize(
    ("second", "hard", "fault"),
    [
        (None, False, "plays None after bat=bgg: that is not a word"),
        ("zzz", False, "ZZZ is not in the word list"),
        ("cub", True, "breaks hard mode"),
        ("mat", False, "has not found cat, hat in 100 guesses"),
    ],
)
def test_a_function_that_cannot_play_is_told_why(second, hard, fault):
    with pytest.raises(WordleGraphError, match=fault):
        simulate(TINY, lambda *_: second, opener="bat", hard=hard)


def test_a_tree_brings_its_list_and_rules(cli, tmp_path):
    tree = stored_strategy("original", True)
    assert simulate(strategy=tree).guesses.sum() == 8_122
    tree.save(tmp_path / "tree.txt", "selby")
    result = summary(cli, "--tree", tmp_path / "tree.txt", "--list", "original", "--max-guesses", 5)
    assert (result["total"], result["strategy"]) == (8_122, "tree")
    assert result["failed"] == result["distribution"]["6"] > 0


def test_advice_takes_over_where_a_tree_has_no_move():
    notes = []
    tree = Strategy.of(TINY, Rules(), Move("cub", {"bby": Move("bat"), "bbb": Move("hat")}))
    games = simulate(TINY, tree, targets=["bat", "cat", "mat"], notify=notes.append)
    assert list(games.path) == ["cub bat", "cub cat", "cub hat mat"]
    assert len(notes) == 1


def test_a_tree_for_a_position_counts_the_guesses_to_come():
    root = Move("cat", {"bgg": Move("hat")})
    tree = Strategy.of(TINY, Rules.of(max_guesses=2), root, "bat=bgg")
    assert simulate(TINY, tree).to_numpy().tolist() == [
        ["cat", 1, True, "cat"],
        ["hat", 2, False, "cat hat"],
    ]


def test_each_day_is_played_with_the_advice_of_that_day():
    games = simulate_days("2021-06-20", None, "entropy", past=PastAnswers(DAYS), opener="trace")
    assert list(games.date) == ["2021-06-20", "2021-06-22"]
    for day, answer, path in zip(games.date, games.answer, games.path.str.split(), strict=True):
        words, clues = dated_list(day, PastAnswers(DAYS).before(day)), []
        for guess, following in pairwise(path):
            clues.append(f"{guess}={plain.score(guess, answer)}")
            assert advise(clues, words, strategy="entropy").suggestions[0].word == following
        assert path[-1] == answer == DAYS[date.fromisoformat(day)]


def test_days_on_the_command_line(cli):
    span = ["--from", "2021-06-19", "--to", "2021-06-21"]
    assert "past update" in cli("simulate", *span, status=1).stderr
    change_stored(lambda _: PastAnswers(DAYS))
    result = cli("simulate", *span, "--games", "--format", "json")
    rows = json.loads(result.stdout)
    assert [(row["date"], row["answer"], row["weight"]) for row in rows] == [
        ("2021-06-19", "cigar", 1),
        ("2021-06-20", "rebut", 1),
    ]
    assert "No answer is stored for 1 of those days" in result.stderr
    for wrong in (["--today"], ["--list", "original"], ["--to", "2021-06-01"]):
        cli("simulate", *span, *wrong, status=2)
