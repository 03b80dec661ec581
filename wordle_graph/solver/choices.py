"""The best guesses at a position, by each strategy."""

from typing import NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.progress import Notify, silent
from wordle_graph.solver import STRATEGIES, book
from wordle_graph.solver.measures import badness, letter_scores, split_measures
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position
from wordle_graph.solver.ties import best_first

MAX_SEARCH_CELLS = 2**28
SHALLOW_WORDS = 24
NO_LIMIT = 40


class Choice(NamedTuple):
    guess: int
    total: int | None = None
    """The guesses still to come, this one included, summed over the candidates."""
    exact: bool = False


class Choices(NamedTuple):
    best: list[Choice]
    proven: bool = False
    at_risk: bool = False
    """Whether it is known that no play is sure to win in the guesses left."""


def choose(
    position: Position,
    strategy: str = "optimal",
    top: int = 1,
    position_weight: float = 1,
    notify: Notify = silent,
) -> Choices:
    """The position must have a candidate."""
    if check_strategy(strategy) != "optimal":
        return _by_measure(position, strategy, top, position_weight)
    known = book.look_up(position)
    stored = [Choice(position.scorer.index[word], total, True) for word, total in known]
    if stored and (top <= len(stored) or len(stored) < book.ENTRIES):
        return Choices(stored[:top], proven=True)
    found = searched(position, top, notify)
    if not stored:
        return found
    listed = {choice.guess for choice in stored}
    return Choices([*stored, *(c for c in found.best if c.guess not in listed)][:top], proven=True)


def check_strategy(strategy: str) -> str:
    if strategy not in STRATEGIES:
        raise WordleGraphError(f"no strategy is called {strategy!r}; use {', '.join(STRATEGIES)}")
    return strategy


def _by_measure(position: Position, measure: str, top: int, position_weight: float) -> Choices:
    words, scorer = position.candidates, position.scorer
    if measure in ("frequency", "positional"):
        weight = position_weight if measure == "positional" else 0
        guesses, scores = words, letter_scores(scorer, words, words, weight)
    else:
        if top == 1 and len(words) <= SHALLOW_WORDS:
            # A candidate that separates all the words is best by every measure.
            perfect = words[split_measures(scorer, words, words).groups == len(words)]
            if len(perfect):
                return Choices([Choice(int(perfect[0]))])
        guesses = words if position.left == 1 or len(words) == 1 else position.allowed()
        split = split_measures(scorer, guesses, words, jobs=None)
        useful = (split.groups > 1) | (len(words) == 1)
        guesses, scores = guesses[useful], getattr(split, measure.replace("-", "_"))[useful]
    order = np.lexsort((~position.are_candidates(guesses), badness(measure, scores)))
    return Choices(list(map(Choice, guesses[order[:top]].tolist())))


def searched(position: Position, top: int, notify: Notify = silent, effort: int = 1) -> Choices:
    """The guesses that lead to the fewest guesses in all, and win in time wherever that can be."""
    words = position.candidates
    left = position.left if position.left > 0 else NO_LIMIT
    if len(words) == 1:
        return Choices([Choice(int(words[0]), 1, True)], proven=True)
    if left == 1:
        chosen = words[best_first(position, words, np.zeros(len(words)), top)]
        return Choices(list(map(Choice, chosen.tolist())), proven=True, at_risk=True)
    if left == 2 or len(words) <= SHALLOW_WORDS:
        for guesses in (words, position.allowed()):
            if found := _shallow(position, guesses, left, top):
                return found
    if len(position.word_list) * len(words) > MAX_SEARCH_CELLS:
        return _by_measure(position, "entropy", top, 1)
    return _deep(position, left, top, notify, effort)


def _shallow(position: Position, guesses: Indexes, left: int, top: int) -> Choices | None:
    """Settle what needs no search.

    A guess that makes k groups of n words costs 3n - k, less 1 for a candidate, if that is at most
    2n; any other costs more. With two guesses left, each group is one word won.
    """
    size = len(position.candidates)
    groups = split_measures(position.scorer, guesses, position.candidates).groups
    totals = 3 * size - groups - position.are_candidates(guesses)
    if guesses is position.candidates:
        settled = totals < 2 * size  # Only these are sure to beat every other word.
    elif left == 2:
        useful = groups > 1
        ranks = best_first(position, guesses[useful], (totals - 2 * groups)[useful], top)
        choices = [
            Choice(int(guess), int(total), True) if made == size else Choice(int(guess))
            for guess, total, made in np.array([guesses, totals, groups]).T[useful][ranks]
        ]
        return Choices(choices, proven=True, at_risk=choices[0].total is None)
    else:
        settled = totals <= 2 * size
    if settled.sum() < top:
        return None
    guesses, totals = guesses[settled], totals[settled]
    ranks = best_first(position, guesses, totals, top)
    return Choices([Choice(int(guesses[i]), int(totals[i]), True) for i in ranks], proven=True)


def _deep(position: Position, left: int, top: int, notify: Notify, effort: int) -> Choices:
    from wordle_graph.solver.exact.compiling import announcing
    from wordle_graph.solver.exact.costing import Costing
    from wordle_graph.solver.exact.state import IMPOSSIBLE

    with announcing(notify):
        costing = Costing(position, effort)
        costs = costing.best(left, top)
    at_risk = costs.proven and costs.totals.min() == IMPOSSIBLE
    if costs.totals.min() == IMPOSSIBLE:
        # Nothing was found that always wins in time, so win as soon as may be.
        costs = costing.best(NO_LIMIT, top)._replace(proven=False)
    known = np.flatnonzero(costs.totals < IMPOSSIBLE)
    if len(known):
        known = known[best_first(position, costs.guesses[known], costs.totals[known], top)]
    best = [
        Choice(int(costs.guesses[i]), int(costs.totals[i]), bool(costs.exact[i])) for i in known
    ]
    if not all(choice.exact for choice in best) or not costs.proven:
        best += map(Choice, costs.guesses[costs.totals == IMPOSSIBLE][: top - len(best)].tolist())
    return Choices(best, costs.proven, bool(at_risk))
