"""The compiled search against the plain one."""

import random
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from tests import plain
from tests.brute_force import BruteForce, varied_lists
from tests.seeded import examples
from tests.solver.exact.lists import by_weight, english, invented, plain_search
from wordle_graph import Clue, Rules, WordList, bundled_list, optimal
from wordle_graph.rules import MODES
from wordle_graph.solver.exact.kernel.cache import find
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE, SLOT
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.opener_search import add_letter_ceilings
from wordle_graph.solver.exact.searcher import UNLIMITED, Searcher
from wordle_graph.solver.exact.threads import SearchThreads
from wordle_graph.solver.position import Position


def finite(cost):
    return inf if cost >= IMPOSSIBLE else cost


def check(word_list, rules, loss=inf, step=1, **options):
    """The set's cost, whether it fits, and each guess's cost, all from one cache."""
    start, twin = Position.after(word_list, rules=rules), plain_search(word_list, rules, loss)
    searcher = Searcher(Matrix(start), loss=min(loss, IMPOSSIBLE), **options)
    problem = by_weight(word_list), word_list.words, rules.max_guesses
    cost = twin.search(*problem)
    assert finite(searcher.cost(start)) == cost
    if loss == inf:
        assert (searcher.fitting_guess(start) is not None) == (cost < inf)
    if len(start.candidates) > 1:
        useful = twin.useful(*problem[:2])
        assert sorted(start.spell(searcher.promising(start))) == useful
        guesses = start.allowed()[::step]
        costs, _ = searcher.costs(start, guesses, keep=len(guesses) + 1)
        expected = [twin.try_guess(guess, *problem) for guess in start.spell(guesses)]
        assert list(map(finite, costs)) == expected


@settings(max_examples=examples(300))
@given(
    varied_lists(),
    st.sampled_from(MODES),
    st.integers(2, 5),
    st.sampled_from([inf, inf, 1, 2, 1000]),
    st.sampled_from([0, 2**20]),
)
def test_small_lists(word_list, mode, limit, loss, cache_bytes):
    """Even with a cache so small that it keeps starting again."""
    check(word_list, Rules(mode, limit), loss, cache_bytes=cache_bytes)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("ending", "answers", "guesses", "rules", "loss"),
    [
        ("ll", 25, 400, Rules.of(True, 3), inf),
        ("ll", 25, 150, Rules.of(True, 4), inf),
        ("ll", 25, 300, Rules("ultra", 4), inf),
        ("e", 30, 200, Rules("ultra", 3), 2),
        ("ll", 20, 140, Rules.of(False, 3), inf),
        ("ch", 24, 130, Rules.of(True, 3), 2),
        ("er", 30, 100, Rules.of(False, 6), inf),
    ],
    ids=str,
)
def test_lists_of_several_blocks(seed, ending, answers, guesses, rules, loss):
    check(english(seed, ending, answers, guesses), rules, loss, step=17)


@given(varied_lists(), st.booleans(), st.integers(0, 3_000))
def test_a_search_cut_short_leaves_nothing_false_in_the_cache(word_list, hard, steps):
    start = Position.after(word_list, rules=Rules.of(hard, 4))
    searcher = Searcher(Matrix(start), steps=steps)
    searcher.costs(start, start.allowed())
    searcher.allow(UNLIMITED)
    twin = plain_search(word_list, start.rules)
    assert finite(searcher.cost(start)) == twin.search(by_weight(word_list), word_list.words, 4)


def test_a_set_is_not_taken_for_another_with_the_same_hash():
    slots, ours = np.zeros(8, SLOT).view(np.recarray), np.array([1, 2, 3], np.uint16)
    with np.errstate(over="ignore"):
        index, check = find.py_func(slots, ours, ours, 3)
        slots[index] = 3, 0, 0, check, 0
        assert find.py_func(slots, ours, ours, 3)[0] == index
        assert find.py_func(slots, np.array([1, 2, 4]), ours, 3)[0] != index


def with_ceilings(start):
    matrix = Matrix(start)
    add_letter_ceilings(SearchThreads(matrix, 2))
    assert matrix.facts.size
    return matrix


@pytest.mark.parametrize(("length", "words"), [(5, 400), (9, 700)])
def test_group_counts_with_ceilings_and_with_more_than_a_byte_of_patterns(length, words):
    word_list = invented(length, "abcdefghij", length, words)
    matrix = with_ceilings(Position.after(word_list))
    lacking = [word for word in word_list.words if not {"a", "b"} & set(word)]
    spoilt = [word_list.words[0], *lacking], [*lacking, word_list.words[0]]
    for subset in (
        word_list.words,
        lacking,
        lacking[-21:],
        lacking[-11:],
        word_list.words[:49],
        *spoilt,
    ):
        counts = Searcher(matrix).group_counts(matrix.scorer.indexes(subset))
        for column in range(0, len(word_list), 9):
            guess = word_list.words[matrix.guesses[column]]
            groups = min(255, len({plain.score(guess, word) for word in subset}))
            assert counts[column] == groups if length == 5 else counts[column] >= groups


@pytest.mark.parametrize("seed", range(8))
def test_a_ceiling_that_is_reached_refutes_nothing(seed):
    """ZZZZZ leaves one group, which is itself a fact. Its best guess leaves only pairs."""
    answers = invented(seed, "abcdefgh", 5, 26).words
    word_list = WordList.of(["zzzzz"], answers).with_weights(
        {word: 1 + seed % 2 * (number % 3) for number, word in enumerate(answers)}
    )
    start, words = Position.after(word_list), by_weight(word_list)
    matrix = Matrix(start)
    counts = Searcher(matrix).group_counts(np.arange(len(words)))
    matrix.add_facts(np.ones((1, len(words)), bool), counts[None])
    twin = plain_search(word_list, start.rules, ceilings={frozenset(words): int(counts.max())})
    cost = twin.try_guess("zzzzz", words, word_list.words, 6)
    costs, _ = Searcher(matrix).costs(start, start.scorer.indexes(["zzzzz"]), most=cost)
    assert costs.tolist() == [cost]


