import json
import random
from collections import Counter
from itertools import combinations

import pytest

from wordle_graph import WordList, bundled_list, rank_sets, score
from wordle_graph.solver import fixed_sets


def plain_mean_left(words, weights):
    colours = {answer: tuple(score(word, answer) for word in words) for answer in weights}
    sizes = Counter(colours.values())
    return sum(weights[each] * sizes[colours[each]] for each in weights) / sum(weights.values())


def some_list(seed, weighted):
    rng = random.Random(seed)
    answers = rng.sample(sorted(bundled_list().answers), 150)
    word_list = WordList.of(answers)
    return (
        word_list.with_weights({w: rng.randint(1, 9) for w in answers}) if weighted else word_list
    )


@pytest.mark.parametrize("weighted", [False, True])
def test_proven_sets_are_the_best_of_all(weighted):
    rng = random.Random(1)
    words = rng.sample([word for word in bundled_list().words if word.endswith("er")], 20)
    word_list = WordList.of(words)
    if weighted:
        word_list = word_list.with_weights({word: rng.randint(1, 9) for word in words})
    every = sorted(plain_mean_left(each, word_list.weights) for each in combinations(words, 3))
    found = rank_sets(3, word_list, top=200)
    assert found.proven.all()
    assert list(found.mean_left) == pytest.approx(every[:200])


@pytest.mark.parametrize("weighted", [False, True])
def test_a_search_finds_the_best_of_a_small_list_and_repeats_itself(monkeypatch, weighted):
    word_list = some_list(2, weighted)
    [best] = rank_sets(3, word_list, top=1).mean_left
    monkeypatch.setattr(fixed_sets, "EXACT_TRIES", 0)
    monkeypatch.setattr(fixed_sets, "CELLS", 3 * 10**9)
    found = rank_sets(3, word_list, top=3, seed=5)
    assert not found.proven.any()
    assert found.mean_left[0] == pytest.approx(best)
    assert best == pytest.approx(plain_mean_left(found.words[0], word_list.weights))
    assert found.equals(rank_sets(3, word_list, top=3, seed=5))


def test_the_command(cli, tmp_path):
    (words := tmp_path / "words.txt").write_text("bills\nfills\nhills\nkills\nmills\nfight\n")
    for size in (2, 3):
        found = cli("openers", "--sets", size, "--words", words, "--format", "json").stdout
        assert (len(json.loads(found)[0]["words"]), json.loads(found)[0]["proven"]) == (size, True)
    assert "2 to 6" in cli("openers", "--sets", 7, status=1).stderr
    assert "may forbid" in cli("openers", "--sets", 3, "--hard", status=1).stderr


def test_the_seven_words_of_the_manual_tell_every_answer_apart():
    words = ["butte", "combo", "flier", "harry", "kudzu", "spawn", "vigil"]
    assert plain_mean_left(words, bundled_list().weights) == 1
