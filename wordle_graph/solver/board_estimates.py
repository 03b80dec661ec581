"""Estimates of a guess's waste on several boards, where there are too many words to search."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position
from wordle_graph.solver.splits import Scores

SHORTLIST = 60
"""The guesses whose confusion is worked out, among those that the quicker figures favour."""
MOST_WORDS_FOR_CONFUSION = 400
SAMPLED_GUESSES = 200
EMPTY_GUESS = -1
"""Stands for a guess that solves no board and tells nothing."""
# The waste to come is estimated as a sum. Its weights were tuned by play on `nyt`.
PER_STUCK = 0.4
"""For the chance that the next guess, too, solves no board."""
PER_BIT = 0.08
"""For each bit of the words left on each board, where confusion is counted apart."""
PER_BIT_ALONE = 0.4
"""For each such bit, where confusion is not counted."""
FREE_GUESSES, FREE_GUESSES_PER_BOARD = 0.3, 0.6
"""How many guesses, in effect, are played for other boards before a board has to be tried."""


def by_estimate(
    positions: Sequence[Position], guesses: Indexes
) -> tuple[Indexes, dict[int, float]]:
    """The guesses that tell something, best first, and the score that ranks the leading ones."""
    waste, bits_left, could_solve = _waste_and_bits(positions, guesses)
    bits_now = sum(np.log2(len(each.candidates)) for each in positions)
    useful = np.flatnonzero(could_solve | (bits_left < bits_now - 1e-9))
    oddity = positions[0].oddity(guesses)

    def in_order(chosen: Indexes, estimates: Scores) -> tuple[Indexes, Scores]:
        order = np.lexsort((oddity[chosen], estimates.round(9)))
        return chosen[order], estimates[order]

    order, scores = in_order(useful, (waste + PER_BIT_ALONE * bits_left)[useful])
    if _counts_confusion(positions):
        best = order[:SHORTLIST]
        order[:SHORTLIST], scores = in_order(best, _with_confusion(positions, guesses[best]))
    return guesses[order], dict(zip(guesses[order].tolist(), scores.tolist(), strict=False))


def extra_waste(positions: Sequence[Position], guess: int, best: int) -> float:
    """About how many more guesses the game takes after `guess` than after `best`.

    Scores only rank. They become guesses here, since a guess that tells nothing costs exactly one.
    """
    guesses = np.array([guess, best, EMPTY_GUESS])
    if _counts_confusion(positions):
        mine, least, most = _with_confusion(positions, guesses)
    else:
        waste, bits_left, _ = _waste_and_bits(positions, guesses)
        mine, least, most = waste + PER_BIT_ALONE * bits_left
    return round(float(np.clip((mine - least) / (most - least), 0, 1)), 6)


def _counts_confusion(positions: Sequence[Position]) -> bool:
    return max(len(each.candidates) for each in positions) <= MOST_WORDS_FOR_CONFUSION


def _with_confusion(positions: Sequence[Position], guesses: Indexes) -> Scores:
    waste, bits_left, _ = _waste_and_bits(positions, guesses)
    confusion = sum(_confusion(each, guesses, len(positions) - 1) for each in positions)
    return waste + PER_BIT * bits_left + confusion


def _waste_and_bits(
    positions: Sequence[Position], guesses: Indexes
) -> tuple[Scores, Scores, NDArray[np.bool]]:
    """The waste of a guess and the next, the bits that it leaves, and whether it may solve."""
    figures = [_figures(each)[:, guesses] for each in positions]
    solves, bits, stuck = np.array(figures).transpose(1, 0, 2)
    stuck = stuck.prod(axis=0) - solves.prod(axis=0)
    return 1 - solves.sum(axis=0) + PER_STUCK * stuck, bits.sum(axis=0), solves.any(axis=0)


@lru_cache(maxsize=256)
def _figures(position: Position) -> Scores:
    """For one board: the chance of solving it, the bits left, and the chance of a miss next."""
    guesses = np.arange(len(position.word_list))
    splits, size = position.splits(guesses), len(position.candidates)
    solves = position.are_candidates(guesses)
    of_words = [solves / size, np.log2(size) - splits.entropy, 1 - (splits.groups - solves) / size]
    of_the_empty_guess = [0, np.log2(size), 1 - 1 / size]
    return np.column_stack([np.array(of_words), of_the_empty_guess])


def _confusion(position: Position, guesses: Indexes, other_boards: int) -> Scores:
    """The chance of a miss on this board, once the guess and the others' words have been played.

    Those words tell most pairs apart for free, but hardly MATCH from WATCH.
    """
    scorer, words, answers = position.scorer, position.candidates, position.word_list.answers
    sample = scorer.indexes(answers[:: -(-len(answers) // SAMPLED_GUESSES)])

    def alike(tried: Indexes) -> Scores:
        codes = scorer.codes(tried, words)
        codes[tried == EMPTY_GUESS] = 0
        return np.equal(codes[:, :, None], codes[:, None, :])

    free_guesses = FREE_GUESSES + FREE_GUESSES_PER_BOARD * other_boards
    still_alike = alike(sample).mean(axis=0, dtype=np.float32) ** free_guesses
    rivals = np.einsum("gij,ij->gi", alike(guesses), still_alike) - 1
    misses: Scores = (rivals / (1 + rivals)).mean(axis=1)
    return misses
