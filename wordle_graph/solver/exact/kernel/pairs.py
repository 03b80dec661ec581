"""Scoring second words against the groups of a first, for `solver/pairs.py`."""

from math import log2

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.exact.kernel.compiling import as_int, inner
from wordle_graph.solver.exact.kernel.state import BIT, ENTROPY, MEAN_LEFT, WORST_CASE, Numbers


@inner
def score_seconds(
    codes: NDArray[np.unsignedinteger],
    seconds: Numbers,
    words: NDArray[np.uint32],
    ends: Numbers,
    weights: Numbers,
    measure: int,
    limit: int,
    spreads: Numbers,
    tally: Numbers,
    scores: Numbers,
) -> int:
    """Each second word's score, or some number over `limit`. The first word's groups are the
    runs of `words` that stop at `ends`. `tally` is zeros: a size and a weight for each pattern.

    A score is what the words add, one by one, as they join others of their colours: never under 0.
    """
    for index, second in enumerate(seconds):
        row, score, begin = codes[second], 0, 0
        for end in ends:
            seen = 0
            for word in words[begin:end]:
                size, mass, weight = tally[row[word], 0], tally[row[word], 1], weights[word]
                tally[row[word], 0], tally[row[word], 1] = size + 1, mass + weight
                if measure == MEAN_LEFT:
                    score += mass + weight * size
                elif measure == ENTROPY:
                    score += added_spread(mass, weight, spreads)
                else:
                    score = max(score, size) if measure == WORST_CASE else score + (size > 0)
                seen += 1
                if score > limit:
                    break
            for word in words[begin : begin + seen]:
                tally[row[word], 0] = tally[row[word], 1] = 0
            begin = end
            if score > limit:
                break
        scores[index] = score
    return 0


@inner
def added_spread(mass: int, weight: int, spreads: Numbers) -> int:
    """What joining two masses adds to the sum of m log m."""
    if mass + weight < len(spreads):
        joined = spreads[np.uint64(mass + weight)] - spreads[np.uint64(mass)]
        return as_int(joined - spreads[np.uint64(weight)])
    return _spread(mass + weight) - _spread(mass) - _spread(weight)


@inner
def _spread(mass: int) -> int:
    """A whole number, so that equal splits tie exactly."""
    return as_int(mass * log2(max(mass, 1)) * BIT)
