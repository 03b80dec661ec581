"""The best few words to play whatever their colours, by the words that they leave on average.

That mean grows with the pairs of answers that no word of the set tells apart. So the best last
word for any others is found at once, from the few pairs that those leave. A small list tries all
the others. A large one swaps a word at a time for the best, and shakes the set when none helps.
"""

import math
import random
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Rules
from wordle_graph.solver.openers import is_offered
from wordle_graph.solver.pairs import MAX_PAIRS_SHOWN, Row, figures_of, pair_rows
from wordle_graph.solver.patterns import Indexes, pattern_matrix
from wordle_graph.solver.position import Position

if TYPE_CHECKING:
    import pandas

SIZES = range(2, 7)
EXACT_TRIES = 20_000
"""A list with no more sets of all words but the last is searched in full."""
CELLS = 8 * 10**10
"""How many patterns a search compares. It is not a time, so a seed gives one result anywhere."""
CELLS_OF_A_TRY = 10**6
"""What a try costs besides, in the same measure."""
PAIRS_AT_ONCE = 255
"""So many can be counted in a byte."""
SHAKES_BEFORE_A_FRESH_START = 60

Words = tuple[int, ...]


def rank_sets(
    size: int,
    word_list: WordList | None = None,
    *,
    top: int = 10,
    seed: int = 0,
    progress: Progress = silent,
    notify: Notify = silent,
) -> "pandas.DataFrame":
    """The `top` sets of so many words. `proven` says whether they are surely the best."""
    import pandas

    word_list = word_list or bundled_list()
    return pandas.DataFrame(set_rows(word_list, Rules(), size, top, seed, None, progress, notify))


def set_rows(
    word_list: WordList,
    rules: Rules,
    size: int,
    top: int,
    seed: int,
    jobs: int | None,
    progress: Progress,
    notify: Notify,
) -> list[Row]:
    if size not in SIZES:
        raise WordleGraphError(f"a set has {SIZES[0]} to {SIZES[-1]} words")
    if rules.hard:
        raise WordleGraphError(f"{rules.mode_name} may forbid the later words of a set")
    if not 0 < top <= MAX_PAIRS_SHOWN:
        raise WordleGraphError(f"`top=` is from 1 to {MAX_PAIRS_SHOWN:,} in a search for sets")
    if size == 2:
        pairs = pair_rows(word_list, rules, "mean-left", [], top, jobs, progress, notify)
        return [row | {"proven": True} for row in pairs]
    start = Position.after(word_list)
    words = [word for word in word_list.words if is_offered(word, word_list)]
    if len(words) < size:
        raise WordleGraphError(f"the list has fewer than {size} words to choose from")
    search = _Search(start, words, top)
    if proven := math.comb(len(words), size - 1) <= EXACT_TRIES:
        for others in combinations(range(len(words)), size - 1):
            search.complete(others)
    else:
        search.wander(size, random.Random(seed), progress)
    best = (start.scorer.indexes([words[index] for index in each]) for each in search.best())
    return [figures_of(start, each.tolist()) | {"proven": proven} for each in best]


class _Search:
    def __init__(self, start: Position, words: list[str], top: int) -> None:
        answers = start.spell(start.candidates)
        self.by_word = pattern_matrix(start.word_list, words, answers)
        self.by_answer = np.ascontiguousarray(self.by_word.T)
        self.weights = np.array([start.word_list.weights[answer] for answer in answers], float)
        self.is_even = bool(np.ptp(self.weights) == 0)
        self.top, self.cells = top, 0
        self.found: dict[Words, float] = {}
        self.completed: dict[Words, tuple[float, int]] = {}

    def best(self) -> list[Words]:
        return sorted(self.found, key=lambda words: (self.found[words], words))[: self.top]

    def wander(self, size: int, rng: random.Random, progress: Progress) -> None:
        def filled(words: list[int]) -> Words:
            spare = (
                word for word in rng.sample(range(len(self.by_word)), size) if word not in words
            )
            return tuple([*words, *spare][:size])

        cost, failures = math.inf, SHAKES_BEFORE_A_FRESH_START
        current: Words = ()
        while self.cells < CELLS and min(self.found.values(), default=1) > 0:
            progress("Searching for sets", self.cells, CELLS)
            if failures == SHAKES_BEFORE_A_FRESH_START:
                cost, failures, current = math.inf, 0, filled([])
            new_cost, new = self._settled(filled(rng.sample(current, size - 1)))
            failures += 1
            if new_cost < cost:
                cost, failures, current = new_cost, 0, new

    def _settled(self, words: Words) -> tuple[float, Words]:
        """Replaces each word in turn by the best for the others, until none changes."""
        cost, unchanged = math.inf, 0
        while unchanged < len(words):
            new_cost, words = self.complete(words[1:])
            unchanged = 0 if new_cost < cost else unchanged + 1
            cost = new_cost
        return cost, words

    def complete(self, others: Words) -> tuple[float, Words]:
        """The others and then their best last word, with the weight of the pairs not told apart."""
        self.cells += CELLS_OF_A_TRY
        if (key := tuple(sorted(others))) not in self.completed:
            costs = self._costs(others)
            costs[list(others)] = math.inf
            lasts = np.argsort(costs, kind="stable")[: min(self.top, len(costs) - len(others))]
            for last in lasts.tolist():
                self.found[tuple(sorted((*others, last)))] = costs[last]
            self.completed[key] = costs[lasts[0]], int(lasts[0])
            if len(self.found) > 20 * self.top:
                self.found = {words: self.found[words] for words in self.best()}
        cost, best_last = self.completed[key]
        return cost, (*others, best_last)

    def _costs(self, others: Words) -> NDArray[np.float64]:
        first, second = self._alike(others)
        self.cells += len(first) * len(self.by_word)
        costs = np.zeros(len(self.by_word))
        for at in range(0, len(first), PAIRS_AT_ONCE):
            one, other = first[at : at + PAIRS_AT_ONCE], second[at : at + PAIRS_AT_ONCE]
            alike = self.by_answer[one] == self.by_answer[other]
            if self.is_even:
                costs += alike.view(np.uint8).sum(axis=0, dtype=np.uint8)
            else:
                costs += (self.weights[one] + self.weights[other]) @ alike
        return costs

    def _alike(self, words: Words) -> tuple[Indexes, Indexes]:
        """The pairs of answers to which each of the words gives the same colours."""
        codes = self.by_word[list(words)]
        order = np.lexsort(codes)
        starts = (codes[:, order[1:]] != codes[:, order[:-1]]).any(axis=0)
        group = np.concatenate([[0], starts.cumsum()])
        later = np.searchsorted(group, group, "right") - np.arange(len(group)) - 1
        first = np.repeat(np.arange(len(group)), later)
        steps = np.arange(len(first)) - np.repeat(later.cumsum() - later, later) + 1
        return order[first], order[first + steps]
