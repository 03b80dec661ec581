"""The strategy with the fewest total guesses, for one opener or over all of them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import cores
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import MAX_GUESSES, Pattern
from wordle_graph.solver.exact.compiling import announcing
from wordle_graph.solver.exact.crew import CACHE_BYTES, Crew
from wordle_graph.solver.exact.facts import add_facts
from wordle_graph.solver.exact.lanes import LANES
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import Searcher
from wordle_graph.solver.exact.state import IMPOSSIBLE
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position
from wordle_graph.solver.ties import best_first
from wordle_graph.solver.tree import MAX_DEPTH, Move, Strategy, verify

FAVOURITES = 64
"""How many openers are tried first, by their groups, to get a tight budget for all the rest."""
GRACE_SECONDS = 1
LAST_RESORTS = 8
QUICK_BREADTHS = (1, 4, 16)
QUICK_STEPS = 10**9


class Optimum(NamedTuple):
    """With no `strategy`, `proven` says whether none exists, or none was found in time."""

    opener: str | None
    total: int | None
    mean: float | None
    worst: int | None
    proven: bool
    strategy: Strategy | None


class _CutShortError(Exception):
    pass


class _NoStrategyError(Exception):
    pass


def optimal(
    word_list: WordList | None = None,
    opener: str | None = None,
    *,
    hard: bool = False,
    max_guesses: int = MAX_GUESSES,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Optimum:
    """Search exhaustively. A `time_limit` in seconds, or Ctrl-C, gives the best so far, unproven.

    >>> optimal(WordList.of(["bat", "cat", "hat", "cub"]))[:5]
    ('cub', 7, 1.75, 2, True)
    """
    word_list = word_list or bundled_list()
    if not 1 <= max_guesses <= MAX_DEPTH:
        raise WordleGraphError(f"the guess limit must be from 1 to {MAX_DEPTH}")
    opener = None if opener is None else word_list.legal(opener)
    start = Position.after(word_list, hard=hard)
    with announcing(notify):
        proof = Proof(start, max_guesses, cores(jobs), time_limit, progress)
    root = proof.tree(start.scorer.index[opener]) if opener else proof.best_tree()
    if root is None:
        return Optimum(opener, None, None, None, proof.complete, None)
    strategy = Strategy(word_list.digest, hard, max_guesses, root)
    return Optimum(root.guess, *verify(strategy, word_list), proof.complete, strategy)


class Proof:
    def __init__(
        self,
        start: Position,
        limit: int,
        threads: int,
        time_limit: float | None = None,
        progress: Progress = silent,
    ) -> None:
        matrix = Matrix(start.scorer, start.allowed(), start.candidates, start.hard, threads)
        self.start, self.matrix, self.limit, self.threads = start, matrix, limit, threads
        scout = Searcher(matrix, limit)
        scout.focus(start.candidates, limit)
        self.openers = scout.promising() if len(start.candidates) > 1 else start.candidates
        scout.costs(self.openers[:0])  # Compiles now, before the clock starts.
        self.crew = Crew(matrix, limit, threads, time_limit, progress)
        self.complete = True

    def best_tree(self) -> Move | None:
        totals = self.opener_totals()
        self.complete = not self.crew.stopped
        self.crew.allow(float("inf") if self.complete else GRACE_SECONDS)
        if totals:
            openers, costs = np.array(list(totals.items())).T
            return self.tree(int(openers[best_first(self.start, openers, costs, 1)[0]]))
        trees = map(self.tree, [] if self.complete else self.openers[:LAST_RESORTS].tolist())
        return next(filter(None, trees), None)

    def opener_totals(self, keep: int = 1) -> dict[int, int]:
        """The exact totals of the best `keep` openers, their ties, and some that they beat."""
        totals: dict[int, int] = {}
        lowest = [IMPOSSIBLE] * keep
        focused: set[Searcher] = set()

        def try_openers(searcher: Searcher, openers: Indexes) -> None:
            if searcher not in focused:
                searcher.focus(self.start.candidates, self.limit)
                focused.add(searcher)
            costs, _ = searcher.costs(openers, keep, most=lowest[-1])
            solved = costs < IMPOSSIBLE
            totals.update(zip(openers[solved].tolist(), costs[solved].tolist(), strict=True))
            lowest[:] = sorted([*totals.values(), *[IMPOSSIBLE] * keep])[:keep]

        add_facts(self.matrix, self.threads)
        favourites, rest = self.openers[:FAVOURITES], self.openers[FAVOURITES:]
        # Neighbours in the matrix share letters, and so share groups in one thread's cache.
        rest = rest[np.argsort(self.matrix.place_of[rest])]
        runs = [rest[first : first + LANES] for first in range(0, len(rest), LANES)]
        self.crew.run("Trying openers", try_openers, [*favourites[:, None], *runs], self._cache(16))
        return totals

    def tree(self, opener: int) -> Move | None:
        """Groups that the crew has no time for get a quick strategy instead."""
        branches = self.start.branches(opener)
        moves: dict[str, Move] = {}
        hopeless = []

        def solve(searcher: Searcher, pattern: Pattern) -> None:
            try:
                moves[pattern] = _plan(searcher, branches[pattern], self.limit - 1, [opener])
            except _NoStrategyError:
                hopeless.append(pattern)
                self.crew.allow(0)
            except _CutShortError:
                pass

        largest_first = sorted(branches, key=lambda pattern: -len(branches[pattern].candidates))
        self.crew.run("Solving groups", solve, largest_first, self._cache(2))
        if hopeless:
            return None
        unfinished = branches.keys() - moves.keys()
        self.complete &= not unfinished
        for breadth in QUICK_BREADTHS if unfinished else ():
            quick = Searcher(self.matrix, self.limit, breadth=breadth, steps=QUICK_STEPS * breadth)
            for pattern in sorted(unfinished - moves.keys()):
                with suppress(_NoStrategyError, _CutShortError):
                    moves[pattern] = _plan(
                        quick, branches[pattern], self.limit - 1, [opener], breadth
                    )
        return (
            Move(self.start.word_list.words[opener], moves) if len(moves) == len(branches) else None
        )

    def _cache(self, times_the_matrix: int) -> int:
        """A cache far larger than the problem would cost more to touch than it saves."""
        return min(CACHE_BYTES, max(2**20, self.matrix.cells.size * times_the_matrix // 2))


def _plan(
    searcher: Searcher,
    position: Position,
    left: int,
    played: Sequence[int],
    breadth: int | None = None,
) -> Move:
    """The best tree from a position. The cache makes all but the first search nearly free."""
    words = position.candidates
    if left < min(len(words), 2):
        raise _NoStrategyError
    if len(words) == 1:
        return Move(position.word_list.words[words[0]])
    if len(words) == 2:
        guesses, costs = words, np.zeros(2, np.int64)
    else:
        searcher.focus(words, left, played)
        guesses = searcher.promising()[:breadth]
        costs, finished = searcher.costs(guesses)
        if not finished:
            raise _CutShortError
        if costs.min() == IMPOSSIBLE:
            raise _NoStrategyError
    guess = int(guesses[best_first(position, guesses, costs, 1)[0]])
    after: dict[str, Move] = {
        pattern: _plan(searcher, branch, left - 1, [*played, guess], breadth)
        for pattern, branch in position.branches(guess).items()
    }
    return Move(position.word_list.words[guess], after)
