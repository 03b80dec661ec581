"""The exact totals of the best first guesses, found by refuting all the others.

Every group of a first guess shares some facts, such as "an A, no E and no S". A guess makes no
more groups there than among all answers with those facts, which is counted once, here. These
ceilings let the search skip most guesses, and many whole scans: invariant 8.
"""

from collections.abc import Iterator
from itertools import combinations, product
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE, LANES, Bytes
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import Searcher
from wordle_graph.solver.exact.threads import SearchThreads
from wordle_graph.solver.patterns import Indexes

FAVOURITES = 64
"""How many more openers than are wanted go first, by their least cost, to get a tight budget.
Least cost ranks them only roughly, so this grows with the root of the number wanted."""
CACHE_TIMES_THE_MATRIX = 4
# Each fact costs a scan, and pays where many openers' groups share it. These were tuned on `nyt`.
COMMONEST = {1: 26, 2: 14, 3: 9}
"""For facts on so many letters, how many of the commonest letters to choose from."""
FEWEST_ANSWERS = 40
LARGEST_SHARE = 0.35


class OpenerSearch:
    """After `run`, `totals` has the best `keep` openers, their ties, and some that they beat.

    It stops the threads early once so many openers cost no more than is `enough`.
    """

    def __init__(self, threads: SearchThreads, keep: int = 1, enough: int = 0) -> None:
        self.threads, self.keep, self.position = threads, keep, threads.matrix.position
        self.enough = enough
        self.totals: dict[int, int] = {}
        self.found_by: dict[int, Searcher] = {}
        """Whose cache is warm for each opener's tree."""
        self._budget = IMPOSSIBLE

    def run(self) -> "OpenerSearch":
        threads, matrix = self.threads, self.threads.matrix
        add_letter_ceilings(threads)
        threads.use_cache(CACHE_TIMES_THE_MATRIX)
        useful = Searcher(matrix).promising(self.position)
        favourites = useful[: self.keep + FAVOURITES * isqrt(self.keep)]
        # Neighbours in the matrix share letters, and so share groups in one thread's cache.
        rest = matrix.guesses[~np.isin(matrix.guesses, favourites)]
        runs = [rest[first : first + LANES] for first in range(0, len(rest), LANES)]
        threads.run("Trying openers", self._try, [*favourites[:, None], *runs])
        return self

    def _try(self, searcher: Searcher, openers: Indexes) -> None:
        costs, _ = searcher.costs(self.position, openers, self.keep, most=self._budget)
        for opener, cost in zip(openers.tolist(), costs.tolist(), strict=True):
            if cost < IMPOSSIBLE:
                self.found_by[opener], self.totals[opener] = searcher, cost
        if len(self.totals) >= self.keep and costs.min() < self._budget:
            self._budget = sorted(self.totals.copy().values())[self.keep - 1]
            if self._budget <= self.enough:
                self.threads.allow(0)


def add_letter_ceilings(threads: SearchThreads) -> None:
    """Searchers that are made after this use them."""
    matrix = threads.matrix
    most = LARGEST_SHARE * len(matrix.answers)
    facts = [fact for fact in _facts(matrix) if FEWEST_ANSWERS <= fact.sum() <= most]
    ceilings: dict[int, Bytes] = {}

    def count(searcher: Searcher, number: int) -> None:
        ceilings[number] = searcher.group_counts(np.flatnonzero(facts[number]))

    threads.run("Preparing", count, range(len(facts)))
    if facts and not threads.stopped:
        rows = [ceilings[number] for number in range(len(facts))]
        matrix.add_facts(np.array(facts), np.array(rows))


def _facts(matrix: Matrix) -> Iterator[NDArray[np.bool]]:
    """Which answers have or lack some letters; have one in a place; or both."""
    letters = matrix.scorer.letters[:, matrix.answers]
    commonest = np.argsort(-np.bincount(letters.ravel()), kind="stable")[: COMMONEST[1]]
    sides = [(has := (letters == letter).any(axis=0), ~has) for letter in commonest]
    for size, choices in COMMONEST.items():
        for chosen in combinations(sides[:choices], size):
            yield from map(np.logical_and.reduce, product(*chosen))
    for rank, letter in enumerate(commonest):
        for placed in letters == letter:
            yield placed
            if rank < COMMONEST[3]:
                others = sides[:rank] + sides[rank + 1 : COMMONEST[3]]
                yield from (placed & side for pair in others for side in pair)
