"""Costs that need no search, by invariants 2 to 4 of the plain search, for many guesses at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_graph.progress import Progress, silent
from wordle_graph.solver import LOSS
from wordle_graph.solver.costs import AT_RISK, SAFE, Cost, Evaluation, Safety
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position
from wordle_graph.solver.splits import Scores
from wordle_graph.solver.tie_break import best_first

FEW_WORDS = 24
"""With more, the best guesses hardly ever leave only pairs, so it is not worth looking."""


class LeastCosts(NamedTuple):
    guesses: Indexes
    totals: Scores
    exact: NDArray[np.bool]
    safe: NDArray[np.bool]
    """This holds only where the total is exact."""
    useful: NDArray[np.bool]

    def cost(self, index: int) -> Cost:
        safety: Safety = SAFE if self.safe[index] else AT_RISK
        return Cost(int(self.guesses[index]), int(self.totals[index]), True, safety)


def least_costs(position: Position, guesses: Indexes, progress: Progress = silent) -> LeastCosts:
    weight, own = position.total_weight, position.own_weights(guesses)
    always = np.ones(len(guesses), bool)
    if position.horizon == 1:
        return LeastCosts(guesses, weight + LOSS * (weight - own), always, own == weight, own > 0)
    splits = position.splits(guesses, progress=progress)
    useful = (splits.groups > 1) | (own > 0)
    if position.horizon == 2:
        totals = 2 * weight - own + LOSS * splits.excess
        return LeastCosts(guesses, totals, always, splits.excess == 0, useful)
    pairs_only = splits.worst_case <= 2
    return LeastCosts(guesses, 2 * weight - own + splits.excess, pairs_only, always, useful)


def without_search(position: Position, top: int, progress: Progress = silent) -> Evaluation | None:
    """The `top` guesses, if every guess that could be among them has an exact least cost."""
    size, weight = len(position.candidates), position.total_weight
    if position.horizon > 2 and size > FEW_WORDS:
        return None
    for only_candidates in (True, False):
        guesses = position.candidates if only_candidates else position.allowed()
        least = least_costs(position, guesses, progress)
        useful = np.flatnonzero(least.useful)
        # No total reaches this penalty, so safe guesses come first.
        ranks = (least.totals + ~least.safe * (3 + LOSS) * weight)[useful]
        cut = np.sort(ranks)[:top][-1]
        others_might_match = only_candidates and (len(ranks) < top or cut >= 2 * weight)
        if others_might_match and position.horizon > 1 and size > 1:
            continue
        if not least.exact[useful][ranks <= cut].all():
            continue
        best = useful[best_first(position, guesses[useful], ranks, top)]
        costs = list(map(least.cost, best.tolist()))
        return Evaluation(costs, True, costs[0].safety)
    return None
