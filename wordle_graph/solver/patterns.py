"""Scoring many guesses against many words at once."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.rules import Knowledge, Pattern, as_word
from wordle_graph.rules.scoring import partition
from wordle_graph.rules.words import several

CELLS_AT_ONCE = 2**21
MAX_TABLE_CELLS = 2**24
REQUESTS_WITHOUT_A_TABLE = 150
CELLS_IN_A_STEP = 2**15
RUN_UNIT = 64
"""Runs of guesses are multiples of this, so that they fill whole blocks of the exact search."""

Indexes = NDArray[np.intp]
"""Words, as their numbers in a list's `words`."""
Weights = NDArray[np.int64]
Codes = NDArray[np.unsignedinteger]
"""Patterns as numbers in base 3, first tile lowest: 0 grey, 1 yellow, 2 green."""
MAX_MATRIX_BYTES = 2**31


class Scorer:
    """Each distinct letter of a guess colours its own tiles, whatever the other letters are.

    So a pattern is a sum of *parts*, one for each letter with the places that it holds. English
    has some 400 parts. Each has a row, with a code for every word, and a guess's row is
    five additions.

    >>> scorer = Scorer(WordList.of(["geese", "those"]))
    >>> scorer.pattern(scorer.codes(scorer.indexes(["geese"]), scorer.indexes(["those"]))[0, 0])
    'bbbgg'
    """

    def __init__(self, word_list: WordList) -> None:
        self.words, self.length = word_list.words, word_list.length
        self._alphabet = word_list.alphabet
        self.index = dict(zip(self.words, range(len(self.words)), strict=True))
        self.code_type = np.min_scalar_type(3**self.length)
        points = np.frombuffer("".join(word_list.scored_words).encode("utf-32-le"), np.uint32)
        alphabet = np.frombuffer(word_list.alphabet.encode("utf-32-le"), np.uint32)
        number_of = np.zeros(alphabet[-1] + 1, np.min_scalar_type(len(alphabet)))
        number_of[alphabet] = np.arange(len(alphabet))
        self.letters = number_of[points].reshape(-1, self.length).T.copy()
        """At [place, word]: the letter's number in the alphabet."""

        places = np.zeros(self.letters.shape, np.intp)
        self.copies = np.zeros(self.letters.shape, np.intp)
        """At [place, word]: how often that letter comes earlier in the word."""
        for place, letters in enumerate(self.letters):
            same = self.letters == letters
            places |= same << place
            self.copies[place + 1 :] += same[place + 1 :]
        parts = (self.letters.astype(np.intp) << self.length | places) * (self.copies == 0)
        self._parts, numbers = np.unique(parts, return_inverse=True)
        self._parts_of = numbers.reshape(parts.shape)
        self._part_codes, self._start_of = _codes_of_parts(self._parts, self.length)
        self._table: Codes | None = None
        """Every part's row for every word. One piece of advice is not worth making it for."""
        self._requests = 0

    def indexes(self, words: Iterable[str]) -> Indexes:
        return np.fromiter(map(self.index.__getitem__, words), np.intp)

    def pattern(self, code: int) -> Pattern:
        return _pattern(int(code), self.length)

    def fit(self, known: Knowledge) -> NDArray[np.bool]:
        """`Knowledge.fits`, for every word."""
        fits, number = np.ones(len(self.words), bool), self._alphabet.find
        for letters, greens, barred in zip(self.letters, known.greens, known.barred, strict=True):
            for letter in greens | barred:
                fits &= (letters == number(letter)) == (letter in greens)
        for letter in {*known.least, *known.most}:
            copies = (self.letters == number(letter)).sum(axis=0, dtype=np.uint8)
            least, most = known.least.get(letter, 0), known.most.get(letter, self.length)
            fits &= (least <= copies) & (copies <= most)
        return fits

    def codes(self, guesses: Indexes, words: Indexes) -> Codes:
        """A row for each guess, and a column for each word."""
        parts = self._parts_of.take(guesses, axis=1)
        if parts.size >= len(self._parts):
            return self.against(words)(guesses)
        if (table := self._table_if_earned()) is None:
            return self._sum_afresh(parts, words)
        codes: Codes = table[parts[..., None], words].sum(axis=0, dtype=self.code_type)
        return codes

    def against(self, words: Indexes) -> Callable[[Indexes], Codes]:
        """`codes` for one set of words, to call with block after block of guesses."""
        if (table := self._table_if_earned()) is not None:
            rows = table.take(words, axis=1)
        elif len(self._parts) * len(words) <= 8 * MAX_TABLE_CELLS // self.code_type.itemsize:
            rows = self._rows(np.arange(len(self._parts)), self.letters.take(words, axis=1))
        else:
            return lambda guesses: self._sum_afresh(self._parts_of.take(guesses, axis=1), words)
        return lambda guesses: _sum(rows, self._parts_of.take(guesses, axis=1))

    def partition(self, guess: int, words: list[int]) -> dict[Pattern, list[int]]:
        """The words by the pattern that the guess gets from them, in their order."""
        groups: dict[int, list[int]] = {}
        codes = self.codes(np.array([guess]), np.array(words, np.intp))[0].tolist()
        for code, word in zip(codes, words, strict=True):
            groups.setdefault(code, []).append(word)
        return {self.pattern(code): group for code, group in groups.items()}

    def _sum_afresh(self, parts: Indexes, words: Indexes) -> Codes:
        needed, numbers = np.unique(parts, return_inverse=True)
        rows = self._rows(needed, self.letters.take(words, axis=1))
        return _sum(rows, numbers.reshape(parts.shape))

    def _table_if_earned(self) -> Codes | None:
        self._requests += 1
        is_small = len(self._parts) * len(self.words) <= MAX_TABLE_CELLS
        if self._table is None and is_small and self._requests > REQUESTS_WITHOUT_A_TABLE:
            self._table = self._rows(np.arange(len(self._parts)), self.letters)
        return self._table

    def _rows(self, parts: Indexes, letters: NDArray[np.unsignedinteger]) -> Codes:
        """For some parts, by number. A code depends only on where the word has the letter."""
        rows = np.empty((len(parts), letters.shape[1]), self.code_type)
        bits = (1 << np.arange(self.length, dtype=np.uint16))[:, None, None]
        step = max(1, CELLS_IN_A_STEP // max(1, letters.shape[1]))
        for first in range(0, len(parts), step):
            some = parts[first : first + step]
            letter = (self._parts[some, None] >> self.length).astype(letters.dtype)
            places = np.bitwise_or.reduce((letters[:, None] == letter) * bits)
            rows[first : first + step] = self._part_codes.take(self._start_of[some, None] + places)
        return rows


def _codes_of_parts(parts: Indexes, length: int) -> tuple[Codes, Indexes]:
    """A part's code for each set of places at which a word may have its letter.

    They are in one run, in which a part's begin at its place in the second array.
    """
    held_sets, numbers = np.unique(parts % (1 << length), return_inverse=True)
    held, had = held_sets[:, None], np.arange(1 << length)
    codes, spare = 0 * (held & had), np.bitwise_count(had & ~held)
    for place in range(length):
        green, other = (held & had) >> place & 1, (held & ~had) >> place & 1
        yellow = (other > 0) & (spare > 0)
        spare -= yellow
        codes += (2 * green + yellow) * 3**place
    return codes.astype(np.min_scalar_type(3**length)).ravel(), numbers << length


def _sum(rows: Codes, parts: Indexes) -> Codes:
    codes: Codes = rows.take(parts[0], axis=0)
    for part in parts[1:]:
        codes += rows.take(part, axis=0)
    return codes


def in_blocks(guesses: Indexes, words: Indexes) -> list[Indexes]:
    """Runs of guesses whose codes against the words take little memory."""
    step = RUN_UNIT * max(1, CELLS_AT_ONCE // (RUN_UNIT * len(words)))
    return [guesses[first : first + step] for first in range(0, len(guesses), step)]


_recent: deque[Scorer] = deque(maxlen=2)


def scorer_for(word_list: WordList) -> Scorer:
    """Lists that differ only in their weights or probes share one."""
    for scorer in list(_recent):
        if scorer.words is word_list.words:
            return scorer
    _recent.append(scorer := Scorer(word_list))
    return scorer


@lru_cache(maxsize=4096)
def _pattern(code: int, length: int) -> Pattern:
    return Pattern("".join("byg"[code // 3**place % 3] for place in range(length)))


def pattern_matrix(
    word_list: WordList | None = None,
    guesses: Iterable[str] | None = None,
    answers: Iterable[str] | None = None,
) -> Codes:
    """A row for each of the list's `words` and a column for each of its `answers`, or those given.

    A cell is a pattern in base 3, first tile lowest: 0 grey, 1 yellow, 2 green.

    >>> pattern_matrix(WordList.of(["bat", "tab"]))
    array([[26, 16],
           [16, 26]], dtype=uint8)
    """
    word_list = word_list or bundled_list()
    scorer = scorer_for(word_list)
    rows, columns = (
        scorer.indexes(default if given is None else map(word_list.legal, several(given)))
        for given, default in ((guesses, word_list.words), (answers, word_list.answers))
    )
    if (size := len(rows) * len(columns) * scorer.code_type.itemsize) > MAX_MATRIX_BYTES:
        raise WordleGraphError(
            f"the matrix would take {size / 2**30:.1f} GB, over the limit of "
            f"{MAX_MATRIX_BYTES // 2**30}; ask for some of the guesses at a time"
        )
    matrix = np.empty((len(rows), len(columns)), scorer.code_type)
    if matrix.size:
        codes_of = scorer.against(columns)
        for block in in_blocks(np.arange(len(rows)), columns):
            matrix[block] = codes_of(rows[block])
    return matrix


def code_of(colours: str) -> int:
    """The inverse of `pattern_of`."""
    return sum("byg".index(colour) * 3**place for place, colour in enumerate(colours))


def pattern_of(code: int, length: int = 5) -> Pattern:
    """The colours that a cell of the matrix stands for.

    >>> pattern_of(16, length=3)
    'ygy'
    """
    if not 0 <= code < 3**length:
        raise WordleGraphError(f"{code} is not the code of a pattern of {length} tiles")
    return _pattern(int(code), length)


def split_words(
    guess: str, words: Iterable[str] | WordList | None = None
) -> dict[Pattern, list[str]]:
    """The words by the pattern that they give the guess. Of a list, its answers are split.

    >>> split_words("CAT", ["bat", "cat", "hat"])
    {'bgg': ['bat', 'hat'], 'ggg': ['cat']}
    """
    words = bundled_list() if words is None else words
    if isinstance(words, WordList):
        word, hidden = words.word(guess), list(words.weights)
    else:
        word, hidden = as_word(guess), list(map(as_word, several(words)))
    if misfit := next((each for each in hidden if len(each) != len(word)), None):
        raise WordleGraphError(f"{word} and {misfit} differ in length")
    return partition(word, hidden)
