"""Costing guesses mid-game, on one thread and within a fixed number of steps.

Every position starts from an empty cache, so its result depends on nothing else.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import UNLIMITED, Searcher
from wordle_graph.solver.exact.state import IMPOSSIBLE, Numbers
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position

PROOF_STEPS = 120_000_000
RUNNER_UP_STEPS = 40_000_000
ESTIMATE_STEPS = 40_000_000
ESTIMATED_GUESSES = 30
CACHE_BYTES = 2**23


class Costs(NamedTuple):
    guesses: Indexes
    totals: Numbers
    """Guesses in all, over the candidates; IMPOSSIBLE where none was worked out."""
    exact: NDArray[np.bool]
    """Where false, the total is that of a real strategy, which may not be the best."""
    proven: bool
    """Whether no guess can beat the lowest total."""


class Costing:
    def __init__(self, position: Position, effort: int = 1, also: Sequence[int] = ()) -> None:
        """`effort` multiplies every budget. `also` are guesses to cost though they are illegal."""
        self.position, self.effort = position, effort
        guesses = np.union1d(position.allowed(), np.array(also, np.intp))
        self.matrix = Matrix(position.scorer, guesses, position.candidates, position.hard)

    def best(self, left: int, top: int) -> Costs:
        """Enough totals to rank the `top` guesses. Which is first doesn't depend on `top`."""
        searcher = self._searcher(left, PROOF_STEPS)
        guesses = searcher.promising()
        totals, proven = searcher.costs(guesses)
        complete = proven
        if proven and top > 1 and totals.min() < IMPOSSIBLE:
            searcher.allow(RUNNER_UP_STEPS * self.effort)
            more, complete = searcher.costs(guesses, keep=min(top, len(guesses)))
            totals = np.minimum(totals, more)
        exact = totals < IMPOSSIBLE
        if not complete:
            rough = np.flatnonzero(~exact[:ESTIMATED_GUESSES])
            totals[rough] = self._estimates(guesses[rough], left)
        return Costs(guesses, totals, exact, proven)

    def of(self, guess: int, left: int) -> tuple[int, bool]:
        """One guess's total, and whether it is exact."""
        guesses = np.array([guess])
        totals, finished = self._searcher(left, 2 * PROOF_STEPS).costs(guesses)
        return int((totals if finished else self._estimates(guesses, left, 10))[0]), finished

    def _estimates(self, guesses: Indexes, left: int, effort: int = 1) -> Numbers:
        searcher = self._searcher(left, ESTIMATE_STEPS * effort, breadth=2)
        return searcher.costs(guesses, keep=len(guesses) + 1)[0]

    def _searcher(self, left: int, steps: int, breadth: int = UNLIMITED) -> Searcher:
        searcher = Searcher(self.matrix, left, cache_bytes=CACHE_BYTES, breadth=breadth)
        searcher.focus(self.position.candidates, left)
        searcher.allow(steps * self.effort)
        return searcher
