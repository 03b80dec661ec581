"""One thread's way into the compiled search."""

from collections.abc import Sequence

import numpy as np

from wordle_graph.solver.exact import search
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.state import (
    BREADTH,
    IMPOSSIBLE,
    STEPS_LEFT,
    Bytes,
    Numbers,
    State,
)
from wordle_graph.solver.patterns import Indexes

UNLIMITED = 2**62
BYTES_PER_SLOT = 64
"""24 for the slot and the rest for the arena. Half of the slots stay empty."""


class Searcher:
    """Costs guesses for the set in `focus`. Words go in and come out as places in the list.

    With a `breadth`, only that many guesses are tried for each set below the one in focus. Costs
    are then those of real strategies, but not always of the best.
    """

    def __init__(
        self,
        matrix: Matrix,
        left: int,
        *,
        cache_bytes: int = 2**22,
        steps: int = UNLIMITED,
        breadth: int = UNLIMITED,
        stop: Bytes | None = None,
    ) -> None:
        self.matrix = matrix
        answers, width = len(matrix.answers), matrix.width
        levels = min(left, answers) + 3
        slots = 1 << (max(cache_bytes // BYTES_PER_SLOT, 2).bit_length() - 1)
        self.state = State(
            cells=matrix.cells,
            planes=matrix.planes,
            guess_of=matrix.guess_of,
            ceilings=matrix.ceilings,
            facts=matrix.facts,
            rules=matrix.rules,
            stop=np.zeros(1, np.uint8) if stop is None else stop,
            members=np.zeros((levels, answers + 1), np.uint16),
            counts=np.zeros((levels, width), np.uint8),
            live=np.zeros((levels, len(matrix.tops) + 1), np.int64),
            order=np.zeros((levels, width + 1), np.int64),
            groups=np.zeros((levels, answers // 3 + 1, 5), np.int64),
            tally=np.zeros(2**16, np.int64),
            scratch=np.zeros(answers + matrix.facts.shape[1] + 32, np.int64),
            slots=np.zeros((slots, 3), np.int64),
            arena=np.zeros(max(20 * slots, answers), np.uint16),
            meter=np.zeros(4, np.int64),
        )
        self.state.counts[0] = matrix.counts
        self.state.live[0] = [len(matrix.tops), *range(len(matrix.tops))]
        self.state.meter[[STEPS_LEFT, BREADTH]] = steps, breadth
        self._size = self._left = self._rules = 0

    def focus(self, words: Sequence[int] | Indexes, left: int, played: Sequence[int] = ()) -> None:
        """`played` are the guesses since the matrix's own position, which hard mode remembers."""
        self._size, self._left = len(words), min(left, len(words) + 1)
        self._rules = self._demands(words[0], played) if self.matrix.hard else 0
        self.state.members[1, : len(words)] = np.searchsorted(self.matrix.answers, words)
        search.survey(self.state, self._size, self._rules)

    @property
    def counts(self) -> Bytes:
        """In the matrix's order: each guess's groups, plus one for a candidate."""
        counts: Bytes = self.state.counts[1]
        return counts

    def promising(self) -> Indexes:
        """The guesses that split the set in focus, by falling count."""
        order = np.argsort(~self.counts, kind="stable")
        return self.matrix.guesses[order[: np.count_nonzero(self.counts > 1)]]

    def costs(
        self, guesses: Indexes, keep: int = 1, most: int = IMPOSSIBLE
    ) -> tuple[Numbers, bool]:
        """The cost of each guess that is among the `keep` best, ties included, and at most `most`.

        Others are at their cost or at IMPOSSIBLE. The flag is false if the search was cut short.
        """
        costs = np.full(len(guesses), IMPOSSIBLE, np.int64)
        best = np.full(keep, most, np.int64)
        places = self.matrix.place_of[guesses]
        finished = search.evaluate(
            self.state, self._size, self._left, self._rules, places, costs, best
        )
        return costs, finished

    def allow(self, steps: int) -> None:
        """Start a new budget of steps, each a few nanoseconds' work, the same on every machine."""
        self.state.meter[STEPS_LEFT] = steps

    def _demands(self, first: int, played: Sequence[int]) -> int:
        rules = self.matrix.rules[self.matrix.place_of[[first, *played]]].tolist()
        met = {rule for row in rules[1:] for rule in row}
        return sum(1 << bit for bit, rule in enumerate(rules[0]) if rule in met)
