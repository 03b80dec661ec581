"""Scoring second words against the groups of a first, for `solver/pairs.py`."""

from math import log2

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.exact.kernel.compiling import as_int, entry, inner
from wordle_graph.solver.exact.kernel.state import Numbers

MEAN_LEFT, ENTROPY, WORST_CASE, GROUPS = range(4)
BIT = 2**24


@entry
def score_seconds(
    codes: NDArray[np.unsignedinteger],
    words: NDArray[np.uint32],
    ends: Numbers,
    weights: Numbers,
    measure: int,
    limit: int,
    spreads: Numbers,
    tally: Numbers,
    scores: Numbers,
) -> None:
    """Each second word's score, or some number over `limit`. The first word's groups are the
    runs of `words` that stop at `ends`. `tally` is zeros: a size and a weight for each pattern.

    A score is what the words add, one by one, as they join others of their colours: never under 0.
    """
    for second in range(len(scores)):
        row, score, begin = codes[second], 0, 0
        for end in ends:
            seen = 0
            for word in words[begin:end]:
                size, mass, weight = tally[row[word], 0], tally[row[word], 1], weights[word]
                tally[row[word], 0], tally[row[word], 1] = size + 1, mass + weight
                if measure == MEAN_LEFT:
                    score += mass + weight * size
                elif measure == ENTROPY:
                    score += spread(mass + weight, spreads) - spread(mass, spreads)
                    score -= spread(weight, spreads)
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
        scores[second] = score


@inner
def spread(mass: int, spreads: Numbers) -> int:
    """m log m as a whole number, so that equal splits tie exactly. The small ones are looked up."""
    if mass < len(spreads):
        return as_int(spreads[np.uint64(mass)])
    return as_int(mass * log2(mass) * BIT)