@pytest.mark.parametrize("seed", range(4))
def test_a_tight_budget_keeps_every_guess_that_meets_it(seed):
    """Ceilings and early passes decide most where groups are large and the budget is just met."""
    start = Position.after(english(seed, "", 700, 1_500), rules=Rules.of(hard=seed % 2))
    loose, matrix = Searcher(Matrix(start)), with_ceilings(start)
    guesses = start.allowed()[::150]
    for guess, cost in zip(guesses, loose.costs(start, guesses, keep=99)[0], strict=True):
        assert Searcher(matrix).costs(start, np.array([guess]), most=cost)[0].tolist() == [cost]


@pytest.mark.parametrize("weights", [(1, 2, 40, 900), range(100, 200), (1, 10**6)], ids=str)
@pytest.mark.parametrize("hard", [False, True])
def test_least_costs_of_a_large_set_with_uneven_weights(weights, hard):
    """It has long runs, and more patterns than one pass tells apart. Close weights round down."""
    rng, even = random.Random(0), english(0, "", 500, 100)
    word_list = even.with_weights({word: rng.choice(weights) for word in even.answers})
    start, words = Position.after(word_list, rules=Rules.of(hard)), by_weight(word_list)
    searcher, twin = Searcher(Matrix(start)), plain_search(word_list, start.rules)
    least = {guess: twin.least_cost(guess, words, 6)[0] for guess in word_list.words[::9]}
    for guess, cost in least.items():
        if guess in start.spell(start.allowed()):
            assert guess in start.spell(searcher.promising(start, cost))
            lower = cost - 1 if len(weights) < 9 else 0.9 * cost
            assert guess not in start.spell(searcher.promising(start, lower))


def test_patterns_past_a_byte_are_told_apart():
    word_list = invented(1, "abcdefghij", 9, 330)
    opener = max(word_list.words, key=lambda word: len(set(word)))
    assert len({plain.score(opener, word) for word in word_list.words}) > 270
    twin = plain_search(word_list, Rules())
    assert optimal(word_list, opener).total == twin.try_guess(opener, *[word_list.words] * 2, 6)


@pytest.mark.parametrize(("size", "limit"), [(7, 3), (8, 3), (10, 4), (11, 4)])
def test_a_family_fits_just_while_the_probes_cover_its_letters(size, limit):
    family = [letter + "zz" for letter in "abcdefghijk"[:size]]
    word_list = WordList.of(["abc", "def", "ghi", "adg", "jkk"], family)
    start = Position.after(word_list, rules=Rules.of(max_guesses=limit))
    fits = size <= 1 + 3 * (limit - 1)
    assert (Searcher(Matrix(start)).fitting_guess(start) is not None) == fits
    assert plain_search(word_list, start.rules).fits(tuple(family), word_list.words, limit) == fits


def test_a_block_whose_guesses_make_only_two_groups_is_still_scanned():
    check(WordList.of(["bzz"], ["bat", "cat", "hat"]), Rules())


def test_words_that_differ_in_two_places_are_no_family():
    """No guess makes over four groups, yet BA then DE settle all nine."""
    grid = tuple(first + second for first in "abc" for second in "def")
    word_list = WordList.of(["ba", "de"], grid)
    start = Position.after(word_list, rules=Rules.of(max_guesses=3))
    assert Searcher(Matrix(start)).fitting_guess(start) is not None
    assert plain_search(word_list, start.rules).fits(grid, word_list.words, 3)


def test_a_word_outside_the_probes_may_still_save_a_family():
    family = ["bat", "cat", "dat", "fat"]
    word_list = WordList.of([*family, "bcd", "zzz"], [*family, "bcd"]).with_probes([*family, "zzz"])
    start = Position.after(word_list, rules=Rules.of(max_guesses=3))
    costs, _ = Searcher(Matrix(start)).costs(start, np.array([start.scorer.index["zzz"]]))
    assert costs.tolist() == [5 + 9]


@settings(max_examples=examples(60))
@given(varied_lists(most=20), st.integers(2, 5))
def test_ultra_hard_mode_against_brute_force(word_list, limit):
    brute_force = BruteForce("ultra", word_list.weights, word_list.probes)
    cost = brute_force.cost(word_list.answers, word_list.words, limit)
    assert (optimal(word_list, ultra=True, max_guesses=limit).total or inf) == cost


@pytest.mark.parametrize(("name", "total"), [("original", 8_125), ("nyt", 8_101)])
def test_ultra_hard_mode_has_the_published_totals(name, total):
    assert optimal(bundled_list(name), "salet", ultra=True).total == total


@given(varied_lists(), st.sampled_from(MODES), st.randoms(use_true_random=False))
def test_a_mode_allows_the_same_words_one_by_one_and_all_at_once(word_list, mode, rng):
    answer, *guesses = rng.choices(word_list.words, k=3)
    clues = [Clue(guess, plain.score(guess, answer)) for guess in guesses]
    position = Position.after(word_list, clues, Rules(mode))
    allowed = [not position.rules.breach(word, clues) for word in word_list.words]
    assert position.legal().tolist() == allowed
    assert position.spell(np.array(position.fitting)) == plain.fitting(word_list.words, clues)
