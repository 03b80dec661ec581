"""The exact search, written to be read. The compiled kernel follows it name for name.

The *cost* of a set of words is the least sum of weight times guesses over all strategies for it.
With W the weight of the set, and the winning group left out,

    cost(set) = W + the least, over guesses, of the summed costs of the guess's groups.

The search is branch and bound, and rests on these invariants:

1. `search` returns the cost if that is below `budget`. Otherwise it returns `budget`, and the cost
   is at least that. So every result is a lower bound, and is remembered with whether it is exact.
2. A guess wins for one word at most. So a set costs at least 2W less its heaviest word, and
   exactly that if it has one or two words and two guesses.
3. Call the weight of the words that are not the heaviest of their group a guess's *excess*. By 2,
   the guess costs at least 2W + excess, less its own weight if it is a candidate. That is exact if
   no group is over two words. With two guesses left the excess is lost, and that is exact too.
4. A guess that is not a candidate costs at least 2W, so a candidate that costs no more is best.
5. While a guess is tried, `total` is W plus a lower bound for each group. Stages raise the bounds,
   cheapest stage first, until the total reaches the best so far or all are exact.
6. A strategy for a set serves any part of it, if the words left out may still be played. So a set
   fits the limit only if its *families* do: words that differ in one place alone, as in _IGHT.
   Where not all of a set's words are probes, its families are tried with every word as one.
7. A guess that makes k groups of a family leaves all but k - 1 of its words in one group, and no
   guess makes more groups of a part than of the whole. With the most being K, then, g guesses
   can settle no more than 1 + (g - 1)(K - 1) words.
8. For the same reason, K for any set that contains this one is a *ceiling* on its groups. So every
   guess has as excess at least the words after the K heaviest, and no scan is needed to know it.
9. By 1, a search with any budget gives a bound, and raising several bounds a little is less work
   than raising one a lot. So each group is first asked for about twice its even share of what the
   total lacks. The second round asks for all of it, and so ends as 5 requires.

Sources: Alex Selby's solver (github.com/alex1770/wordle) for the recurrence, the staged bounds
and the use of families. docs/solver.adoc works a search by hand.

>>> words = ("bat", "cat", "hat", "cub")
>>> PlainSearch(dict.fromkeys(words, 1)).search(words, words, 6)
7
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from wordle_graph.rules import Clue, Rules
from wordle_graph.rules.scoring import partition

Words = tuple[str, ...]
"""A set of candidates goes by falling weight."""
Bound = tuple[float, bool]
"""A lower bound on a cost, and whether it is exact."""


@dataclass
class PlainSearch:
    weights: Mapping[str, int]
    rules: Rules = field(default_factory=Rules)
    probes: Collection[str] | None = None
    """The words that may be played though they are not candidates; None for all."""
    loss: float = inf
    """How many guesses more than the limit a lost game costs."""
    ceilings: Mapping[frozenset[str], int] = field(default_factory=dict)
    """For some sets, the most groups that any guess makes."""
    known: dict[tuple[Words, Words, int], Bound] = field(default_factory=dict)
    fitting: dict[tuple[Words, Words, int], bool] = field(default_factory=dict)

    def search(self, words: Words, legal: Words, guesses_left: int, budget: float = inf) -> float:
        floor, exact = self.bound_by_candidates(words, guesses_left)
        floor, exact = self.known.get((words, legal, guesses_left), (floor, exact))
        if exact or floor >= budget:
            return min(floor, budget)
        best = budget
        for least, guess in self.scan(words, legal, guesses_left):
            if max(least, floor) >= best:
                break
            best = min(best, self.try_guess(guess, words, legal, guesses_left, best))
        self.known[words, legal, guesses_left] = best, best < budget  # 1
        return best

    def try_guess(
        self, guess: str, words: Words, legal: Words, guesses_left: int, budget: float = inf
    ) -> float:
        """The guess's cost, if that is below the budget."""
        groups, after = self.split(guess, words, legal), guesses_left - 1
        bounds = [
            max(self.bound_by_candidates(group, after)[0], self.bound_by_ceiling(group, after))
            for group, _ in groups
        ]
        total = self.weigh(words) + sum(bounds)  # 5
        for index, (group, allowed) in enumerate(groups):
            if total < budget and after > 1 and len(group) > 2:
                bound = max(bounds[index], self.bound_by_scan(group, allowed, after))
                total, bounds[index] = total + bound - bounds[index], bound
        if total < budget and self.loss == inf and not self.families_fit(groups, after):
            return inf
        for sharing in (1, 0):  # 9
            for index, (group, allowed) in reversed(list(enumerate(groups))):
                if total < budget:
                    most = self.allowance(budget, total, bounds[index], 1 + sharing * index // 2)
                    cost = self.search(group, allowed, after, most)
                    total, bounds[index] = total + cost - bounds[index], cost
        return total

    def allowance(self, budget: float, total: float, bound: float, shares: int) -> float:
        return inf if budget == inf else bound + max(1, (budget - total) // shares)

    def least_cost(self, guess: str, words: Words, guesses_left: int) -> Bound:  # 3
        groups = partition(guess, words).values()
        excess = sum(self.weigh(group[1:]) for group in groups)
        sure = 2 * self.weigh(words) - (self.weights[guess] if guess in words else 0)
        if guesses_left == 2:
            return sure + self.lost(excess), True
        return sure + excess, max(map(len, groups)) <= 2

    def bound_by_candidates(self, words: Words, guesses_left: int) -> Bound:  # 2 and 4
        weight = self.weigh(words)
        if guesses_left < 2:
            return guesses_left * weight + self.lost(self.weigh(words[guesses_left:])), True
        least, exact = min(self.least_cost(guess, words, guesses_left) for guess in words)
        return (least, exact) if least <= 2 * weight else (2 * weight, False)

    def bound_by_ceiling(self, words: Words, guesses_left: int) -> float:  # 8
        ceilings = (most for whole, most in self.ceilings.items() if whole.issuperset(words))
        excess = self.weigh(words[min(ceilings, default=len(words)) :])
        if guesses_left < 2:
            return 0
        sure = 2 * self.weigh(words) - self.weights[words[0]]
        return sure + (self.lost(excess) if guesses_left == 2 else excess)

    def bound_by_scan(self, words: Words, legal: Words, guesses_left: int) -> float:
        return self.scan(words, legal, guesses_left)[0][0]

    def scan(self, words: Words, legal: Words, guesses_left: int) -> list[tuple[float, str]]:
        """Each guess that splits the words, by its least cost."""
        useful = self.useful(words, legal)
        return sorted((self.least_cost(guess, words, guesses_left)[0], guess) for guess in useful)

    def fits(self, words: Words, legal: Words, guesses_left: int) -> bool:
        """Whether some strategy wins for every word in time, whatever it costs."""
        if len(words) <= guesses_left or guesses_left < 2:
            return len(words) <= guesses_left
        if (words, legal, guesses_left) not in self.fitting:
            made = {guess: len(partition(guess, words)) for guess in self.useful(words, legal)}
            is_family, most = self.largest_family(words) == words, max(made.values())
            fewest = len(words) - (guesses_left - 2) * (most - 1) if is_family else 2  # 7
            tries = (guess for guess in sorted(made, key=lambda guess: -made[guess]))
            splits = (self.split(guess, words, legal) for guess in tries if made[guess] >= fewest)
            self.fitting[words, legal, guesses_left] = any(
                self.families_fit(groups, guesses_left - 1)
                and all(self.fits(*group, guesses_left - 1) for group in groups)
                for groups in splits
            )
        return self.fitting[words, legal, guesses_left]

    def families_fit(self, groups: list[tuple[Words, Words]], guesses_left: int) -> bool:  # 6
        return all(
            search.fits(self.largest_family(group), allowed, guesses_left)
            for group, allowed in groups
            for search in [self if all(map(self.is_probe, group)) else self.with_any_word]
        )

    @cached_property
    def with_any_word(self) -> "PlainSearch":
        return PlainSearch(self.weights, self.rules)

    def largest_family(self, words: Words) -> Words:
        families: dict[tuple[str, str], Words] = {}
        for word in words:
            for place in range(len(word)):
                frame = word[:place], word[place + 1 :]
                families[frame] = (*families.get(frame, ()), word)
        return max(families.values(), key=len)

    def split(self, guess: str, words: Words, legal: Words) -> list[tuple[Words, Words]]:
        """The groups but the winning one, largest first, each with the guesses then legal."""
        groups = []
        for pattern, group in partition(guess, words).items():
            if not pattern.is_win:
                clues = [Clue(guess, pattern)]
                allowed = tuple(word for word in legal if not self.rules.breach(word, clues))
                groups.append((tuple(group), allowed))
        return sorted(groups, key=lambda group: -len(group[0]))

    def useful(self, words: Words, legal: Words) -> list[str]:
        playable = (word for word in legal if self.is_probe(word) or word in words)
        return [guess for guess in playable if len(partition(guess, words)) > 1]

    def is_probe(self, word: str) -> bool:
        return self.probes is None or word in self.probes

    def weigh(self, words: Collection[str]) -> int:
        return sum(self.weights[word] for word in words)

    def lost(self, weight: int) -> float:
        """What words of this weight cost once the guesses have run out."""
        return self.loss * weight if weight else 0
