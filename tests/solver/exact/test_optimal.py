import csv
import gzip
from math import inf

import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import BruteForce, varied_lists
from tests.seeded import examples
from tests.solver.exact.lists import by_weight, english, plain_search
from wordle_graph import Rules, WordleGraphError, WordList, bundled_list, optimal, simulate, verify
from wordle_graph.solver.exact import matrix, opener_search
from wordle_graph.solver.optimal import opener_totals
from wordle_graph.strategy import stored_strategy

TOTALS = {
    ("original", False): ("salet", 7_920),
    ("original", True): ("salet", 8_122),
    ("nyt", False): ("tarse", 7_883),
    ("nyt", True): ("salet", 8_097),
}


@settings(max_examples=examples(150))
@given(varied_lists(most=24), st.booleans(), st.integers(1, 5))
def test_the_optimum_agrees_with_brute_force(word_list, hard, limit):
    brute = BruteForce(hard, word_list.weights, word_list.probes)
    cost = brute.cost(tuple(word_list.weights), word_list.words, limit)
    found = optimal(word_list, hard=hard, max_guesses=limit)
    assert (found.total or inf, found.proven) == (cost, True)
    first = optimal(word_list, hard=hard, max_guesses=limit, any_strategy=True)
    assert (first.strategy is None) == first.proven == (cost == inf)


@settings(max_examples=examples(60))
@given(varied_lists(most=20), st.booleans(), st.integers(1, 5), st.integers(0, 3))
def test_opener_totals_agree_with_brute_force(word_list, hard, limit, keep):
    brute, rules = BruteForce(hard, word_list.weights, word_list.probes), Rules.of(hard, limit)
    words = tuple(word_list.weights)
    costs = {word: brute.cost_of(word, words, word_list.words, limit) for word in word_list.words}
    given = opener_totals(word_list, rules, word_list.words)
    assert {word: total or inf for word, total in given.items()} == costs

    probes = word_list.words if word_list.probes is None else word_list.probes
    ranked = sorted((costs[word], word) for word in {*probes, *words})
    last = ranked[min(keep, len(ranked)) - 1][0]
    expected = [
        row for rank, row in enumerate(ranked) if rank < (keep or inf) or row[0] == last < inf
    ]
    best = opener_totals(word_list, rules, keep=keep)
    assert [(total or inf, word) for word, total in best.items()] == expected


@pytest.mark.parametrize("seed", range(4))
def test_the_best_opener_may_be_no_favourite(monkeypatch, seed):
    monkeypatch.setattr(opener_search, "FAVOURITES", -1)
    word_list, rules = english(seed, "ll", 25, 400), Rules.of(True, 4)
    cost = plain_search(word_list, rules).search(by_weight(word_list), word_list.words, 4)
    assert optimal(word_list, hard=True, max_guesses=4).total == cost


@given(varied_lists(most=20), st.booleans(), st.randoms(use_true_random=False))
def test_from_a_position(word_list, hard, rng):
    guess, answer = rng.choice(word_list.words), rng.choice(list(word_list.weights))
    if guess != answer:
        clue = guess, plain.score(guess, answer)
        words = tuple(plain.fitting(word_list.weights, [clue]))
        legal = tuple(w for w in word_list.words if not hard or plain.hard_mode_allows(w, *clue))
        found = optimal(word_list, clues=plain.written([clue]), hard=hard, max_guesses=4)
        cost = BruteForce(hard, word_list.weights, word_list.probes).cost(words, legal, 3)
        assert (found.total or inf) == cost


def test_fixed_openers():
    found = optimal(opener=["parse", "clint"])
    assert (found.opener, found.openers, found.total) == ("parse", ("parse", "clint"), 8_302)
    none = optimal(WordList.of(["bat", "cat", "hat"]), "bat,cat", max_guesses=2)
    assert (none.total, none.proven) == (None, True)


@pytest.mark.parametrize("step", [40, pytest.param(1, marks=pytest.mark.slow)])
def test_the_reference_totals(reference, step):
    with (reference / "optimal-totals.csv").open() as file:
        rows = list(csv.DictReader(file))[::step]
    for name, mode in {(row["list"], row["mode"]) for row in rows}:
        own = [row for row in rows if (row["list"], row["mode"]) == (name, mode)]
        expected = {row["opener"]: int(row["total"]) for row in own}
        assert opener_totals(bundled_list(name), Rules.of(mode == "hard"), expected) == expected


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("step", [4_000, pytest.param(150, marks=pytest.mark.slow)])
def test_openers_from_all_over_the_ranking(reference, mode, step):
    with gzip.open(reference / "nyt-opener-totals.csv.gz", "rt") as file:
        rows = [row for row in csv.DictReader(file) if row["mode"] == mode][99::step]
    expected = {row["opener"]: int(row["total"] or 0) or None for row in rows}
    assert opener_totals(bundled_list(), Rules.of(mode == "hard"), expected) == expected


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_best_hundred_openers(reference, mode):
    with gzip.open(reference / "nyt-opener-totals.csv.gz", "rt") as file:
        rows = [row for row in csv.DictReader(file) if row["mode"] == mode and row["total"]]
    last = sorted(int(row["total"]) for row in rows)[99]
    expected = {row["opener"]: int(row["total"]) for row in rows if int(row["total"]) <= last}
    assert opener_totals(bundled_list(), Rules.of(mode == "hard"), keep=100) == expected


@pytest.mark.slow
@pytest.mark.parametrize(("name", "hard"), TOTALS)
def test_the_proofs_over_all_openers(name, hard):
    found = optimal(bundled_list(name), hard=hard)
    assert (found.opener, found.total, found.proven) == (*TOTALS[name, hard], True)


@pytest.mark.slow
def test_six_guesses_find_any_legal_word():
    found = optimal(WordList.of(bundled_list("original").words), "prate", any_strategy=True)
    assert (found.worst, found.proven) == (6, False)


@pytest.mark.parametrize(("name", "hard"), TOTALS)
def test_the_stored_trees_have_the_published_totals_and_are_found_again(name, hard):
    opener, total = TOTALS[name, hard]
    found = optimal(bundled_list(name), opener, hard=hard)
    assert (found.total, found.proven) == (total, True)
    assert found.strategy == stored_strategy(name, hard)


def test_a_seventh_guess_helps_in_hard_mode():
    assert optimal(bundled_list("original"), "salet", hard=True, max_guesses=7).total == 8_116


@pytest.mark.parametrize("hard", [False, True])
def test_a_stopped_search_is_no_worse_than_the_advice(hard):
    found = optimal(bundled_list("original"), hard=hard, time_limit=0)
    assert (found.total, found.proven) == (TOTALS["original", hard][1], False)
    word_list = WordList.of(bundled_list().words[::20], bundled_list().answers[::10])
    for opener in (None, "aahed"):
        found = optimal(word_list, opener, hard=hard, time_limit=0)
        advised = simulate(word_list, opener=opener, hard=hard).guesses.sum()
        assert (verify(found.strategy, word_list).total, found.proven) == (advised, False)


def test_ctrl_c_gives_the_best_so_far():
    def interrupt(activity, done, total):
        if activity == "Trying openers" and done >= 2:
            raise KeyboardInterrupt

    found = optimal(bundled_list("original"), progress=interrupt)
    assert (found.total, found.proven) == (7_920, False)


def test_a_list_too_large_is_refused_with_its_size(monkeypatch):
    monkeypatch.setattr(matrix, "MAX_CELLS", 2**20)
    with pytest.raises(WordleGraphError, match="needs 34,431,808 patterns"):
        optimal()
