"""The best two words to open with, played whatever their colours.

A pair's groups are those that its second word makes of the first word's. So its score adds up group
by group, and can only get worse. Each pair starts with the largest groups of its poorer word, and
is dropped once it is worse than the pairs to be shown. Good words go first, to set that limit.
"""

import threading
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import cores, map_in_threads
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Rules
from wordle_graph.solver.exact import NO_COMPILER, has_compiler
from wordle_graph.solver.measures import Measure, measure_named
from wordle_graph.solver.optimal import optimal
from wordle_graph.solver.patterns import Indexes, pattern_matrix
from wordle_graph.solver.position import Position

if TYPE_CHECKING:
    import pandas

COLUMNS = ("words", "mean_left", "entropy", "worst_case", "groups")
MAX_PAIRS_SHOWN = 10_000
MAX_CELLS = 10**12
"""Pairs times answers: `nyt` has a quarter of this."""
SPREADS = 2**16
FEW_PAIRS = 50
"""So few take less time to score in full than one more count of all groups takes."""

Row = dict[str, Any]


def rank_pairs(
    word_list: WordList | None = None,
    by: str = "mean-left",
    *,
    words: Iterable[str] = (),
    top: int = 10,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
) -> "pandas.DataFrame":
    """The `top` pairs. Of `words`, `parse,clint` is that pair, and `parse` all that have it.

    >>> rank_pairs(WordList.of(["bat", "cat", "hat", "mat"]), words=["bat,cat"])
            words  mean_left  entropy  worst_case  groups
    0  [bat, cat]        1.5      1.5           2       3
    """
    import pandas

    given = [words] if isinstance(words, str) else list(words)
    rows = pair_rows(word_list or bundled_list(), Rules(), by, given, top, jobs, progress, notify)
    return pandas.DataFrame(rows)


def pair_rows(
    word_list: WordList,
    rules: Rules,
    by: str,
    given: Sequence[str],
    top: int,
    jobs: int | None,
    progress: Progress,
    notify: Notify,
) -> list[Row]:
    """Pairs that are all given may also go by their `optimal` totals."""
    start = Position.after(word_list, rules=rules)
    if rules.hard:
        raise WordleGraphError(f"{rules.mode_name} may forbid the second word of a pair")
    asked = [tuple(start.openers(words)) for words in given]
    pairs = [each for each in asked if len(each) > 1]
    alone = [each[0] for each in asked if len(each) == 1]
    searching = alone or not asked
    measure = measure_named("mean-left" if by == "optimal" else by)
    if measure.candidates_only or (by == "optimal" and searching):
        raise WordleGraphError("pairs are found by mean-left, entropy, worst-case or groups")
    if searching and not 0 < top <= MAX_PAIRS_SHOWN:
        raise WordleGraphError(f"`top=` is from 1 to {MAX_PAIRS_SHOWN:,} in a search for pairs")
    if searching:
        pairs += _best_pairs(start, measure, alone, top, jobs, progress, notify)
    rows = [figures_of(start, pair) for pair in dict.fromkeys(pairs)]
    sign = -1 if measure.more_is_better else 1
    rows.sort(key=lambda row: round(sign * row[measure.column], 9))
    if by == "optimal":
        for row in rows:
            best = optimal(word_list, row["words"], jobs=jobs, notify=notify, **rules.options)
            row |= {"total": best.total, "mean": best.mean}
        rows.sort(key=lambda row: (row["total"] is None, row["total"]))
    return rows[: top or None]


def figures_of(start: Position, guesses: Sequence[int]) -> Row:
    codes = start.scorer.codes(np.array(guesses), start.candidates)
    _, group_of, sizes = np.unique(codes, axis=1, return_inverse=True, return_counts=True)
    shares = np.bincount(group_of.ravel(), start.weights) / start.total_weight
    figures = (shares @ sizes, shares @ np.log2(1 / shares), sizes.max(), np.intp(len(sizes)))
    words = start.spell(np.array(guesses))
    return dict(zip(COLUMNS, [words, *(each.item() for each in figures)], strict=True))


