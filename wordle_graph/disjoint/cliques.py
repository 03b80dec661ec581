"""The clique search, on whole arrays of partial cliques at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordle_graph.disjoint.classes import AnagramClasses, Indexes, Masks

TESTS_AT_ONCE = 2**16
"""Few enough to stay in the processor's cache, and what bounds the memory of each level."""
MAX_TABLE_ENTRIES = 2**22
EXACT_BOUND_UP_TO = 16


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

    >>> from wordle_graph.lists import WordList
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

        blocks = classes.bits.min(axis=1)
        vertices = np.argsort(blocks, kind="stable").astype(np.int32)
        masks, cells = classes.masks[vertices], blocks[vertices].astype(np.int32)
        # Each round doubles the keys. The bit is placed so that a key is just a mask's top bits.
        wanted = min(key_letters, self.letters) if self.letters < 64 else 0
        while wanted and _entries(masks, self.letters, wanted) > MAX_TABLE_ENTRIES:
            wanted -= 1
        self.key_shift = self.letters - wanted
        for bit in range(wanted):
            avoids = np.flatnonzero((masks & (1 << (self.key_shift + bit))) == 0)
            vertices = np.concatenate([vertices, vertices.take(avoids)])
            masks = np.concatenate([masks, masks.take(avoids)])
            cells = np.concatenate([cells, cells.take(avoids) + (self.letters << bit)])
        self.vertices, self.masks = vertices, masks
        self.starts = np.searchsorted(
            cells, np.arange((self.letters << wanted) + 1, dtype=np.int32)
        )
        """Where the table's entries for (key, block) begin, at `key * letters + block`."""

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
        first, counts, used = first.take(alive), counts.take(alive), cliques.used.take(alive)
        ends = np.cumsum(counts)
        # Running totals of these differences spread each clique over its tests.
        jumps, changes = first.copy(), used.copy()
        jumps[1:] -= first[:-1] + counts[:-1] - 1
        changes[1:] ^= used[:-1]
        start, done = 0, 0
        while start < len(alive):
            stop = max(start + 1, int(np.searchsorted(ends, done + self.batch, "right")))
            total = int(ends[stop - 1])
            borders = ends[start : stop - 1] - done
            steps, flips = np.ones(total - done, np.intp), np.zeros(total - done, used.dtype)
            steps[0], steps[borders] = first[start], jumps[start + 1 : stop]
            flips[0], flips[borders] = used[start], changes[start + 1 : stop]
            entry, held = np.cumsum(steps), np.bitwise_xor.accumulate(flips, dtype=used.dtype)
            offered = self.masks.take(entry, mode="wrap")
            fits = np.flatnonzero((held & offered) == 0)
            self.tests += total - done
            yield Cliques(
                cliques.size + 1,
                held.take(fits) | offered.take(fits),
                entry.take(fits),
                alive.take(start + np.searchsorted(borders, fits, "right")),
                cliques,
            )
            start, done = stop, total

    def _slices_to_test(self, cliques: Cliques) -> tuple[Indexes, Indexes]:
        """For each clique, the first table entry that might extend it, and how many might."""
        used = cliques.used
        if cliques.size:
            last = self.masks.take(cliques.entry)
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
        cell = (used >> self.key_shift).astype(np.intp) * self.letters
        first = self.starts.take(cell + first_block)
        return first, self.starts.take(cell + last_block + 1) - first


def _entries(masks: Masks, letters: int, bits: int) -> int:
    """A vertex is listed under every key that avoids its own."""
    keys = masks >> (letters - bits)
    return int((1 << (bits - np.bitwise_count(keys).astype(np.intp))).sum())


def _lowest_unset(masks: Masks) -> Indexes:
    return np.asarray(np.bitwise_count(masks & ~(masks + 1)), np.intp)
