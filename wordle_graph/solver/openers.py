"""Ranking every legal word as a first guess."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Progress, silent
from wordle_graph.solver import MEASURES
from wordle_graph.solver.measures import Scores, badness, letter_scores, split_measures
from wordle_graph.solver.patterns import scorer_for

if TYPE_CHECKING:
    import pandas


class Ranking(NamedTuple):
    word_list: WordList
    by: str
    position_weight: float
    columns: dict[str, list[Any]]
    """`word` and the six measures, best word first."""

    def rows(self, top: int = 0) -> list[dict[str, Any]]:
        columns = (values[: top or None] for values in self.columns.values())
        return [dict(zip(self.columns, row, strict=True)) for row in zip(*columns, strict=True)]


def ranking(
    word_list: WordList,
    by: str = "mean-left",
    position_weight: float = 1,
    jobs: int | None = None,
    progress: Progress = silent,
) -> Ranking:
    by = by.replace("_", "-")
    if by not in MEASURES:
        raise WordleGraphError(f"no measure is called {by!r}; use one of {', '.join(MEASURES)}")
    scorer = scorer_for(word_list)
    guesses, answers = np.arange(len(word_list)), scorer.indexes(word_list.answers)
    positional = letter_scores(scorer, guesses, answers, position_weight)
    scores: dict[str, Scores] = {
        **split_measures(scorer, guesses, answers, jobs, progress)._asdict(),
        "frequency": letter_scores(scorer, guesses, answers).astype(np.int64),
        "positional": positional,
    }
    order = np.argsort(badness(by, scores[by.replace("-", "_")]), kind="stable")
    columns = {name: values[order].tolist() for name, values in scores.items()}
    words = [word_list.words[index] for index in order.tolist()]
    return Ranking(word_list, by, position_weight, {"word": words, **columns})


def rank_openers(
    word_list: WordList | None = None,
    by: str = "mean-left",
    *,
    position_weight: float = 1,
    jobs: int | None = None,
    progress: Progress = silent,
) -> "pandas.DataFrame":
    """A row for each legal word with its six measures, the best by one of them first."""
    import pandas

    found = ranking(word_list or bundled_list(), by, position_weight, jobs, progress)
    return pandas.DataFrame(found.columns)
