"""Growing a whole strategy on several threads, and making do when the search is stopped."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import inf

import numpy as np

from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.solver.costs import least_costs
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.opener_search import (
    CACHE_TIMES_THE_MATRIX,
    OpenerSearch,
    add_letter_ceilings,
)
from wordle_graph.solver.exact.searcher import UNLIMITED, CutShortError, Searcher
from wordle_graph.solver.exact.threads import SearchThreads
from wordle_graph.solver.position import Position, best_first
from wordle_graph.strategy import Move

BREADTHS = (2, 8, 32, 128, 512)
"""A wrong turn is slow to refute, so a search for any strategy widens by steps."""

Choose = Callable[[Position], int | None]
"""Gives None if no guess wins in time."""


class NoStrategyError(Exception):
    pass


def grow(position: Position, choose: Choose, openers: Sequence[int] = ()) -> Move:
    """`openers` are played first, whatever their colours."""
    words = position.candidates
    if position.guesses_left < min(len(words), 2):
        raise NoStrategyError
    guess = openers[0] if openers else int(words[0]) if len(words) == 1 else choose(position)
    if guess is None:
        raise NoStrategyError
    branches = position.branches(guess).items() if openers or len(words) > 1 else ()
    after = {str(pattern): grow(branch, choose, openers[1:]) for pattern, branch in branches}
    return Move(position.word_list.words[guess], after)


def best_tree(searcher: Searcher, position: Position, openers: Sequence[int] = ()) -> Move:
    """The cache makes all but the first search nearly free."""
    return grow(position, partial(best_guess, searcher), openers)


def any_tree(searcher: Searcher, position: Position, steps: int = UNLIMITED) -> Move:
    """The first strategy found that fits the limit, within `steps` at each breadth."""
    if len(position.candidates) > position.guesses_left:
        for breadth in BREADTHS:
            with suppress(NoStrategyError, CutShortError):
                return grow(position, searcher.narrowed(breadth, steps).fitting_guess)
    searcher.allow(steps)
    return grow(position, searcher.fitting_guess)


def best_guess(searcher: Searcher, position: Position) -> int | None:
    if len(position.candidates) == 2:
        guesses, costs = position.candidates, -position.weights
    else:
        cost = searcher.cost(position)
        if cost == IMPOSSIBLE:
            return None
        guesses = searcher.promising(position, most=cost)
        costs, finished = searcher.costs(position, guesses, most=cost)
        if not finished:
            raise CutShortError
    return int(guesses[best_first(position, guesses, costs)[0]])


LAST_RESORT_STEPS = 10**9
GLANCE_STEPS = 500_000
OPENERS_WORTH_CEILINGS = 100

Plan = Callable[[Searcher, Position], Move]


class Proof:
    """`complete` stays true as long as nothing was left unsearched. `advised` plays the rest."""

    def __init__(
        self,
        start: Position,
        advised: Choose,
        threads: int,
        time_limit: float | None = None,
        progress: Progress = silent,
        notify: Notify = silent,
        given: Sequence[int] = (),
    ) -> None:
        self.start, self.complete, self._progress = start, True, progress
        self._advised = advised
        matrix = Matrix(start, threads, notify, given)
        self.threads = SearchThreads(matrix, threads, time_limit, progress)

    def trees(self, openers: Sequence[int] = (), first_found: bool = False) -> list[Move]:
        """The tree asked for, or none if there is none. A stopped search may offer two."""
        with suppress(NoStrategyError):
            if openers or first_found or self._is_trivial:
                return [self._tree(openers, any_tree if first_found else best_tree)]
            return list(self._best_trees())
        return []

    def best_totals(self, keep: int) -> dict[int, int]:
        """The exact totals of the best `keep` openers, their ties, and some that they beat."""
        if self._is_trivial:
            return self.totals(self.start.allowed().tolist())
        return self._unless_stopped(OpenerSearch(self.threads, keep).run().totals)

    def totals(self, openers: Sequence[int]) -> dict[int, int]:
        """The exact totals of those of the openers that have a strategy. They must be `given`."""
        asked = np.array(openers)
        least = least_costs(self.start, asked)
        settled = least.exact & least.safe
        totals = dict(zip(asked[settled].tolist(), least.totals[settled].tolist(), strict=True))

        def solve(searcher: Searcher, opener: int) -> None:
            [cost], _ = searcher.costs(self.start, np.array([opener]))
            if cost < IMPOSSIBLE:
                totals[opener] = int(cost)

        if len(openers) >= OPENERS_WORTH_CEILINGS:
            add_letter_ceilings(self.threads)
        self.threads.use_cache(min(len(openers), CACHE_TIMES_THE_MATRIX))
        self.threads.run("Solving openers", solve, asked[~least.exact].tolist())
        return self._unless_stopped(totals)

    @property
    def _is_trivial(self) -> bool:
        return min(len(self.start.candidates), self.start.guesses_left) < 2

    def _unless_stopped(self, totals: dict[int, int]) -> dict[int, int]:
        if self.threads.stopped:
            raise KeyboardInterrupt  # The threads took it as a wish for the best so far.
        return totals

    def _best_trees(self) -> Iterator[Move]:
        search = OpenerSearch(self.threads).run()
        self.complete = not self.threads.stopped
        self.threads.allow(inf)
        if search.totals:
            openers, costs = np.array(list(search.totals.items())).T
            best = int(openers[best_first(self.start, openers, costs)[0]])
            yield best_tree(search.found_by[best], self.start, [best])
        if not self.complete:
            with suppress(NoStrategyError, KeyboardInterrupt):
                yield self._make_do(self.start)

    def _tree(self, openers: Sequence[int], plan: Plan) -> Move:
        holder = Move("")
        gaps = {each: (move, key) for each, move, key in _open(holder, "", self.start, openers)}
        hopeless = []

        def glance(searcher: Searcher, position: Position) -> None:
            """One trap decides the matter, and is far quicker to find than a large group's cost."""
            searcher.allow(GLANCE_STEPS)
            with suppress(CutShortError):
                if searcher.fitting_guess(position) is None:
                    give_up(position)
            searcher.allow(UNLIMITED)

        def give_up(position: Position) -> None:
            hopeless.append(position)
            self.threads.allow(0)

        def fill(searcher: Searcher, position: Position) -> None:
            move, pattern = gaps[position]
            try:
                move.next[pattern] = plan(searcher, position)
            except NoStrategyError:
                give_up(position)

        crowded = [each for each in gaps if len(each.candidates) > each.guesses_left > 1]
        self.threads.run("Looking for traps", glance, crowded)
        self.threads.run("Solving groups", fill, _largest_first(gaps))
        if hopeless:
            raise NoStrategyError
        unsolved = [(each, move, key) for each, (move, key) in gaps.items() if key not in move.next]
        for done, (position, move, pattern) in enumerate(unsolved):
            self.complete = False
            self._progress("Finishing by quick play", done, len(unsolved))
            move.next[pattern] = self._make_do(position)
        return holder.next[""]

    def _make_do(self, position: Position) -> Move:
        """`solve`'s own play, or any strategy if that loses a word. Both count steps, not time."""
        with suppress(NoStrategyError):
            return grow(position, self._advised)
        try:
            return any_tree(Searcher(self.threads.matrix), position, LAST_RESORT_STEPS)
        except CutShortError:
            raise NoStrategyError from None


def _open(
    parent: Move, pattern: str, position: Position, openers: Sequence[int]
) -> Iterator[tuple[Position, Move, str]]:
    """Hang the fixed openers below `parent`, and yield each position after them with its place."""
    if position.guesses_left < 1:
        raise NoStrategyError
    if not openers:
        yield position, parent, pattern
        return
    move = parent.next[pattern] = Move(position.word_list.words[openers[0]])
    for colours, branch in position.branches(openers[0]).items():
        yield from _open(move, str(colours), branch, openers[1:])


def _largest_first(positions: Iterable[Position]) -> list[Position]:
    return sorted(positions, key=lambda position: -len(position.candidates))
