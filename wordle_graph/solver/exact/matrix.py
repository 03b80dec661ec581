"""Laying out the patterns of a position's guesses and candidates for the compiled search."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import map_in_threads
from wordle_graph.progress import Notify, silent
from wordle_graph.solver.exact.kernel.state import LANES, MANY, Bytes, Members, Numbers
from wordle_graph.solver.exact.machine_code import Entry
from wordle_graph.solver.patterns import Indexes, Scorer, in_blocks
from wordle_graph.solver.position import Position

MAX_CELLS = 768 * 2**20
"""This also keeps the answers, which are among the guesses, within 16 bits."""
SORTING_LETTERS = 30


class Matrix:
    """`guesses` and `answers` are numbers of the list's words, in the kernel's order.

    The words `given` can be costed even if they may not be suggested.
    """

    def __init__(
        self,
        position: Position,
        threads: int = 1,
        notify: Notify = silent,
        given: Sequence[int] = (),
    ) -> None:
        self.position, self.scorer, self.notify = position, position.scorer, notify
        by_weight = np.argsort(-position.weights, kind="stable")
        self.answers, self.weights = position.candidates[by_weight], position.weights[by_weight]
        self.answer_of = _inverse(self.answers, len(position.word_list))
        is_column = np.zeros(len(position.word_list), bool)
        is_column[position.allowed()] = is_column[list(given)] = True
        guesses = _alike_together(self.scorer, np.flatnonzero(is_column), self.answers)
        is_probe = position.are_probes(guesses)
        self.guesses = np.concatenate([guesses[is_probe], guesses[~is_probe]])
        self.probes = int(is_probe.sum())
        self.column_of = _inverse(self.guesses, len(position.word_list))
        self.width = -(-len(guesses) // LANES) * LANES

        mode, none = position.rules.mode, np.zeros((self.width, 0), np.int64)
        self.meets = self._meets() if mode == "hard" else none
        letters = self.scorer.letters[:, self.guesses].T
        self.letters = np.ascontiguousarray(letters, np.int64) if mode == "ultra" else none
        demands = int(self.meets.max(initial=-1)) + 1
        if (size := self.width * (len(self.answers) + demands // 2)) > MAX_CELLS:
            raise WordleGraphError(
                f"an exact search of {len(guesses):,} guesses and {len(self.answers):,} answers "
                f"needs {size:,} patterns; the limit is {MAX_CELLS:,}. Give fewer `answers=`"
            )
        self.ceilings = np.zeros((demands, self.width), np.uint8)
        self.ceilings[self.meets, np.arange(len(self.meets))[:, None]] = MANY
        self.facts = np.zeros((len(self.answers), 0), np.uint8)
        self.most_groups = np.zeros(0, np.uint8)
        self.families = _families(self.scorer, self.answers)

        self.cells = aligned(self.width * len(self.answers))
        can_overflow = 3**self.scorer.length > MANY
        self.overflow = np.zeros(self.cells.size if can_overflow else 0, np.uint16)
        self.counts = np.zeros(self.width, np.uint8)
        self._codes_of = self.scorer.against(self.answers)
        self._pack = Entry("cells.pack", notify=notify)
        list(map_in_threads(self._fill, in_blocks(self.guesses, self.answers), threads))

    def add_facts(self, facts: NDArray[np.bool], ceilings: Bytes) -> None:
        """Give sets whose answers are all in row i of `facts` the ceilings in row i."""
        order = np.lexsort((facts.sum(axis=1), ceilings.max(axis=1)))
        bits, ceilings = np.packbits(facts[order].T, axis=1, bitorder="little"), ceilings[order]
        self.facts = np.ascontiguousarray(np.pad(bits, ((0, 0), (0, -bits.shape[1] % LANES))))
        self.most_groups = ceilings.max(axis=1)
        rows = aligned(ceilings.size + self.ceilings.size).reshape(-1, self.width)
        self.ceilings = np.concatenate([ceilings, self.ceilings], out=rows)
        self.meets = self.meets + len(ceilings)

    def _fill(self, guesses: Indexes) -> None:
        codes, first = self._codes_of(guesses), self.column_of[guesses[0]]
        tables = np.zeros((3, 3**self.scorer.length), np.uint32)
        for row in range(0, len(codes), LANES):
            at = (first + row) * len(self.answers)
            block = codes[row : row + LANES].astype(np.uint32)
            self._pack(
                block, self.cells[at:], self.overflow[at:], self.counts[first + row :], tables
            )

    def _meets(self) -> Numbers:
        length = self.scorer.length
        letters = self.scorer.letters[:, self.guesses].T.astype(np.int64) * 2 * length
        tiles = letters + np.arange(length)
        copies = letters + length + self.scorer.copies[:, self.guesses].T
        numbers = np.unique(np.hstack([tiles, copies]), return_inverse=True)[1]
        return np.ascontiguousarray(numbers.reshape(len(letters), -1), np.int64)


def aligned(size: int) -> Bytes:
    """Zeros that start on a cache line, so that no vector spans two."""
    memory = np.zeros(size + LANES, np.uint8)
    return memory[-memory.ctypes.data % LANES :][:size]


def _inverse(words: Indexes, size: int) -> Numbers:
    numbers = np.full(size, -1, np.int64)
    numbers[words] = np.arange(len(words))
    return numbers


def _families(scorer: Scorer, answers: Indexes) -> Members:
    letters = scorer.letters[:, answers].T.astype(np.uint32) + 1
    frames = (np.delete(letters, place, axis=1).copy("C") for place in range(scorer.length))
    texts = (frame.view(f"U{scorer.length - 1}").ravel() for frame in frames)
    return np.array([np.unique(text, return_inverse=True)[1] for text in texts], np.uint16)


def _alike_together(scorer: Scorer, guesses: Indexes, answers: Indexes) -> Indexes:
    """Sorted by which common letters they have, so that whole blocks are useless together."""
    counts = np.bincount(
        scorer.letters[:, answers].ravel(), minlength=int(scorer.letters.max()) + 1
    )
    commonest = np.argsort(-counts, kind="stable")[:SORTING_LETTERS]
    bits = np.zeros(len(counts), np.int64)
    bits[commonest] = 1 << np.arange(len(commonest))[::-1]
    has = np.bitwise_or.reduce(bits[scorer.letters[:, guesses]], axis=0)
    repeats = scorer.copies[:, guesses].any(axis=0)
    return guesses[np.lexsort((-has, repeats))]
