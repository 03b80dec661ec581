"""How each of many guesses splits a set of words."""

from functools import cache, cached_property
from math import log2
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import cores, map_in_threads
from wordle_graph.progress import Progress, silent
from wordle_graph.solver.patterns import Codes, Indexes, Scorer, Weights, in_blocks

MAX_CELLS = 3 * 10**10
MAX_POSITION_WEIGHT = 10
CELLS_IN_CACHE = 2**17
LOG_UNIT = 2**36

Scores = NDArray[Any]


class Splits:
    """Each property has a figure for each guess, and is worked out when it is first asked for.

    Sums are taken in integers, so that equal splits tie exactly on every machine.
    """

    def __init__(
        self,
        scorer: Scorer,
        guesses: Indexes,
        words: Indexes,
        weights: Weights | None = None,
        *,
        position_weight: float = 1,
        jobs: int | None = 1,
        progress: Progress = silent,
    ) -> None:
        if not 0 <= position_weight <= MAX_POSITION_WEIGHT:
            raise WordleGraphError(f"the position weight must be from 0 to {MAX_POSITION_WEIGHT}")
        weights = np.ones(len(words), np.int64) if weights is None else weights
        by_weight = np.argsort(-weights, kind="stable")
        self._words, self._weights = words[by_weight], weights[by_weight]
        self._total = int(weights.sum())
        self._scorer, self._guesses, self._position_weight = scorer, guesses, position_weight
        self._jobs, self._progress = jobs, progress

    @property
    def mean_left(self) -> Scores:
        """The expected number of words in the answer's group."""
        return self._sums[0] / self._total

    @property
    def entropy(self) -> Scores:
        return self._sums[1] / (LOG_UNIT * len(self._words))

    @property
    def worst_case(self) -> Scores:
        return self._sums[2]

    @property
    def groups(self) -> Scores:
        return self._sums[3]

    @property
    def excess(self) -> Scores:
        """The weight of the words that are not the heaviest of their group."""
        return self._sums[4]

    @cached_property
    def frequency(self) -> Scores:
        return self._letter_scores(0).astype(np.int64)

    @cached_property
    def positional(self) -> Scores:
        return self._letter_scores(self._position_weight)

    @cached_property
    def _sums(self) -> list[Scores]:
        guesses, count = self._guesses, len(self._words)
        if len(guesses) * count > MAX_CELLS:
            raise WordleGraphError(
                f"{len(guesses):,} guesses against {count:,} words make {len(guesses) * count:,} "
                f"patterns, over the limit of {MAX_CELLS:,}; give fewer `answers=`"
            )
        codes_of, step = self._scorer.against(self._words), max(1, CELLS_IN_CACHE // count)
        sums = self._even_sums if self._weights[0] == self._weights[-1] else self._weighted_sums

        def measure(block: Indexes) -> Scores:
            codes = codes_of(block)
            return np.hstack([sums(codes[row : row + step]) for row in range(0, len(codes), step)])

        blocks, results = in_blocks(guesses, self._words), []
        for result in map_in_threads(measure, blocks, cores(self._jobs)):
            results.append(result)
            self._progress("Ranking", len(results), len(blocks))
        return list(np.hstack(results))

    def _even_sums(self, codes: Codes) -> Scores:
        count, weight = len(self._words), self._weights[0]
        logs = _logarithms(1 << count.bit_length())
        sizes, starts = _group_sizes(codes, 3**self._scorer.length)
        squares, spent = np.add.reduceat([sizes, logs.take(sizes)] * sizes, starts, axis=1)
        largest, groups = np.maximum.reduceat(sizes, starts), np.diff(starts, append=len(sizes))
        bits = count * logs[count] - spent
        return np.array([weight * squares, bits, largest, groups, weight * (count - groups)])

    def _weighted_sums(self, codes: Codes) -> Scores:
        rows, count = codes.shape
        shift = count.bit_length()
        kind = np.promote_types(np.uint32, np.min_scalar_type(3**self._scorer.length << shift))
        ordered = np.sort(codes.astype(kind) << shift | np.arange(count, dtype=kind), axis=1)
        firsts = _first_of_each_group(ordered >> shift)
        starts = np.searchsorted(firsts, np.arange(rows) * count)
        weights = self._weights.take(ordered.ravel() & (1 << shift) - 1)
        sizes, masses = np.diff(firsts), np.add.reduceat(weights, firsts[:-1])
        shares = masses / self._total
        bits = np.rint(-shares * np.log2(shares) * LOG_UNIT * count).astype(np.int64)
        terms = [masses * sizes, bits, weights.take(firsts[:-1])]
        spread, bits, heaviest = np.add.reduceat(terms, starts, axis=1)
        largest, groups = np.maximum.reduceat(sizes, starts), np.diff(starts, append=len(sizes))
        return np.array([spread, bits, largest, groups, self._total - heaviest])

    def _letter_scores(self, power: float) -> Scores:
        """Over a guess's distinct letters: its weight in the words, times that there ** power."""
        letters, copies = self._scorer.letters, self._scorer.copies
        alphabet = int(letters.max()) + 1
        placed = np.array(
            [np.bincount(row, self._weights, alphabet) for row in letters[:, self._words]]
        )
        worth = placed.sum(axis=0) * placed**power
        terms = np.take_along_axis(worth, letters[:, self._guesses], axis=1)
        # Sorted, so that the same terms in another order round the same way.
        scores: Scores = np.sort(terms * (copies[:, self._guesses] == 0), axis=0).sum(axis=0)
        return scores


def squared_sizes(scorer: Scorer, guesses: Indexes, words: Indexes) -> Scores:
    """For each guess, the sum over the words of how many share their pattern."""
    parts = (
        _group_sizes(scorer.codes(block, words), 3**scorer.length)
        for block in in_blocks(guesses, words)
    )
    return np.concatenate([np.add.reduceat(sizes * sizes, starts) for sizes, starts in parts])


def _group_sizes(codes: Codes, patterns: int) -> tuple[Indexes, Indexes]:
    """The sizes of all rows' groups in one run, and where each row's begin."""
    rows, count = codes.shape
    row_starts = np.arange(rows)
    if patterns <= 2 * count:
        row_starts *= patterns
        sizes = np.bincount((codes + row_starts[:, None]).ravel())
        filled = np.flatnonzero(sizes > 0)
        return sizes.take(filled), np.searchsorted(filled, row_starts)
    firsts = _first_of_each_group(np.sort(codes.astype(np.uint32), axis=1))
    return np.diff(firsts), np.searchsorted(firsts, row_starts * count)


def _first_of_each_group(ordered: Codes) -> Indexes:
    """Where each run of equal codes begins in the sorted rows laid end to end, and then the end."""
    begins = np.ones(ordered.size + 1, bool)
    np.not_equal(ordered.ravel()[1:], ordered.ravel()[:-1], out=begins[1:-1])
    begins[:: ordered.shape[1]] = True
    return np.flatnonzero(begins)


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
