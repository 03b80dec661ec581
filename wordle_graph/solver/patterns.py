"""Scoring many guesses against many words at once."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_graph.lists import WordList
from wordle_graph.rules import Pattern

CELLS_AT_ONCE = 2**21
MAX_TABLE_CELLS = 2**24

Indexes = NDArray[np.intp]
"""Places in a list's `words`."""
Codes = NDArray[np.unsignedinteger]
"""Patterns as numbers in base 3, first tile lowest: 0 grey, 1 yellow, 2 green."""


class Scorer:
    """Each distinct letter of a guess colours its own tiles, whatever the other letters are.

    So a pattern is a sum of *parts*, one for each letter with the positions that it holds. English
    has some 400 parts. Their rows are worked out once, and a guess's row is five additions.

    >>> scorer = Scorer(WordList.of(["geese", "those"]))
    >>> scorer.pattern(scorer.codes(scorer.indexes(["geese"]), scorer.indexes(["those"]))[0, 0])
    'bbbgg'
    """

    def __init__(self, word_list: WordList) -> None:
        self.words, self.length = word_list.words, word_list.length
        self.index = {word: index for index, word in enumerate(self.words)}
        self.code_type = np.min_scalar_type(3**self.length)
        points = np.frombuffer("".join(self.words).encode("utf-32-le"), np.uint32)
        alphabet = np.frombuffer(word_list.alphabet.encode("utf-32-le"), np.uint32)
        number_of = np.zeros(alphabet[-1] + 1, np.min_scalar_type(len(alphabet)))
        number_of[alphabet] = np.arange(len(alphabet))
        self.letters = number_of[points].reshape(-1, self.length).T.copy()
        """At [position, word]: the letter's place in the alphabet."""

        positions = np.zeros(self.letters.shape, np.intp)
        self.copies = np.zeros(self.letters.shape, np.intp)
        """At [position, word]: how often that letter comes earlier in the word."""
        for position, letters in enumerate(self.letters):
            same = self.letters == letters
            positions |= same << position
            self.copies[position + 1 :] += same[position + 1 :]
        parts = (self.letters.astype(np.intp) << self.length | positions) * (self.copies == 0)
        self._parts, numbers = np.unique(parts, return_inverse=True)
        self._parts_of = numbers.reshape(parts.shape)
        small = len(self._parts) * len(self.words) <= MAX_TABLE_CELLS
        self._table = self._rows(self._parts, self.letters) if small else None

    def indexes(self, words: Iterable[str]) -> Indexes:
        return np.fromiter(map(self.index.__getitem__, words), np.intp)

    def pattern(self, code: int) -> Pattern:
        return _pattern(int(code), self.length)

    def codes(self, guesses: Indexes, words: Indexes) -> Codes:
        """A row for each guess, and a column for each word."""
        parts = self._parts_of.take(guesses, axis=1)
        if parts.size >= len(self._parts):
            return self.against(words)(guesses)
        if self._table is None:
            return self._sum_afresh(parts, words)
        codes: Codes = self._table[parts[..., None], words].sum(axis=0, dtype=self.code_type)
        return codes

    def against(self, words: Indexes) -> Callable[[Indexes], Codes]:
        """`codes` for one set of words, to call with block after block of guesses."""
        if self._table is not None:
            rows = self._table.take(words, axis=1)
        elif len(self._parts) * len(words) <= 8 * MAX_TABLE_CELLS // self.code_type.itemsize:
            rows = self._rows(self._parts, self.letters.take(words, axis=1))
        else:
            return lambda guesses: self._sum_afresh(self._parts_of.take(guesses, axis=1), words)
        return lambda guesses: _sum(rows, self._parts_of.take(guesses, axis=1))

    def split(self, guess: int, words: list[int]) -> dict[int, list[int]]:
        """The words by the code that they give."""
        groups: dict[int, list[int]] = {}
        codes = self.codes(np.array([guess]), np.array(words, np.intp))[0].tolist()
        for code, word in zip(codes, words, strict=True):
            groups.setdefault(code, []).append(word)
        return groups

    def _sum_afresh(self, parts: Indexes, words: Indexes) -> Codes:
        needed, numbers = np.unique(parts, return_inverse=True)
        rows = self._rows(self._parts[needed], self.letters.take(words, axis=1))
        return _sum(rows, numbers.reshape(parts.shape))

    def _rows(self, parts: Indexes, letters: NDArray[np.unsignedinteger]) -> Codes:
        rows = np.zeros((len(parts), letters.shape[1]), self.code_type)
        for positions in np.unique(parts % (1 << self.length)).tolist():
            chosen = np.flatnonzero(parts % (1 << self.length) == positions)
            letter = (parts[chosen, None] >> self.length).astype(letters.dtype)
            held = [position for position in range(self.length) if positions >> position & 1]
            spare = np.zeros((len(chosen), letters.shape[1]), np.uint8)
            for position in set(range(self.length)).difference(held):
                spare += letters[position] == letter
            codes = np.zeros(spare.shape, self.code_type)
            for position in held:
                green = letters[position] == letter
                yellow = ~green & (spare > 0)
                spare -= yellow
                codes += (green * np.uint8(2) + yellow) * self.code_type.type(3**position)
            rows[chosen] = codes
        return rows


def _sum(rows: Codes, parts: Indexes) -> Codes:
    codes: Codes = rows.take(parts[0], axis=0)
    for part in parts[1:]:
        codes += rows.take(part, axis=0)
    return codes


def in_blocks(guesses: Indexes, words: Indexes) -> list[Indexes]:
    """Runs of guesses whose codes against the words take little memory; multiples of 32."""
    step = 32 * max(1, CELLS_AT_ONCE // (32 * len(words)))
    return [guesses[first : first + step] for first in range(0, len(guesses), step)]


@lru_cache(maxsize=2)
def scorer_for(word_list: WordList) -> Scorer:
    return Scorer(word_list)


@lru_cache(maxsize=4096)
def _pattern(code: int, length: int) -> Pattern:
    return Pattern("".join("byg"[code // 3**position % 3] for position in range(length)))
