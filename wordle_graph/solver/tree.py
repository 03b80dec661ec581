"""Strategy trees and their files. Checking one owes nothing to the search, or to numpy."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import read_text, write_text
from wordle_graph.lists import BUNDLED, WordList, bundled_list
from wordle_graph.resources import shipped
from wordle_graph.rules import Clue, hard_mode_breach, normalize
from wordle_graph.rules.scoring import colour

FORMAT = 1
MAX_DEPTH = 100


@dataclass
class Move:
    guess: str
    next: dict[str, "Move"] = field(default_factory=dict)
    """The move for each pattern but the winning one."""

    def as_json(self) -> dict[str, Any]:
        after = {pattern: self.next[pattern].as_json() for pattern in sorted(self.next)}
        return {"guess": self.guess, "next": after}


class Record(NamedTuple):
    """The guesses that a strategy takes over all the answers."""

    total: int
    mean: float
    worst: int


@dataclass
class Strategy:
    digest: str
    hard: bool
    max_guesses: int
    root: Move

    def save(self, path: str | PathLike[str]) -> None:
        header = {"format": FORMAT, "digest": self.digest, "hard": self.hard}
        data = {**header, "max_guesses": self.max_guesses, "root": self.root.as_json()}
        write_text(Path(path), json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n")

    def follow(self, clues: Sequence[Clue]) -> Move | None:
        """The move after these clues, if they are the strategy's own."""
        move = self.root
        for guess, pattern in clues:
            if guess != move.guess or pattern not in move.next:
                return None
            move = move.next[pattern]
        return move


def read_strategy(path: str | PathLike[str]) -> Strategy:
    try:
        data = json.loads(read_text(Path(path)), object_pairs_hook=_without_repeats)
        return _strategy(data)
    except (ValueError, RecursionError) as error:
        raise WordleGraphError(f"{path} is not a strategy file: {error}") from None


@cache
def stored_strategy(name: str, hard: bool) -> Strategy:
    return read_strategy(shipped("data") / f"{stored_name(name, hard)}.json")


def stored_name(name: str, hard: bool) -> str:
    return f"{name}-{'hard' if hard else 'normal'}"


def verify(strategy: Strategy, word_list: WordList | None = None) -> Record:
    """Play every answer by the tree, and raise an error that names the first fault.

    With no list, the tree must be for one of the bundled ones.
    """
    for known in [word_list] if word_list else map(bundled_list, BUNDLED):
        if known.digest == strategy.digest:
            turns = Counter(_replay(strategy, known, strategy.root, known.answers, []))
            total = sum(turn * games for turn, games in turns.items())
            return Record(total, total / len(known.answers), max(turns))
    raise WordleGraphError(
        f"the tree is for a list with digest {strategy.digest[:12]}, which is not "
        f"{word_list.name if word_list else 'a bundled one'}; give its --words and --answers"
    )


def _replay(
    strategy: Strategy, word_list: WordList, move: Move, answers: Sequence[str], clues: list[Clue]
) -> Iterator[int]:
    where = f"after {' '.join(map(str, clues))}" if clues else "at the first move"
    if len(clues) >= strategy.max_guesses:
        raise WordleGraphError(
            f"{answers[0]} is not solved in {strategy.max_guesses} guesses, {where}"
        )
    if move.guess not in word_list:
        raise WordleGraphError(f"{move.guess!r} is not a legal word, {where}")
    if strategy.hard and (breach := hard_mode_breach(move.guess, clues)):
        raise WordleGraphError(f"{move.guess} breaks hard mode ({breach}), {where}")
    groups: dict[Clue, list[str]] = {}
    for answer in answers:
        if answer == move.guess:
            yield len(clues) + 1
        else:
            groups.setdefault(Clue(move.guess, colour(move.guess, answer)), []).append(answer)
    for clue, group in groups.items():
        if clue.pattern not in move.next:
            raise WordleGraphError(f"{group[0]} gives {clue}, which has no next move, {where}")
        yield from _replay(strategy, word_list, move.next[clue.pattern], group, [*clues, clue])
    if unused := move.next.keys() - {clue.pattern for clue in groups}:
        raise WordleGraphError(
            f"{move.guess} has a move for {min(unused)!r}, which no answer needs, {where}"
        )


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(result := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} is given twice in one object")
    return result


def _strategy(data: object) -> Strategy:
    kinds = {"format": int, "digest": str, "hard": bool, "max_guesses": int, "root": dict}
    if not isinstance(data, dict):
        raise ValueError("it does not hold a JSON object")
    for key, kind in kinds.items():
        if type(data.get(key)) is not kind:
            raise ValueError(f'"{key}" is missing, or is not of type {kind.__name__}')
        if data["format"] != FORMAT:
            raise ValueError(f"its format is {data['format']}, and this version reads {FORMAT}")
    return Strategy(
        data["digest"], data["hard"], data["max_guesses"], _move(data["root"], ["root"])
    )


def _move(node: object, path: list[str]) -> Move:
    if len(path) > MAX_DEPTH:
        raise ValueError(f"it is over {MAX_DEPTH} moves deep")
    if not (isinstance(node, dict) and isinstance(node.get("guess"), str)):
        raise ValueError(f'{" > ".join(path)} has no "guess"')
    after = node.get("next", {})
    if not isinstance(after, dict):
        raise ValueError(f'"next" of {" > ".join(path)} is not an object')
    return Move(
        normalize(node["guess"]), {key: _move(child, [*path, key]) for key, child in after.items()}
    )
