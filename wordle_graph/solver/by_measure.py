"""Ranking the guesses at a position by one measure, which looks only one move ahead."""

import numpy as np

from wordle_graph.progress import Progress, silent
from wordle_graph.solver.closed_forms import FEW_WORDS
from wordle_graph.solver.measures import Measure
from wordle_graph.solver.position import Position


def ranked_by(
    position: Position,
    measure: Measure,
    top: int,
    position_weight: float = 1,
    progress: Progress = silent,
) -> list[int]:
    """The `top` useful guesses. Ties go to familiar words, then to likelier candidates."""
    guesses, size = position.candidates, len(position.candidates)
    if not measure.candidates_only and position.guesses_left != 1 and size > 1:
        # A candidate that separates all the words is best by every measure of groups.
        perfect = top == 1 and size <= FEW_WORDS and position.splits(guesses).groups == size
        if not np.any(perfect & (position.oddity(guesses) == 0)):
            guesses = position.allowed()
    splits = position.splits(guesses, position_weight, progress)
    keys = (-position.own_weights(guesses), position.oddity(guesses), measure.badness(splits))
    order = np.lexsort(keys)
    if len(guesses) > size:
        order = order[splits.groups[order] > 1]
    return list(guesses[order[:top]].tolist())
