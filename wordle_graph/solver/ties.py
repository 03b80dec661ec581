"""Choosing among guesses that are equally good for the candidates."""

import numpy as np

from wordle_graph.solver.measures import Scores, squared_sizes
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position


def best_first(position: Position, guesses: Indexes, costs: Scores, top: int) -> Indexes:
    """Where in `guesses` the `top` cheapest are.

    Ties go to the guess that best separates the lower tiers, in case the answer is among them:
    the one that leaves the fewest pairs with a lower-tier word in them, a tier at a time. Then to
    candidates, then alphabetically.
    """
    cut = np.partition(costs, top - 1)[top - 1] if top < len(costs) else costs.max()
    close = np.flatnonzero(costs <= cut)
    if len(close) == 1:
        return close
    tied, words = guesses[close], position.candidates
    keys = [costs[close]]
    if position.lower_tiers:
        among_candidates = squared_sizes(position.scorer, tied, words)
        for tier in position.lower_tiers:
            words = np.concatenate([words, tier])
            keys.append(squared_sizes(position.scorer, tied, words) - among_candidates)
    keys += [~position.are_candidates(tied), tied]
    return close[np.lexsort(keys[::-1])[:top]]
