"""Choosing among guesses that are equally good for the candidates."""

import numpy as np

from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position
from wordle_graph.solver.splits import Scores, squared_sizes


def best_first(position: Position, guesses: Indexes, costs: Scores, top: int = 1) -> Indexes:
    """Where in `guesses` the `top` cheapest are.

    Ties go to familiar words. Then to the guess that best separates the lower layers, in case the
    answer is among them: the one that leaves the fewest pairs with such a word in them, a layer
    at a time. Then to candidates, then alphabetically.
    """
    cut = np.partition(costs, top - 1)[top - 1] if top < len(costs) else costs.max(initial=0)
    close = np.flatnonzero(costs <= cut)
    if len(close) <= 1:
        return close
    tied, words = guesses[close], position.candidates
    keys = [costs[close], position.oddity(tied)]
    if lower_layers := position.lower_layers:
        among_candidates = squared_sizes(position.scorer, tied, words)
        for layer in lower_layers:
            words = np.concatenate([words, layer])
            keys.append(squared_sizes(position.scorer, tied, words) - among_candidates)
    keys += [~position.are_candidates(tied), tied]
    return close[np.lexsort(keys[::-1])[:top]]
