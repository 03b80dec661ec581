"""Counting disjoint sets of every size without listing them."""

from dataclasses import dataclass
from math import comb, factorial

import numpy as np
from numpy.typing import NDArray

from wordle_graph.disjoint.batches import check_size
from wordle_graph.disjoint.cliques import AnagramClasses, CliqueSearch, Indexes
from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Progress, silent

MAX_LETTERS = 32
MAX_TESTS = 500_000_000
BLOCK_BITS = 18


@dataclass(frozen=True)
class SetCount:
    size: int
    sets: int
    with_anagrams: int


def count_disjoint_sets(
    word_list: WordList | None = None, size: int = 5, *, progress: Progress = silent
) -> list[SetCount]:
    """How many sets with no letter repeated there are of each size from 1 to `size`.

    >>> count_disjoint_sets(WordList.of(["tea", "eat", "fox", "fez"]), 2)[1]
    SetCount(size=2, sets=1, with_anagrams=2)
    """
    return count_sets(AnagramClasses(word_list or bundled_list()), size, progress)


def count_sets(classes: AnagramClasses, size: int, progress: Progress = silent) -> list[SetCount]:
    """Searches while that is cheap. The sieve's cost is fixed, and doubles with each letter."""
    check_size(size)
    letters = len(classes.letters)
    budget = 2**letters // 64 if letters <= MAX_LETTERS else MAX_TESTS // (1 + letters // 64 * 30)
    counts = count_by_search(classes, size, budget, progress)
    if len(counts) == size:
        return counts
    if letters <= MAX_LETTERS:
        return count_by_sieve(classes, size, progress)
    raise WordleGraphError(
        f"over {MAX_LETTERS} letters (these words use {letters}), sets are counted one by one, and "
        f"there are too many of {len(counts) + 1} words; use `size=` {max(1, len(counts))}"
    )


def count_by_search(
    classes: AnagramClasses, size: int, budget: int, progress: Progress = silent
) -> list[SetCount]:
    """The counts for as many sizes as `budget` tests of two masks are enough for."""
    counts = [SetCount(1, len(classes), len(classes) + classes.merged)]
    weights = np.array([len(words) for words in classes.words], np.int64)
    for words in range(2, size + 1):
        sets = with_anagrams = 0
        if counts[-1].sets and classes.spare_letters(words) >= 0:
            if int(weights.max()) ** words * 2**21 >= 2**63:
                weights = weights.astype(object)
            search = CliqueSearch(classes, words)
            for found in search.grow(search.empty(), words):
                if search.tests > budget:
                    return counts
                if len(found.used):
                    progress(f"Counting sets of {words}", *search.progress(found))
                    sets += len(found.used)
                    with_anagrams += int(weights.take(search.members(found)).prod(axis=1).sum())
            budget -= search.tests
        counts.append(SetCount(words, sets, with_anagrams))
    return counts


def count_by_sieve(
    classes: AnagramClasses, size: int, progress: Progress = silent
) -> list[SetCount]:
    """Inclusion-exclusion over all sets of letters.

    Let f(X) be the number of words spelled from the letters X. Then f(X)^k counts the sequences of
    k words within X. Those with no letter repeated are the ones that cover k * length letters, and
    the sequences that cover exactly U number the sum over X in U of (-1)^(|U| - |X|) f(X)^k.
    Adding that up over every U of the right size leaves one term for each X, which depends only on
    |X| and f(X). Dividing by k! turns sequences into sets.
    """
    masks = classes.masks.astype(np.intp)
    letters = len(classes.letters)
    tallies = [
        _tally(masks, letters, progress),
        _tally(masks.repeat([len(words) for words in classes.words]), letters, progress),
    ]

    def count(tally: Indexes, words: int) -> int:
        covered, sequences = words * classes.length, 0
        for chosen in range(covered + 1 if covered <= letters else 0):
            values = np.flatnonzero(tally[chosen])
            powers = tally[chosen, values].astype(object) @ values.astype(object) ** words
            supersets = comb(letters - chosen, covered - chosen)
            sequences += (-1) ** (covered - chosen) * supersets * int(powers)
        return sequences // factorial(words)

    return [SetCount(k, count(tallies[0], k), count(tallies[1], k)) for k in range(1, size + 1)]


def _tally(masks: Indexes, letters: int, progress: Progress) -> Indexes:
    """At [s, f]: how many sets of s letters spell exactly f of the words.

    The subset sums are made one block at a time, a block for each choice of the high letters.
    """
    bits = min(letters, BLOCK_BITS)
    low, blocks = bits // 2, 1 << (letters - bits)
    kind = np.uint16 if len(masks) < 2**16 else np.uint32
    sizes = np.bitwise_count(np.arange(1 << bits)).astype(np.intp)
    tally = np.zeros((letters + 1, len(masks) + 1), np.intp)
    for high in range(blocks):
        progress("Counting", high, blocks)
        within = masks[(masks >> bits) & ~high == 0] & ((1 << bits) - 1)
        sums: NDArray[np.unsignedinteger] = np.zeros(1 << bits, kind)
        np.add.at(sums, within, kind(1))
        # numpy is slow on short rows, so the low bits are summed after a transposition.
        _sum_subsets(sums, range(low, bits))
        sums = sums.reshape(-1, 1 << low).T.ravel()
        _sum_subsets(sums, range(bits - low, bits))
        values = len(within) + 1
        found = np.bincount(sizes * values + sums, minlength=(bits + 1) * values)
        tally[high.bit_count() : high.bit_count() + bits + 1, :values] += found.reshape(-1, values)
    return tally


def _sum_subsets(sums: NDArray[np.unsignedinteger], bits: range) -> None:
    for bit in bits:
        halves = sums.reshape(-1, 2, 1 << bit)
        halves[:, 1] += halves[:, 0]
