"""A guess beside the best one."""

from typing import NamedTuple

import numpy as np

from wordle_graph.progress import Notify, Progress
from wordle_graph.rules import Pattern
from wordle_graph.solver.costs import AT_RISK, SAFE
from wordle_graph.solver.day_openers import day_openers
from wordle_graph.solver.evaluator import Evaluator, inoffensive
from wordle_graph.solver.position import Position

BITS_PER_GUESS = 4
"""Roughly what a guess after the first is worth; used only where no search is possible."""


class Comparison(NamedTuple):
    best: int
    given_away: float
    exact: bool
    traps: frozenset[Pattern] = frozenset()
    """If the best is sure to win in time: the guess's patterns after which no play is."""


def compare(position: Position, guess: int, progress: Progress, notify: Notify) -> Comparison:
    evaluator = Evaluator(position, progress, notify)
    evaluation = day_openers(evaluator, 1, quick=False) or inoffensive(position, evaluator.best, 1)
    best = evaluation.costs[0]
    if guess == best.guess:
        return Comparison(guess, 0.0, evaluation.proven)
    mine = evaluator.cost(guess)
    if mine.total is None or best.total is None:
        bits = position.splits(np.array([best.guess, guess])).entropy
        excess = float(bits[0] - bits[1]) / BITS_PER_GUESS * position.total_weight
    else:
        excess = mine.total - best.total
    traps: frozenset[Pattern] = frozenset()
    if best.safety == SAFE and mine.safety == AT_RISK:
        # Safety comes first, so a risk gives something away even where it is quicker on average.
        excess, traps = max(1, excess), frozenset(evaluator.traps(guess))
    elif mine.safety == SAFE != best.safety:
        excess = 0  # The player may know a word that the solver may not suggest.
    exact = evaluation.proven and mine.exact
    return Comparison(best.guess, max(0, excess) / position.total_weight, exact, traps)
