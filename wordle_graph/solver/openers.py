"""Ranking every legal word as a first guess."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import RuleOptions, Rules
from wordle_graph.rules.words import several
from wordle_graph.solver.measures import MEASURES, measure_named
from wordle_graph.solver.position import Position
from wordle_graph.solver.splits import Splits

if TYPE_CHECKING:
    import pandas


OPTIMAL = "optimal"

Row = dict[str, Any]


class Ranking(NamedTuple):
    word_list: WordList
    by: str
    position_weight: float
    columns: dict[str, list[Any]]
    """`word` and the six measures, best word first."""


class OpenerTable(NamedTuple):
    by: str
    columns: list[str]
    rows: list[Row]
    measured: Ranking
    """Every legal word, whichever rows were asked for."""


def ranking(
    word_list: WordList,
    by: str = "mean-left",
    position_weight: float = 1,
    jobs: int | None = None,
    progress: Progress = silent,
) -> Ranking:
    measure = measure_named(by)
    start, guesses = Position.after(word_list), np.arange(len(word_list))
    splits = Splits(
        start.scorer,
        guesses,
        start.candidates,
        start.weights,
        position_weight=position_weight,
        jobs=jobs,
        progress=progress,
    )
    order = np.argsort(measure.badness(splits), kind="stable")
    columns = {each.column: each.scores(splits)[order].tolist() for each in MEASURES.values()}
    return Ranking(
        word_list, measure.name, position_weight, {"word": start.spell(order), **columns}
    )


def opener_table(
    word_list: WordList,
    rules: Rules,
    by: str = "mean-left",
    words: Iterable[str] | None = None,
    top: int = 0,
    position_weight: float = 1,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
) -> OpenerTable:
    """The best `top` of the words, or all for 0. Without words, all that may be suggested."""
    if top < 0:
        raise WordleGraphError("top can't be negative")
    given = None if words is None else set(map(word_list.legal, several(words)))
    measured = ranking(
        word_list, "mean-left" if by == OPTIMAL else by, position_weight, jobs, progress
    )
    ranks = _ranks(measured)
    chosen = [
        word
        for word in ranks
        if (word in given if given is not None else is_offered(word, word_list))
    ]
    figures: Mapping[str, Row] = {word: {"rank": ranks[word]} for word in chosen[: top or None]}
    if by == OPTIMAL:
        figures = _by_total(word_list, rules, chosen, given is None, top, jobs, progress, notify)
    index = {word: index for index, word in enumerate(ranks)}
    rows = [
        {name: values[index[word]] for name, values in measured.columns.items()} | more
        for word, more in figures.items()
    ]
    added = ["rank", "total", "mean"] if by == OPTIMAL else ["rank"]
    return OpenerTable(
        OPTIMAL if by == OPTIMAL else measured.by, [*measured.columns, *added], rows, measured
    )


def rank_openers(
    word_list: WordList | None = None,
    by: str = "mean-left",
    *,
    words: Iterable[str] | None = None,
    top: int = 0,
    position_weight: float = 1,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> "pandas.DataFrame":
    """A row for each legal word with its six measures, the best by one of them first.

    `words` keeps to those, and adds their `rank` among all. `by="optimal"` adds `rank` and the
    exact `total` and `mean`; give it `words` or a `top`, as each total takes a search.
    """
    import pandas

    word_list, rules = word_list or bundled_list(), Rules.of(**options)
    table = opener_table(word_list, rules, by, words, top, position_weight, jobs, progress, notify)
    columns = table.columns if by == OPTIMAL or words is not None else list(table.measured.columns)
    frame = pandas.DataFrame(table.rows, columns=columns)
    return (
        frame.astype({"rank": "Int64", "total": "Int64", "mean": float}) if by == OPTIMAL else frame
    )


def is_offered(word: str, word_list: WordList) -> bool:
    return word_list.probes is None or word in word_list.probes or word in word_list.weights


def _ranks(measured: Ranking) -> dict[str, int]:
    """A word that may not be suggested gets the rank that it would take among those that may."""
    ranks, ahead = {}, 0
    for word in measured.columns["word"]:
        ranks[word] = ahead + 1
        ahead += is_offered(word, measured.word_list)
    return ranks


def _by_total(
    word_list: WordList,
    rules: Rules,
    words: list[str],
    whole_field: bool,
    top: int,
    jobs: int | None,
    progress: Progress,
    notify: Notify,
) -> dict[str, Row]:
    """Openers that no strategy fits come last. A rank would take a search of the whole field."""
    from wordle_graph.solver.optimal import opener_totals

    totals = opener_totals(
        word_list, rules, None if whole_field else words, top, jobs, progress, notify
    )
    best = sorted(words, key=lambda word: (totals.get(word) or inf, word))[: top or None]
    weight = sum(word_list.weights.values())
    return {
        word: {
            "rank": rank if whole_field else None,
            "total": totals.get(word),
            "mean": total / weight if (total := totals.get(word)) else None,
        }
        for rank, word in enumerate(best, 1)
    }
