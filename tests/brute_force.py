"""Rankings and the exact optimum by brute force, sharing no code with the product."""

import random
from collections import Counter
from functools import cache
from math import inf, log2

from hypothesis import strategies as st

from tests import plain
from wordle_graph import WordList

score, allows = cache(plain.score), cache(plain.hard_mode_allows)


def measures(guess, words, weight=1, weights=None):
    weights = weights or dict.fromkeys(words, 1)
    sizes, masses = Counter(score(guess, word) for word in words), Counter()
    for word in words:
        masses[score(guess, word)] += weights[word]
    shares = {pattern: mass / masses.total() for pattern, mass in masses.items()}

    def count(letter):
        return sum(weights[word] * word.count(letter) for word in words)

    firsts = {letter: guess.index(letter) for letter in guess}
    return {
        "mean_left": sum(share * sizes[pattern] for pattern, share in shares.items()),
        "entropy": -sum(share * log2(share) for share in shares.values()),
        "worst_case": max(sizes.values()),
        "groups": len(sizes),
        "frequency": sum(map(count, firsts)),
        "positional": sum(
            count(letter) * sum(weights[word] for word in words if word[i] == letter) ** weight
            for letter, i in firsts.items()
        ),
    }


class BruteForce:
    """Tries every guess for every set. With a `loss`, a lost game costs that many more guesses."""

    def __init__(self, hard=False, weights=None, probes=None, loss=inf):
        self.hard, self.weights, self.probes, self.loss = hard, weights or {}, probes, loss
        self.cost = cache(self.cost)

    def cost(self, words, legal, guesses_left):
        """The least weight times guesses; both `words` and the `legal` guesses are tuples."""
        if not guesses_left:
            return self.loss * self.weigh(words)
        return min(self.cost_of(g, words, legal, guesses_left) for g in self.useful(words, legal))

    def cost_of(self, guess, words, legal, guesses_left):
        total = self.weigh(words)
        for pattern in {score(guess, word) for word in words if word != guess}:
            group = tuple(word for word in words if score(guess, word) == pattern)
            allowed = tuple(w for w in legal if self.allows(w, guess, pattern))
            total += self.cost(group, allowed, guesses_left - 1)
        return total

    def allows(self, word, guess, pattern):
        if self.hard == "ultra":
            return score(guess, word) == pattern
        return not self.hard or allows(word, guess, pattern)

    def useful(self, words, legal):
        probes = (w for w in legal if self.probes is None or w in self.probes)
        return {*words, *(g for g in probes if len({score(g, word) for word in words}) > 1)}

    def weigh(self, words):
        return sum(self.weights.get(word, 1) for word in words)


_EVEN = {hard: BruteForce(hard) for hard in (False, True)}


def cost(words, legal, guesses_left, hard):
    return _EVEN[hard].cost(words, legal, guesses_left)


def cost_of(guess, words, legal, guesses_left, hard):
    return _EVEN[hard].cost_of(guess, words, legal, guesses_left)


def varied(word_list, rng):
    """The list as it is, or with few or many distinct weights, and now and then with probes."""
    top = rng.choice([1, 1, 3, 40, 10**7])
    if top > 1:
        weights = {word: rng.choice([1, rng.randint(1, top)]) for word in word_list.answers}
        word_list = word_list.with_weights(weights)
    if rng.random() < 0.3:
        word_list = word_list.with_probes(w for w in word_list.words if rng.random() < 0.7)
    return word_list


@st.composite
def varied_lists(draw, most=32):
    return varied(draw(word_lists(most)), random.Random(draw(st.integers(0, 10**6))))


@st.composite
def word_lists(draw, most=32):
    """Few letters, so that repeated letters and families like _IGHT are common."""
    rng = random.Random(draw(st.integers(0, 10**6)))
    length, alphabet = rng.choice([(2, "abcdefghi"), (3, "abcde"), (3, "abcdefgh"), (6, "aé語d")])
    words = ["".join(rng.choices(alphabet, k=length)) for _ in range(rng.randint(1, most))]
    family = [letter + words[0][1:] for letter in alphabet if rng.random() < 0.7]
    tiers = {word: rng.choice(["answer", "answer", "plausible", "guess"]) for word in words}
    return WordList("random", tiers | dict.fromkeys([words[0], *family], "answer"))
