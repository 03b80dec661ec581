"""The clique search: its vertices, its table, and its steps on whole arrays of cliques."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList

MAX_MASK_BYTES = 2**28
MAX_TABLE_ENTRIES = 2**22
TESTS_AT_ONCE = 2**15
"""Few enough to stay in the processor's cache, and what bounds the memory of each level."""
EXACT_BOUND_UP_TO = 16
HALF = 32

Scalar = TypeVar("Scalar", bound=np.generic)
Masks = NDArray[np.uint64]
"""Sets of letters as bits. In truth the narrowest type that fits, or Python integers past 64."""
Indexes = NDArray[np.intp]


class AnagramClasses:
    """The vertices: words with no letter twice, anagrams as one, each with its letters as a mask.

    They are in alphabetical order of their first word.

    >>> classes = AnagramClasses(WordList.of(["tea", "eat", "too", "fox"]))
    >>> classes.words, classes.skipped, classes.merged
    ([['eat', 'tea'], ['fox']], 1, 1)
    """

    def __init__(self, word_list: WordList) -> None:
        self.word_list = word_list
        self.length = word_list.length
        codes = np.frombuffer("".join(word_list.scored_words).encode("utf-32-le"), np.uint32)
        spelled = np.sort(codes.reshape(-1, self.length), axis=1)
        usable = np.flatnonzero((spelled[:, 1:] != spelled[:, :-1]).all(axis=1))
        keys = spelled[usable].view(f"U{self.length}").ravel().tolist()
        groups: dict[str, list[str]] = {}
        for key, index in zip(keys, usable.tolist(), strict=True):
            groups.setdefault(key, []).append(word_list.words[index])
        self.words = list(groups.values())
        self.skipped = len(word_list) - len(usable)
        self.merged = len(usable) - len(groups)

        letters = "".join(groups)
        counts = Counter(letters)
        self.letters = sorted(counts, key=lambda letter: (counts[letter], letter))
        """The letters in use, rarest first. Bit i of a mask stands for letters[i]."""
        if len(groups) * len(counts) // 8 > MAX_MASK_BYTES:
            raise WordleGraphError(
                f"{len(groups):,} words over {len(counts):,} letters need more than the limit of "
                f"{MAX_MASK_BYTES // 2**20} MB for their letter masks"
            )
        bit_of = np.zeros(ord(word_list.alphabet[-1]) + 1, np.intp)
        bit_of[[ord(letter) for letter in self.letters]] = range(len(counts))
        bits = bit_of[np.frombuffer(letters.encode("utf-32-le"), np.uint32)]
        self.bits: Indexes = bits.reshape(-1, self.length)
        kind = np.uint32 if len(counts) < 32 else np.uint64 if len(counts) < 64 else object
        self.masks: Masks = np.bitwise_or.reduce(1 << self.bits.astype(kind), axis=1)

    def __len__(self) -> int:
        return len(self.words)

    def spare_letters(self, size: int) -> int:
        """How many letters a set of `size` words leaves out; negative if it can't exist."""
        return len(self.letters) - size * self.length


class KeyTable(NamedTuple):
    """For each set of the commonest letters, the words that avoid it, by their rarest letter."""

    key_shift: int
    """A mask shifted down by this is its key."""
    starts: Indexes
    """Where the entries for (key, block) begin, at `key * letters + block`."""
    vertices: NDArray[np.int32]
    masks: Masks


def key_table(classes: AnagramClasses, key_letters: int) -> KeyTable:
    """The table for that many letters, or for as many as `MAX_TABLE_ENTRIES` allows."""
    letters = len(classes.letters)
    blocks = np.bitwise_count(~classes.masks & (classes.masks - 1)).astype(np.int16)
    sizes = _cell_sizes(classes, blocks, key_letters)
    while sizes.sum() > MAX_TABLE_ENTRIES and key_letters:
        key_letters -= 1
        sizes = _cell_sizes(classes, blocks, key_letters)
    starts = np.concatenate([[0], sizes.cumsum()])
    vertices, masks = np.empty(starts[-1], np.int32), np.empty(starts[-1], classes.masks.dtype)
    filled = len(classes)
    vertices[:filled] = blocks.argsort(kind="stable")
    masks[:filled] = classes.masks.take(vertices[:filled])
    # Each round doubles the keys: the new ones list the old entries that lack one more letter.
    for bit in range(letters - key_letters, letters):
        avoids = np.flatnonzero((masks[:filled] & (1 << bit)) == 0)
        for column in (vertices, masks):
            column[:filled].take(avoids, out=column[filled : filled + len(avoids)], mode="wrap")
        filled += len(avoids)
    return KeyTable(letters - key_letters, starts, vertices, masks)


def _cell_sizes(classes: AnagramClasses, blocks: NDArray[np.int16], key_letters: int) -> Indexes:
    """Count each word under the largest key that it avoids, then under all subsets of that."""
    letters = len(classes.letters)
    avoided = (classes.masks >> (letters - key_letters)).astype(np.intp) ^ ((1 << key_letters) - 1)
    sizes = np.bincount(avoided * letters + blocks, minlength=letters << key_letters)
    for bit in range(key_letters):
        halves = sizes.reshape(-1, 2, letters << bit)
        halves[:, 0] += halves[:, 1]
    return sizes


class Cliques(NamedTuple):
    """Cliques of one size. Each is a row of `parents` extended by one more vertex."""

    size: int
    used: Masks
    entry: Indexes
    """Where the last vertex is in the search's table."""
    row: Indexes
    parents: "Cliques | None"

    def part(self, start: int, stop: int) -> "Cliques":
        chosen = slice(start, stop)
        return self._replace(used=self.used[chosen], entry=self.entry[chosen], row=self.row[chosen])


