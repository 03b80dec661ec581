"""The first guess for a date, which would otherwise be a game's longest search.

A day's weights change, but hardly the words that have one, and those alone decide what is safe. So
one stored tree for each mode shows that its opener is safe, and playing it by the day's weights
gives a total that the best play can only beat. data/rebuild_day_openers.py writes the trees.
"""

from contextlib import suppress

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.resources import shipped
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.solver.costs import SAFE, Cost, Evaluation
from wordle_graph.solver.evaluator import Evaluator
from wordle_graph.solver.position import Position
from wordle_graph.solver.tree import stored_name, stored_strategy, verify


def day_openers(evaluator: Evaluator, top: int, quick: bool = True) -> Evaluation | None:
    """The `top` guesses, or None unless the position opens a day's game and one is safe.

    Unless `quick`, the first one's total is searched for, so that others can be set against it.
    """
    position = evaluator.position
    if position.clues or not position.word_list.day or position.rules.max_guesses != MAX_GUESSES:
        return None
    guesses = position.scorer.indexes(_stored_openers(position.rules.hard)).tolist()
    if not position.are_probes(np.array(guesses)).all():
        return None
    if quick and top <= len(guesses) and (total := _total_by_tree(position)):
        first = Cost(guesses[0], total, False, SAFE)
    elif safe := next((c for c in map(evaluator.cost, guesses) if c.safety == SAFE), None):
        first = safe
    else:
        return None
    runners_up = guesses[guesses.index(first.guess) :]
    others = map(Cost, runners_up) if top <= len(guesses) else evaluator.best(top).costs
    costs = [first, *(cost for cost in others if cost.guess != first.guess)]
    return Evaluation(costs[:top], False, SAFE)


def _total_by_tree(position: Position) -> int | None:
    """None if the day has a word that the tree doesn't know, or lacks one that it plays."""
    with suppress(WordleGraphError):
        return verify(stored_strategy("day", position.rules.hard), position.word_list).total
    return None


def _stored_openers(hard: bool) -> list[str]:
    """Best first. The first is the tree's."""
    path = shipped("data") / f"{stored_name('day', hard)}.openers.txt"
    return path.read_text(encoding="utf-8").split()
