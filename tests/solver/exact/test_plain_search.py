"""The plain search against brute force."""

from math import inf

from hypothesis import given, settings, strategies as st

from tests.brute_force import BruteForce, score, varied_lists
from tests.seeded import examples
from tests.solver.exact.lists import by_weight, plain_search
from wordle_graph import Rules, WordList
from wordle_graph.solver.exact.plain_search import PlainSearch


def ceilings(word_list):
    for letter in word_list.alphabet:
        whole = frozenset(word for word in word_list.weights if letter not in word)
        yield whole, max(len({score(guess, word) for word in whole}) for guess in word_list.words)


@settings(max_examples=examples(250))
@given(varied_lists(most=16), st.booleans(), st.integers(1, 5), st.booleans())
def test_costs_agree_with_brute_force(word_list, hard, limit, forgiving):
    plain = plain_search(
        word_list, Rules.of(hard, limit), 2 if forgiving else inf, ceilings(word_list)
    )
    brute = BruteForce(hard, word_list.weights, word_list.probes, 2 if forgiving else inf)
    problem = by_weight(word_list), word_list.words, limit
    cost = brute.cost(*problem)
    assert plain.search(*problem, budget=cost) == cost
    assert plain.search(*problem) == cost
    assert forgiving or plain.fits(*problem) == (cost < inf)
    for guess in word_list.words[::3]:
        assert plain.try_guess(guess, *problem) == brute.cost_of(guess, *problem)


def test_a_group_that_needs_more_than_its_share_of_the_budget_gets_it():
    """ABC leaves three families, each taken a word at a time. The smallest is much the heaviest."""
    light = [f"ax{letter}" for letter in "defgh"] + [f"{letter}bv" for letter in "ijklm"]
    weights = {f"y{letter}c": 10 for letter in "nopq"} | dict.fromkeys(light, 1)
    words, cost = tuple(weights), 10 * (2 + 3 + 4 + 5) + 2 * (2 + 3 + 4 + 5 + 6)
    assert PlainSearch(weights).try_guess("abc", words, words, 6, budget=cost + 1) == cost


def test_a_word_outside_the_probes_may_still_save_a_family():
    """BCD tells the _AT words apart, and may be played only while it could be the answer."""
    family = ["bat", "cat", "dat", "fat"]
    word_list = WordList.of([*family, "bcd", "zzz"], [*family, "bcd"]).with_probes([*family, "zzz"])
    plain = plain_search(word_list, Rules.of(max_guesses=3))
    assert plain.try_guess("zzz", word_list.answers, word_list.words, 3) == 5 + 9
