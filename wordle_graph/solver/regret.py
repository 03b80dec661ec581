"""How much worse one guess is than the best."""

from typing import NamedTuple

import numpy as np

from wordle_graph.progress import Notify, silent
from wordle_graph.solver.choices import MAX_SEARCH_CELLS, NO_LIMIT, choose
from wordle_graph.solver.measures import split_measures
from wordle_graph.solver.position import Position

BITS_PER_GUESS = 4
"""Roughly what a guess after the first is worth; used only where no search is possible."""


class Regret(NamedTuple):
    best: int
    given_away: float
    exact: bool
    risky: bool = False
    """Whether the guess gave up a certain win."""


def regret(position: Position, guess: int, notify: Notify = silent) -> Regret:
    """In expected guesses. With one or two guesses left, a loss counts as two guesses more."""
    choices = choose(position, notify=notify)
    best, size = choices.best[0], len(position.candidates)
    if guess == best.guess:
        return Regret(guess, 0.0, choices.proven)
    pair = np.array([best.guess, guess])
    split = split_measures(position.scorer, pair, position.candidates)
    could_win = position.are_candidates(pair)
    if position.left in (1, 2):
        totals = -2 * could_win if position.left == 1 else -2 * split.groups - could_win
        safe = could_win[1] if position.left == 1 else split.groups[1] == size
        lost = max(0, int(totals[1] - totals[0]))
        return Regret(best.guess, lost / size, True, not (safe or choices.at_risk))

    total, exact, risky = None, True, False
    if split.worst_case[1] <= 2:
        total = 3 * size - int(split.groups[1] + could_win[1])
    elif best.total and len(position.word_list) * size <= MAX_SEARCH_CELLS:
        limit = NO_LIMIT if choices.at_risk or position.left <= 0 else position.left
        total, exact, risky = _searched(position, guess, limit, notify)
    if total is None or best.total is None:
        bits = max(0.0, float(split.entropy[0] - split.entropy[1]))
        return Regret(best.guess, bits / BITS_PER_GUESS, False)
    if total < best.total and not choices.proven:
        return Regret(guess, 0.0, False)
    return Regret(
        best.guess, max(int(risky), total - best.total) / size, exact and choices.proven, risky
    )


def _searched(
    position: Position, guess: int, left: int, notify: Notify
) -> tuple[int | None, bool, bool]:
    """The guess's total, whether that is exact, and whether it can't keep to the limit."""
    from wordle_graph.solver.exact.compiling import announcing
    from wordle_graph.solver.exact.costing import Costing
    from wordle_graph.solver.exact.state import IMPOSSIBLE

    with announcing(notify):
        costing = Costing(position, also=[guess])
        total, finished = costing.of(guess, left)
    if total < IMPOSSIBLE:
        return total, finished, False
    total, _ = costing.of(guess, NO_LIMIT)
    return total if total < IMPOSSIBLE else None, False, finished