def _best_pairs(
    start: Position,
    measure: Measure,
    including: Sequence[int],
    top: int,
    jobs: int | None,
    progress: Progress,
    notify: Notify,
) -> list[tuple[int, ...]]:
    """Best first, then alphabetically. Each has its better word first, or else the one included."""
    if not has_compiler():
        raise WordleGraphError(NO_COMPILER)
    from wordle_graph.solver.exact.kernel import state as kernel
    from wordle_graph.solver.exact.machine_code import Entry

    guesses = np.setdiff1d(start.allowed(), np.array(including, np.intp))
    if not including and (size := len(guesses) ** 2 // 2 * len(start.candidates)) > MAX_CELLS:
        raise WordleGraphError(
            f"all pairs make {size:,} patterns, over the limit of {MAX_CELLS:,}; give fewer "
            "`answers=`, or one word of the pair"
        )
    guesses = guesses[np.argsort(measure.badness(start.splits(guesses)), kind="stable")]
    guesses = np.concatenate([guesses, np.unique(including).astype(np.intp)])
    codes = pattern_matrix(start.word_list, start.spell(guesses), start.spell(start.candidates))
    masses, kind = np.arange(SPREADS), getattr(kernel, measure.column.upper())
    spreads = (masses * np.log2(np.maximum(masses, 1)) * kernel.BIT).astype(np.int64)
    best = np.zeros((0, 3), np.int64)
    """A score and two words in each row."""

    score_seconds = Entry("pairs.score_seconds", notify=notify)
    is_long = kind == kernel.GROUPS and not including
    group_counter = _GroupCounter(start, notify) if is_long else None

    def pairs_with_better_words(row: int) -> Any:
        sizes = np.bincount(codes[row])[codes[row]]
        words = np.lexsort((codes[row], -sizes)).astype(np.uint32)
        ends = np.flatnonzero(np.diff(codes[row, words].astype(np.intp), append=-1)) + 1
        limit, seconds = best[top - 1, 0] if len(best) >= top else 2**62, np.arange(row)
        if group_counter:
            seconds = group_counter.within(limit, guesses[:row], np.split(words, ends[:-1]))
        scores = np.zeros(len(seconds), np.int64)
        tally = np.zeros((3**start.scorer.length, 2), np.int64)
        arguments = codes, seconds, words, ends, start.weights, kind, limit, spreads, tally, scores
        score_seconds(*arguments)
        better, own = guesses[seconds], np.full(len(seconds), guesses[row])
        found = np.column_stack([scores, own, better] if including else [scores, better, own])
        return found[scores <= limit]

    rows = range(len(guesses) - len(set(including)) if including else 1, len(guesses))
    for done, found in enumerate(map_in_threads(pairs_with_better_words, rows, cores(jobs))):
        progress("Trying pairs", done**2, len(rows) ** 2)
        found = np.concatenate([best, found])
        scores, firsts, seconds = found.T
        best = found[np.lexsort((seconds, firsts, scores))[:top]]
    return [tuple(pair) for pair in best[:, 1:].tolist()]


class _GroupCounter:
    """By `groups`, a pair falls behind only late, so one word at a time drops few pairs early.

    The exact search counts every guess's groups at once, and so drops them far more cheaply.
    """

    def __init__(self, start: Position, notify: Notify) -> None:
        from wordle_graph.solver.exact.matrix import Matrix

        self.matrix = Matrix(start, notify=notify)
        self.answers = self.matrix.answer_of[start.candidates]
        self.each_thread = threading.local()

    def within(self, limit: int, guesses: Indexes, groups: Sequence[Indexes]) -> Indexes:
        """Where in `guesses` are those that may leave at most `limit` words sharing a group."""
        from wordle_graph.solver.exact.kernel.state import MANY
        from wordle_graph.solver.exact.searcher import Searcher

        if not hasattr(self.each_thread, "searcher"):
            self.each_thread.searcher = Searcher(self.matrix)
        kept, sharing = np.arange(len(guesses)), np.zeros(len(guesses), np.int64)
        for group in groups:
            if len(kept) <= FEW_PAIRS or len(group) < 3:
                break
            counts = self.each_thread.searcher.group_counts(np.sort(self.answers[group]))
            made = counts[self.matrix.column_of[guesses[kept]]].astype(np.int64)
            sharing += np.where(made == MANY, 0, np.maximum(0, len(group) - made))
            kept, sharing = kept[sharing <= limit], sharing[sharing <= limit]
        return kept
