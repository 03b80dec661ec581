"""Results that ship with the package, so that advice at those positions needs no search.

A *book* has a line for each position of a stored strategy with more than one word left: the
patterns that lead to it, then its best safe guesses as `word:total`, all exact. One more line has
the best familiar openers. data/rebuild_strategies.py writes them.

The first guess for a date would be a game's longest search. A day's weights change, but hardly the
words that have one, and those alone decide what is safe. So one tree for each mode shows that its
opener is safe, and playing it by the day's weights gives a total that the best play can only beat.
data/rebuild_day_openers.py writes those. Once `optimal` has proven a day's best opener, that is
kept on this computer, and advised instead.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import write_text
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.lists.sources import is_solved
from wordle_graph.machine import shipped, state_folder
from wordle_graph.rules import Rules
from wordle_graph.solver.costs import SAFE, Cost, Evaluation
from wordle_graph.solver.position import Position
from wordle_graph.strategy import Move, Strategy, stored_name, stored_strategy, verify

if TYPE_CHECKING:
    from wordle_graph.solver.evaluator import Evaluator

ENTRIES = 5
STORED_RULES = (Rules("normal"), Rules("hard"))


def book_key(position: Position) -> str:
    familiar = position.word_list.probes is not None
    return "familiar" * familiar + "/" + "/".join(clue.pattern for clue in position.clues)


def look_up(position: Position) -> list[Cost]:
    """Best first; none unless a stored strategy has this list, these rules and these clues."""
    word_list, rules = position.word_list, position.rules
    if rules not in STORED_RULES:
        return []
    if word_list.weighted or len(position.candidates) < 2 or not is_solved(word_list):
        return []
    if word_list.probes is not None and word_list.probes != familiar_list(word_list).probes:
        return []
    if not stored_strategy(word_list.name, rules.hard).follow(position.clues):
        return []
    entries = _book(stored_name(word_list.name, rules.hard)).get(book_key(position), "").split()
    pairs = (entry.split(":") for entry in entries)
    return [Cost(position.scorer.index[word], int(total), True, SAFE) for word, total in pairs]


@cache
def _book(name: str) -> dict[str, str]:
    lines = (shipped("data") / f"{name}.book.csv").read_text(encoding="utf-8").splitlines()
    return dict(line.split(",") for line in lines[1:])


def day_openers(evaluator: "Evaluator", top: int, quick: bool = True) -> Evaluation | None:
    """The `top` guesses, or None unless the position opens a day's game and one is safe.

    Unless `quick`, the first one's total is searched for, so that others can be set against it.
    """
    position = evaluator.position
    if position.clues or not position.word_list.day or position.rules not in STORED_RULES:
        return None
    proven = _proven_opener(position) if quick else None
    guesses = position.scorer.indexes(_stored_openers(position.rules.hard)).tolist()
    if not position.are_probes(np.array(guesses)).all():
        return None
    if proven:
        first, guesses = proven, [proven.guess, *guesses]
    elif quick and top <= len(guesses) and (total := _total_by_tree(position)):
        first = Cost(guesses[0], total, False, SAFE)
    elif safe := next((c for c in map(evaluator.cost, guesses) if c.safety == SAFE), None):
        first = safe
    else:
        return None
    runners_up = guesses[guesses.index(first.guess) :]
    others = map(Cost, runners_up) if top <= len(guesses) else evaluator.best(top).costs
    costs = [first, *(cost for cost in others if cost.guess != first.guess)]
    return Evaluation(costs[:top], bool(proven), SAFE)


def keep_day_opener(position: Position, word: str, total: int) -> None:
    if position.word_list.day and not position.clues:
        with suppress(OSError, WordleGraphError):  # The proof can always be found again.
            _proof_file(position).parent.mkdir(parents=True, exist_ok=True)
            write_text(_proof_file(position), f"{word} {total}\n")


def _proven_opener(position: Position) -> Cost | None:
    with suppress(OSError, ValueError, KeyError):
        word, total = _proof_file(position).read_text(encoding="utf-8").split()
        return Cost(position.scorer.index[word], int(total), True, SAFE)
    return None


def _proof_file(position: Position) -> Path:
    """Named for the whole problem, so that newly stored answers call for a new proof."""
    rules, key = position.rules, Strategy.of(position.word_list, position.rules, Move("")).key
    return state_folder() / "openers" / f"{key[:32]}-{rules.mode}-{rules.max_guesses}.txt"


def _total_by_tree(position: Position) -> int | None:
    """None if the day has a word that the tree doesn't know, or lacks one that it plays."""
    with suppress(WordleGraphError):
        return verify(stored_strategy("day", position.rules.hard), position.word_list).total
    return None


def _stored_openers(hard: bool) -> list[str]:
    """Best first. The first is the tree's."""
    path = shipped("data") / f"{stored_name('day', hard)}.openers.txt"
    return path.read_text(encoding="utf-8").split()
