import json
import random
from statistics import fmean

import numpy as np
import pytest

from wordle_graph import WordList, bundled_list, difficulty, familiar_words, score
from wordle_graph.solver.difficulty import mean_guesses, modelled_means, stored_means


def plain_game(rng, answer, appeal):
    left = list(appeal)
    for turn in range(1, 7):
        [guess] = rng.choices(left, [appeal[word] for word in left])
        if guess == answer:
            return turn
        left = [word for word in left if score(guess, word) == score(guess, answer)]
    return 7


def test_playing_every_word_at_once_is_playing_each_alone():
    rng = random.Random(1)
    words = [*(f"{letter}ill" for letter in "bdfghkmpst"), "bolt", "dusk", "hymn", "mist"]
    appeal = {word: rng.choice([0.2, 1]) for word in words}
    at_once = mean_guesses(WordList.of(words), words, np.array([*appeal.values()]))
    alone = [fmean(plain_game(rng, word, appeal) for _ in range(400)) for word in words]
    assert at_once == pytest.approx(alone, abs=0.4)


def test_a_words_figure_does_not_depend_on_what_else_is_asked():
    every = difficulty()
    assert len(every) == len(bundled_list().answers)
    assert (every[0].percentile, every[-1].percentile) == (100, 0)
    asked = difficulty(["train", "mummy", "aahed"])
    assert [row for row in asked if row.word != "aahed"] == [
        row for row in every if row.word in ("mummy", "train")
    ]
    assert asked[-1].word == "train"
    assert set(asked) > {row for row in difficulty(["aahed", "xylyl"]) if row.word == "aahed"}


def test_the_command(cli, tmp_path):
    assert "qqqqq" in cli("difficulty", "qqqqq", status=1).stderr.lower()
    (words := tmp_path / "words.txt").write_text("gato\npato\nrato\nluna\n")
    done = cli("difficulty", "--words", words, "--length", 4, "--format", "json")
    assert "fitted to English" in done.stderr
    assert [list(row) for row in json.loads(done.stdout)] == [
        ["word", "mean_guesses", "percentile"]
    ] * 4


@pytest.mark.parametrize("name", ["nyt", "original"])
def test_the_stored_figures_are_the_models(name):
    word_list = bundled_list(name)
    modelled = modelled_means(word_list, familiar_words(word_list))
    assert stored_means(word_list) == pytest.approx(modelled, abs=0.011)


def test_a_review_sets_the_player_beside_a_typical_one(cli, word_file):
    [nervy] = difficulty(["nervy"])
    game = ("review", "slate", "crony", "nervy")
    assert (
        f"for NERVY, so you took {round(nervy.mean_guesses, 1) - 3:.1f} fewer" in cli(*game).stdout
    )
    [row, *_] = json.loads(cli(*game, "--format", "json").stdout)
    assert row["typical_guesses"] == nervy.mean_guesses
    assert "for WATCH.\n" in cli(*game, "--answer", "watch").stdout
    assert "typical" not in cli(*game, "--words", word_file("slate crony nervy")).stdout
