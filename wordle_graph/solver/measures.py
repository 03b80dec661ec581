"""The six measures of a guess against a set of words."""

from functools import cache
from math import log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import cores, map_in_threads
from wordle_graph.progress import Progress, silent
from wordle_graph.solver.patterns import Codes, Indexes, Scorer, in_blocks

MAX_CELLS = 3 * 10**10
MAX_POSITION_WEIGHT = 10
CELLS_IN_CACHE = 2**17
LOG_UNIT = 2**36

Scores = NDArray[Any]


class Split(NamedTuple):
    """How each guess divides the words into groups by pattern."""

    mean_left: Scores
    entropy: Scores
    worst_case: Scores
    groups: Scores


def split_measures(
    scorer: Scorer,
    guesses: Indexes,
    words: Indexes,
    jobs: int | None = 1,
    progress: Progress = silent,
) -> Split:
    """Sums are taken in integers, so that equal splits tie exactly on every machine."""
    count = len(words)
    if len(guesses) * count > MAX_CELLS:
        raise WordleGraphError(
            f"{len(guesses):,} guesses against {count:,} words make {len(guesses) * count:,} "
            f"patterns, over the limit of {MAX_CELLS:,}; give fewer --answers"
        )
    codes_of, logs = scorer.against(words), _logarithms(1 << count.bit_length())

    def sums(codes: Codes) -> Scores:
        sizes, starts = _group_sizes(codes, 3**scorer.length)
        squares, weighted = np.add.reduceat([sizes, logs.take(sizes)] * sizes, starts, axis=1)
        largest = np.maximum.reduceat(sizes, starts)
        return np.array([squares, weighted, largest, np.diff(starts, append=len(sizes))])

    def measure(block: Indexes) -> Scores:
        codes, step = codes_of(block), max(1, CELLS_IN_CACHE // count)
        return np.hstack(
            [sums(codes[first : first + step]) for first in range(0, len(codes), step)]
        )

    blocks, results = in_blocks(guesses, words), []
    for result in map_in_threads(measure, blocks, cores(jobs)):
        results.append(result)
        progress("Ranking", len(results), len(blocks))
    squares, weighted, largest, groups = np.hstack(results)
    entropy = (count * logs[count] - weighted) / (count * LOG_UNIT)
    return Split(squares / count, entropy, largest, groups)


def squared_sizes(scorer: Scorer, guesses: Indexes, words: Indexes) -> Scores:
    """For each guess, the sum over the words of how many share their pattern."""
    parts = (
        _group_sizes(scorer.codes(block, words), 3**scorer.length)
        for block in in_blocks(guesses, words)
    )
    return np.concatenate([np.add.reduceat(sizes * sizes, starts) for sizes, starts in parts])


def letter_scores(scorer: Scorer, guesses: Indexes, words: Indexes, weight: float = 0) -> Scores:
    """Over a guess's distinct letters: its count in the words, times its count there ** weight."""
    if not 0 <= weight <= MAX_POSITION_WEIGHT:
        raise WordleGraphError(f"the position weight must be from 0 to {MAX_POSITION_WEIGHT}")
    alphabet = int(scorer.letters.max()) + 1
    placed = np.array([np.bincount(row, minlength=alphabet) for row in scorer.letters[:, words]])
    worth = placed.sum(axis=0) * placed.astype(float) ** weight
    terms = np.take_along_axis(worth, scorer.letters[:, guesses], axis=1)
    # Sorted, so that the same terms in another order round the same way.
    scores: Scores = np.sort(terms * (scorer.copies[:, guesses] == 0), axis=0).sum(axis=0)
    return scores


def badness(measure: str, scores: Scores) -> Scores:
    """Scores turned so that the lowest is best."""
    return scores if measure in ("mean-left", "worst-case") else -scores


def _group_sizes(codes: Codes, patterns: int) -> tuple[Indexes, Indexes]:
    """The sizes of all rows' groups in one run, and where each row's begin."""
    rows, count = codes.shape
    row_starts = np.arange(rows)
    if patterns <= 2 * count:
        row_starts *= patterns
        sizes = np.bincount((codes + row_starts[:, None]).ravel())
        filled = np.flatnonzero(sizes > 0)
        return sizes.take(filled), np.searchsorted(filled, row_starts)
    ordered = codes.astype(np.uint32)
    ordered.sort(axis=1)
    begins = np.ones(ordered.size + 1, bool)
    np.not_equal(ordered.ravel()[1:], ordered.ravel()[:-1], out=begins[1:-1])
    begins[::count] = True
    firsts = np.flatnonzero(begins)
    return firsts[1:] - firsts[:-1], np.searchsorted(firsts, row_starts * count)


@cache
def _logarithms(size: int) -> NDArray[np.int64]:
    """log2 in fixed point, summed over prime factors so that log ab = log a + log b exactly."""
    logs = np.zeros(size, np.int64)
    for prime in range(2, size):
        if not logs[prime]:
            power = prime
            while power < size:
                logs[power::power] += round(log2(prime) * LOG_UNIT)
                power *= prime
    return logs
