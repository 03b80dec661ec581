"""Laying out the patterns of some guesses against some answers for the compiled search."""

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import map_in_threads
from wordle_graph.solver.exact.lanes import LANES
from wordle_graph.solver.exact.scan import pack
from wordle_graph.solver.exact.state import LINE, MANY, Bytes, Numbers
from wordle_graph.solver.patterns import Indexes, Scorer, in_blocks

MAX_BYTES = 1536 * 2**20
MAX_ANSWERS = 50_000
SORTING_LETTERS = 30


class Matrix:
    """`guesses` and `answers` are places in the list's words; every answer is among the guesses."""

    def __init__(
        self, scorer: Scorer, guesses: Indexes, answers: Indexes, hard: bool, threads: int = 1
    ) -> None:
        self.scorer, self.answers, self.hard = scorer, answers, hard
        self.guesses = _alike_together(scorer, guesses, answers)
        self.place_of = np.full(len(scorer.words), -1, np.int64)
        self.place_of[self.guesses] = np.arange(len(guesses))
        self.guess_of = self.place_of[answers]
        blocks = -(-len(guesses) // LANES)
        self.width = blocks * LANES

        self.rules = self._rules() if hard else np.zeros((self.width, 0), np.int64)
        rule_count = int(self.rules.max(initial=-1)) + 1
        size = self.width * (2 * len(answers) + rule_count)
        if size > MAX_BYTES or len(answers) > MAX_ANSWERS:
            raise WordleGraphError(
                f"an exact search of {len(guesses):,} guesses and {len(answers):,} answers needs "
                f"{size / 2**30:.1f} GB; the limits are {MAX_BYTES / 2**30} GB and "
                f"{MAX_ANSWERS:,} answers. Give fewer --answers"
            )
        self.ceilings = np.zeros((rule_count, self.width), np.uint8)
        self.ceilings[self.rules, np.arange(len(self.rules))[:, None]] = MANY
        self.facts = np.zeros((len(answers), 0), np.uint8)

        self.cells = _aligned(blocks * len(answers) * LINE)
        self.counts = np.zeros(self.width, np.uint8)
        self._codes_of = scorer.against(answers)
        list(map_in_threads(self._fill, in_blocks(self.guesses, answers), threads))
        self.tops = self.counts.reshape(-1, LANES).max(axis=1).astype(np.int64)
        self.planes = np.where(self.tops < MANY, (self.tops + 7) // 8, 0).astype(np.uint8)

    def add_facts(self, facts: Bytes, ceilings: Bytes) -> None:
        """Give sets whose answers all share fact i the ceiling in row i."""
        self.facts = np.zeros((len(facts), -(-len(ceilings) // LANES) * LANES), np.uint8)
        self.facts[:, : len(ceilings)] = facts
        self.ceilings = np.concatenate([ceilings, self.ceilings])
        self.rules = self.rules + len(ceilings)

    def _fill(self, guesses: Indexes) -> None:
        codes, first = self._codes_of(guesses), self.place_of[guesses[0]]
        numbers = np.zeros(3**self.scorer.length, np.int64)
        for row in range(0, len(codes), LANES):
            cells = self.cells[(first + row) // LANES * len(self.answers) * LINE :]
            block = codes[row : row + LANES].astype(np.uint32)
            pack(block, cells, self.counts[first + row :], numbers)

    def _rules(self) -> Numbers:
        length = self.scorer.length
        letters = self.scorer.letters[:, self.guesses].T.astype(np.int64) * 2 * length
        tiles = letters + np.arange(length)
        copies = letters + length + self.scorer.copies[:, self.guesses].T
        numbers = np.unique(np.hstack([tiles, copies]), return_inverse=True)[1]
        return np.ascontiguousarray(numbers.reshape(len(letters), -1), np.int64)


def _alike_together(scorer: Scorer, guesses: Indexes, answers: Indexes) -> Indexes:
    """Sorted by which common letters they have, so that whole blocks are useless together."""
    counts = np.bincount(scorer.letters[:, answers].ravel(), minlength=scorer.letters.max() + 1)
    commonest = np.argsort(-counts, kind="stable")[:SORTING_LETTERS]
    bits = np.zeros(len(counts), np.int64)
    bits[commonest] = 1 << np.arange(len(commonest))[::-1]
    has = np.bitwise_or.reduce(bits[scorer.letters[:, guesses]], axis=0)
    repeats = scorer.copies[:, guesses].any(axis=0)
    return guesses[np.lexsort((-has, repeats))]


def _aligned(size: int) -> Bytes:
    memory = np.zeros(size + LINE, np.uint8)
    return memory[-memory.ctypes.data % LINE :][:size]
