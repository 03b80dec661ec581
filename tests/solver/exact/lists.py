"""Seeded lists that are large enough to reach the kernel's shortcuts."""

import random
from functools import cache
from math import inf

from tests.brute_force import varied
from wordle_graph import Rules, WordList, bundled_list
from wordle_graph.solver.exact.plain_search import PlainSearch

NYT = bundled_list()


def by_weight(word_list):
    return tuple(sorted(word_list.weights, key=lambda word: -word_list.weights[word]))


class RememberingRules(Rules):
    def breach(self, guess, clues):
        return _breach(self.mode, guess, *clues)


_breach = cache(lambda mode, guess, clue: Rules(mode).breach(guess, [clue]))


def plain_search(word_list, rules, loss=inf, ceilings=()):
    """Its pure methods remember their results, or the tests would be too slow."""
    rules = RememberingRules(rules.mode, rules.max_guesses)
    search = PlainSearch(word_list.weights, rules, word_list.probes, loss, dict(ceilings))
    for name in ("least_cost", "bound_by_candidates", "scan", "split", "largest_family"):
        setattr(search, name, cache(getattr(search, name)))
    return search


def english(seed, ending, answers, guesses):
    """Answers that end alike, and so form families, among guesses that fill several blocks."""
    rng = random.Random(seed)
    hidden = rng.sample([word for word in NYT.answers if word.endswith(ending)], answers)
    return varied(WordList.of(rng.sample(NYT.words, guesses), hidden), rng)


def invented(seed, alphabet, length, words):
    rng = random.Random(seed)
    return WordList.of("".join(rng.choices(alphabet, k=length)) for _ in range(words))
