"""Results that ship with the package, so that advice at those positions needs no search.

A *book* has a line for each position of a stored strategy with more than one word left: the
patterns that lead to it, then its best safe guesses as `word:total`, all exact. More lines have the
best openers among familiar words, and on the odds of a review. data/rebuild_strategies.py writes
them.

The first guess for a date would be a game's longest search. A day's weights change, but hardly the
words that have one, and those alone decide what is safe. So one tree for each mode shows that its
opener is safe, and playing it by the day's weights gives a total that the best play can only beat.
data/rebuild_day_openers.py writes those. Once `optimal` has proven a day's best opener, that is
kept on this computer, and advised instead.
"""

import json
from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import write_text
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.lists.sources import is_solved
from wordle_graph.machine import shipped, state_folder
from wordle_graph.past.odds import common_words
from wordle_graph.rules import Pattern, Rules
from wordle_graph.solver.costs import SAFE, Cost, Evaluation
from wordle_graph.solver.position import Position
from wordle_graph.strategy import Move, Strategy, stored_name, stored_strategy, verify

if TYPE_CHECKING:
    from wordle_graph.solver.evaluator import Evaluator

ENTRIES = 5
STORED_RULES = (Rules("normal"), Rules("hard"))


def book_key(position: Position, extra_words: int = 0) -> str | None:
    """The position's name in a book, or None if books don't cover its rules, odds or probes.

    With `extra_words`, it is the name of the position that has so many likely words fewer.
    """
    section = _book_section(position.word_list, extra_words)
    if position.rules not in STORED_RULES or section is None:
        return None
    return section + "/" + "/".join(clue.pattern for clue in position.clues)


@lru_cache(maxsize=4)
def _book_section(word_list: WordList, extra_words: int) -> str | None:
    """It reads the whole list, and a simulation asks at each of its positions."""
    likely = word_list.weights
    if max(likely.values()) > 1 or not is_solved(word_list):
        return None
    plain = bundled_list(word_list.name)

    def has_odds_of(words: Collection[str]) -> bool:
        return len(likely) == len(words) + extra_words and all(word in likely for word in words)

    names = []
    if not has_odds_of(plain.answers):
        if not has_odds_of(common_words()):
            return None
        names.append("common")
    if word_list.probes is not None:
        if word_list.probes != familiar_list(plain).probes:
            return None
        names.append("familiar")
    return " ".join(names)


def look_up(position: Position) -> list[Cost]:
    """Best first; none unless a book has this list, these rules and these clues."""
    return _entries(position, book_key(position))


def _entries(position: Position, key: str | None) -> list[Cost]:
    name, hard = position.word_list.name, position.rules.hard
    line = key and _book(stored_name(name, hard)).get(key)
    if not line or (position.clues and not stored_strategy(name, hard).follow(position.clues)):
        return []
    pairs = (entry.split(":") for entry in line.split())
    return [Cost(position.scorer.index[word], int(total), True, SAFE) for word, total in pairs]


@cache
def _book(name: str) -> dict[str, str]:
    lines = (shipped("data") / f"{name}.book.csv").read_text(encoding="utf-8").splitlines()
    return dict(line.split(",") for line in lines[1:])


def other_openers(position: Position) -> dict[int, tuple[Cost, set[Pattern]]]:
    """On the odds of a review: the openers that people like, each with its cost and its traps."""
    if position.clues or book_key(position) != "common familiar/":
        return {}
    found = {}
    for word, entry in review_openers()[position.rules.mode].items():
        cost = Cost(position.scorer.index[word], entry["total"], entry["exact"], entry["safety"])
        found[cost.guess] = cost, set(map(Pattern, entry["traps"]))
    return found


@cache
def review_openers() -> dict[str, dict[str, dict[str, Any]]]:
    """By mode and word, as data/rebuild_review_openers.py writes them."""
    return dict(json.loads((shipped("data") / "review-openers.json").read_bytes()))


def likely_openers(position: Position) -> list[int]:
    """The best first guesses for odds much like the position's own, where any are stored.

    Those are the odds of a day, and those of a book with one more word: the answer of a review.
    """
    if position.clues or position.rules not in STORED_RULES:
        return []
    if not position.word_list.day:
        return [cost.guess for cost in _entries(position, book_key(position, extra_words=1))]
    guesses = position.scorer.indexes(_stored_openers(position.rules.hard))
    return list(guesses.tolist()) if position.are_probes(guesses).all() else []


def first_safe_opener(evaluator: "Evaluator") -> Cost | None:
    """With its total from a search, so that other guesses can be set against it."""
    costs = map(evaluator.cost, likely_openers(evaluator.position))
    return next((cost for cost in costs if cost.safety == SAFE), None)


def day_openers(evaluator: "Evaluator", top: int) -> Evaluation | None:
    """The `top` guesses, or None unless the position opens a day's game and one is safe."""
    position = evaluator.position
    if not (position.word_list.day and (guesses := likely_openers(position))):
        return None
    if proven := proven_opener(position):
        first, guesses = proven, [proven.guess, *guesses]
    elif top <= len(guesses) and (total := _total_by_tree(position)):
        first = Cost(guesses[0], total, False, SAFE)
    elif safe := first_safe_opener(evaluator):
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


def proven_opener(position: Position) -> Cost | None:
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
