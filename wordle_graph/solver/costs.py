"""What guesses cost, and the costs that need no search: invariants 2 to 4 of the plain search."""

from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_graph.progress import Progress, silent
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import FEW_WORDS, Position, best_first
from wordle_graph.solver.splits import Scores

Safety = Literal["safe", "at risk", "not known"]
"""Whether best play is sure to win in the guesses left."""
SAFE: Final = "safe"
AT_RISK: Final = "at risk"
NOT_KNOWN: Final = "not known"
USUAL_LOSS = 2
"""Where no win is sure, advice counts a lost game as this many guesses more than the limit."""


class Cost(NamedTuple):
    guess: int
    total: int | None = None
    """The guesses still to come, this one included, times the weight, over the candidates.

    Unless the guess is safe, a lost game counts as the limit plus the price of a loss.
    """
    exact: bool = False
    """False if the total is that of real play, which the best might beat."""
    safety: Safety = NOT_KNOWN


class Evaluation(NamedTuple):
    costs: list[Cost]
    """Best first."""
    proven: bool
    """Whether no guess can beat the first."""
    safety: Safety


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


def least_costs(
    position: Position, guesses: Indexes, loss: int = USUAL_LOSS, progress: Progress = silent
) -> LeastCosts:
    weight, own = position.total_weight, position.own_weights(guesses)
    always = np.ones(len(guesses), bool)
    if position.horizon == 1:
        return LeastCosts(guesses, weight + loss * (weight - own), always, own == weight, own > 0)
    splits = position.splits(guesses, progress=progress)
    useful = (splits.groups > 1) | (own > 0)
    if position.horizon == 2:
        totals = 2 * weight - own + loss * splits.excess
        return LeastCosts(guesses, totals, always, splits.excess == 0, useful)
    pairs_only = splits.worst_case <= 2
    return LeastCosts(guesses, 2 * weight - own + splits.excess, pairs_only, always, useful)


def without_search(
    position: Position, top: int, loss: int = USUAL_LOSS, progress: Progress = silent
) -> Evaluation | None:
    """The `top` guesses, if every guess that could be among them has an exact least cost."""
    size, weight = len(position.candidates), position.total_weight
    if position.horizon > 2 and size > FEW_WORDS:
        return None
    for only_candidates in (True, False):
        guesses = position.candidates if only_candidates else position.allowed()
        least = least_costs(position, guesses, loss, progress)
        obscure = position.obscure(guesses)
        offered = least.useful & ~obscure
        if not only_candidates and not least.safe[offered].any():
            offered |= obscure & least.safe
        useful = np.flatnonzero(offered)
        penalty = (3 + loss) * weight  # No total reaches it, so safe guesses come first.
        ranks = np.where(least.safe, least.totals, least.totals + penalty)[useful]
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
