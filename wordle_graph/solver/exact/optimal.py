"""The strategy with the fewest total guesses, for one opener or over all of them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from math import inf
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
from wordle_graph.solver.exact.searcher import UNLIMITED, Searcher
from wordle_graph.solver.exact.state import IMPOSSIBLE
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position
from wordle_graph.solver.ties import best_first
from wordle_graph.solver.tree import MAX_DEPTH, Move, Strategy, verify

FAVOURITES = 64
"""How many openers are tried first, by their groups, to get a tight budget for all the rest."""
QUICK_BREADTHS = (1, 4, 16)
RETRY_STEPS = 2 * 10**8
RETRY_SECONDS = 3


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
        self.start, self.matrix, self.limit = start, matrix, limit
        scout = Searcher(matrix, limit)
        scout.focus(start.candidates, limit)
        self.openers = scout.promising() if len(start.candidates) > 1 else start.candidates
        scout.costs(self.openers[:0])  # Compiles now, before the clock starts.
        self.crew = Crew(matrix, limit, threads, time_limit, progress)
        self.complete = True
        self._trees: dict[int, Move] = {}
        self._retry_until = inf

    def best_tree(self) -> Move | None:
        totals = self.opener_totals()
        self.complete = not self.crew.stopped
        if not self.complete:
            totals = {opener: totals[opener] for opener in self._trees}
        if totals:
            openers, costs = np.array(list(totals.items())).T
            best = int(openers[best_first(self.start, openers, costs, 1)[0]])
            self.crew.allow(inf)
            return self._trees.get(best) or self.tree(best)
        for opener in [] if self.complete else self.openers.tolist():
            if (tree := self.tree(opener)) or time.monotonic() > self._retry_until:
                return tree
        return None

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
            record, before = int(costs.argmin()), lowest[0]
            totals.update(zip(openers[solved].tolist(), costs[solved].tolist(), strict=True))
            lowest[:] = sorted([*totals.values(), *[IMPOSSIBLE] * keep])[:keep]
            if costs[record] < before:
                # Now, while the cache is warm, so that stopping never loses the best so far.
                opener = int(openers[record])
                focused.remove(searcher)
                with suppress(_CutShortError):
                    self._trees[opener] = _plan_from(searcher, self.start, opener, self.limit, [])

        add_facts(self.matrix, self.crew)
        favourites, rest = self.openers[:FAVOURITES], self.openers[FAVOURITES:]
        # Neighbours in the matrix share letters, and so share groups in one thread's cache.
        rest = rest[np.argsort(self.matrix.place_of[rest])]
        runs = [rest[first : first + LANES] for first in range(0, len(rest), LANES)]
        self.crew.run("Trying openers", try_openers, [*favourites[:, None], *runs], self._cache(8))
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
        self.crew.run("Solving groups", solve, largest_first, self._cache(1))
        if hopeless:
            return None
        self.complete &= len(moves) == len(branches)
        for pattern in sorted(branches.keys() - moves.keys()):
            if not (move := self._quick_plan(branches[pattern], opener)):
                return None
            moves[pattern] = move
        return Move(self.start.word_list.words[opener], moves)

    def _quick_plan(self, position: Position, opener: int) -> Move | None:
        """Trying one guess at each turn takes little time. Wider tries share a short allowance."""
        for breadth in QUICK_BREADTHS:
            steps = UNLIMITED if breadth == 1 else RETRY_STEPS
            quick = Searcher(self.matrix, self.limit, breadth=breadth, steps=steps)
            with suppress(_NoStrategyError, _CutShortError):
                return _plan(quick, position, self.limit - 1, [opener], breadth)
            self._retry_until = min(self._retry_until, time.monotonic() + RETRY_SECONDS)
            if time.monotonic() > self._retry_until:
                break
        return None

    def _cache(self, times_the_matrix: int) -> int:
        """A cache far larger than the problem would cost more to touch than it saves."""
        return min(CACHE_BYTES, max(2**20, self.matrix.cells.size * times_the_matrix))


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
    return _plan_from(searcher, position, guess, left, played, breadth)


def _plan_from(
    searcher: Searcher,
    position: Position,
    guess: int,
    left: int,
    played: Sequence[int],
    breadth: int | None = None,
) -> Move:
    after: dict[str, Move] = {
        pattern: _plan(searcher, branch, left - 1, [*played, guess], breadth)
        for pattern, branch in position.branches(guess).items()
    }
    return Move(position.word_list.words[guess], after)