class CliqueSearch:
    """Finds each set of `size` words with no letter in common, exactly once.

    Two words are neighbours when their masks share no bit. Vertices are numbered by their rarest
    letter, which puts them in one *block* for each letter. Neighbours are in different blocks, so
    a clique has one increasing order, and it is enough to extend cliques by higher-numbered
    neighbours. Two things narrow down which vertices are tested:

    * Taking a word from a later block gives up every unused letter before that block, since all
      words still to come start later yet. A full set leaves out only `spare` letters, so the
      next word's block is at or before the clique's (spare + 1)-th unused letter.
    * Most clashes are on the commonest letters. For each subset of those, the *key*, a table
      lists the vertices that avoid it, still in order. The vertices to test are then one slice.

    The search is depth first over batches, and keeps each batch in order. So memory is bounded,
    and the order of the results doesn't depend on how the work is cut up.

    >>> search = CliqueSearch(AnagramClasses(WordList.of(["ab", "bc", "cd", "da"])), 2)
    >>> [search.members(found).tolist() for found in search.grow(search.empty(), 2)]
    [[[0, 2], [1, 3]]]
    """

    def __init__(self, classes: AnagramClasses, size: int, key_letters: int = 8) -> None:
        self.length = classes.length
        self.letters = len(classes.letters)
        self.spare = classes.spare_letters(size)
        self.batch = max(256, TESTS_AT_ONCE // (1 + self.letters // 64))
        self.tests = 0

        key_letters = min(key_letters, self.letters) if self.letters < 64 else 0
        self.key_shift, self.starts, self.vertices, self.masks = key_table(classes, key_letters)

    def empty(self) -> Cliques:
        """The clique of no words, from which all others grow."""
        none = np.zeros(1, np.intp)
        return Cliques(0, np.zeros(1, self.masks.dtype), none, none, None)

    def grow(self, cliques: Cliques, size: int) -> Iterator[Cliques]:
        """All extensions of `cliques` to `size` words, in batches.

        Dead ends come out as empty batches, so that the caller gets to stop at any time.
        """
        if cliques.size == size or not len(cliques.used):
            yield cliques
        else:
            for larger in self._extend(cliques):
                yield from self.grow(larger, size)

    def members(self, cliques: Cliques) -> Indexes:
        """A row for each clique: its anagram classes, in alphabetical order."""
        result = np.empty((len(cliques.used), cliques.size), np.intp)
        rows = np.arange(len(result))
        while cliques.parents is not None:
            result[:, cliques.size - 1] = self.vertices.take(cliques.entry.take(rows))
            rows, cliques = cliques.row.take(rows), cliques.parents
        result.sort(axis=1)
        return result

    def progress(self, cliques: Cliques) -> tuple[int, int]:
        """How many first words come before these cliques' own, and how many there are."""
        if not cliques.size:
            return 0, 1
        row = 0
        while cliques.parents is not None and cliques.size > 1:
            row, cliques = cliques.row[row], cliques.parents
        return int(cliques.entry[row]), int(self.starts[self.spare + 1])

    def _extend(self, cliques: Cliques) -> Iterator[Cliques]:
        first, counts = self._slices_to_test(cliques)
        alive = np.flatnonzero(counts > 0)
        first, counts, used = _at(first, alive), _at(counts, alive), _at(cliques.used, alive)
        ends = np.cumsum(counts)
        # A running total spreads the cliques over their tests. Its high half counts the cliques,
        # and its low half steps through the table, with a jump at each new clique.
        jumps = first[1:] - first[:-1] - counts[:-1] + (1 + (1 << HALF))
        start, done = 0, 0
        while start < len(alive):
            stop = max(start + 1, int(ends.searchsorted(done + self.batch, "right")))
            total = int(ends[stop - 1])
            steps = np.ones(total - done, np.int64)
            steps[0] = (start << HALF) + first[start]
            steps[ends[start : stop - 1] - done] = jumps[start : stop - 1]
            tests = steps.cumsum()
            row, entry = tests >> HALF, tests & ((1 << HALF) - 1)
            held, offered = _at(used, row), _at(self.masks, entry)
            fits = np.flatnonzero((held & offered) == 0)
            self.tests += total - done
            yield Cliques(
                cliques.size + 1,
                _at(held | offered, fits),
                _at(entry, fits),
                _at(alive, _at(row, fits)),
                cliques,
            )
            start, done = stop, total

    def _slices_to_test(self, cliques: Cliques) -> tuple[Indexes, Indexes]:
        """For each clique, the first table entry that might extend it, and how many might."""
        used = cliques.used
        if cliques.size:
            last = _at(self.masks, cliques.entry)
            first_block = _lowest_unset(used | (last ^ (last - 1)))
        else:
            first_block = np.zeros(1, np.intp)
        if self.spare <= EXACT_BOUND_UP_TO:
            given_up = used
            for _ in range(self.spare):
                given_up = given_up | (given_up + 1)
            last_block = _lowest_unset(given_up)
        else:  # The bound hardly bites, so assume that every used letter comes before it.
            last_block = np.full(len(used), self.spare + cliques.size * self.length)
        cell = (used >> self.key_shift).astype(np.int32) * self.letters
        first = _at(self.starts, cell + first_block)
        return first, _at(self.starts[1:], cell + last_block) - first


def _at(values: NDArray[Scalar], indexes: NDArray[np.integer]) -> NDArray[Scalar]:
    """numpy's quickest look-up. The indexes are in range, so nothing wraps."""
    return values.take(indexes, mode="wrap")


def _lowest_unset(masks: Masks) -> NDArray[np.integer]:
    count: NDArray[np.integer] = np.bitwise_count(masks & ~(masks + 1))
    return count.astype(np.intp) if masks.dtype == object else count
