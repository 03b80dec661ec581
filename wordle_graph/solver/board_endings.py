"""The exact search for a game of several boards that has few words left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import inf, prod

import numpy as np

from wordle_graph.solver.patterns import Indexes, Scorer

SMALL_ENDING = 60
"""The most ways to pick a word for each board that are searched exactly."""
LOST = 10**6
"""What a lost game adds to the waste, so that no saving in guesses makes up for one."""

Answers = tuple[int, ...]
"""A word for each unsolved board."""
Cases = tuple[Answers, ...]


def cases_of(words: Sequence[Indexes]) -> Cases:
    """The ways to pick a different word for each board, or none if there are too many to search."""
    if prod(map(len, words)) > SMALL_ENDING:
        return ()
    picks = product(*(each.tolist() for each in words))
    return tuple(pick for pick in picks if len(set(pick)) == len(pick))


class Ending:
    """The least waste, summed over the *cases*: the ways in which the words may lie.

    `spare` is how many guesses may still be wasted without losing.
    """

    def __init__(self, scorer: Scorer, guesses: Indexes, boards: Sequence[Indexes]) -> None:
        self.words = np.unique(np.concatenate(boards))
        self.scorer, self.guesses = scorer, _unlike(scorer, guesses, boards)
        self._codes: dict[int, dict[int, int]] = {}
        self._known: dict[tuple[Cases, float], tuple[float, int | None]] = {}

    def search(
        self, cases: Cases, spare: float, budget: float = inf, guesses: Sequence[int] = ()
    ) -> tuple[float, int | None]:
        """The least waste, and the earliest of `guesses` that reaches it.

        If none beats the budget, the result is a lower bound and None.
        """
        floor, best_guess = self._known.get((cases, spare), (0, None))
        if best_guess is not None or floor >= budget:
            return floor, best_guess
        hits, price = Counter(word for case in cases for word in case), _price_of_a_miss(spare)
        words = sorted((g for g in guesses or hits if g in hits), key=lambda g: -hits[g])
        sure = [word for word in words if hits[word] == len(cases)][:1]
        best = budget

        def tries() -> Iterator[int]:
            yield from sure or words
            if not sure and best > price * len(cases):  # Any other word misses in every case.
                probes = np.array(guesses) if guesses else self.guesses
                yield from _unlike(self.scorer, probes, zip(*cases, strict=True)).tolist()

        for guess in tries():
            if price * (len(cases) - hits[guess]) >= best:
                break
            if (waste := self.try_guess(guess, cases, spare, best)) < best:
                best, best_guess = waste, guess
        self._known[cases, spare] = best, best_guess
        return best, best_guess

    def try_guess(self, guess: int, cases: Cases, spare: float, budget: float = inf) -> float:
        """Its waste, if that is below the budget."""
        if guess not in self._codes:
            codes = self.scorer.codes(np.array([guess]), self.words)[0]
            self._codes[guess] = dict(zip(self.words.tolist(), codes.tolist(), strict=True))
        colours, groups = self._codes[guess].__getitem__, dict[Answers, list[Answers]]()
        for case in cases:
            groups.setdefault(tuple(map(colours, case)), []).append(case)
        rests = [
            (
                tuple(tuple(word for word in case if word != guess) for case in group),
                guess in group[0],
            )
            for group in groups.values()
            if len(group) > 1
        ]
        # The next guess misses in all of a group's cases but those with its commonest word.
        floors = [
            len(rest) - max(Counter(chain(*rest)).values(), default=len(rest)) for rest, _ in rests
        ]
        missed = sum(guess not in case for case in cases)
        waste: float = missed * _price_of_a_miss(spare) + sum(floors)
        for (rest, solved), floor in zip(rests, floors, strict=True):
            if waste < budget and len(set(map(frozenset, rest))) > 1:
                waste += self.search(rest, spare - (not solved), budget - waste + floor)[0] - floor
        return waste


def _price_of_a_miss(spare: float) -> int:
    """With no guess to spare, a miss loses the game. Below zero, that was charged already."""
    return 1 if spare else 1 + LOST


def _unlike(scorer: Scorer, guesses: Indexes, boards: Iterable[Sequence[int] | Indexes]) -> Indexes:
    """The first of the guesses for each way of splitting the boards' words."""
    ways = []
    for words in boards:
        codes = scorer.codes(guesses, np.unique(words))
        ways.append((codes[:, :, None] == codes[:, None, :]).argmax(axis=2).astype(np.uint8))
    splits = np.hstack(ways)
    firsts = np.sort(np.unique(splits.view(f"V{splits.shape[1]}"), return_index=True)[1])
    return guesses[firsts[splits[firsts].any(axis=1)]]
