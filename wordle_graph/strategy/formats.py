"""Trees as text, a line for each answer.

`paths` lists the guesses of each game. Alex Selby's format (alex1770/wordle) follows each guess
with its colours and its turn, and leaves blank what a line shares with the one above:

    bat,cat          bat BGG1 cat BGG2 hat GGG3
    bat,cat,hat                   GGG2
    bat                  GGG1

In a tree that starts from a position, the turns count its clues too.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules import MAX_GUESS_LIMIT, Clue, Rules, normalize, parse_clue
from wordle_graph.rules.scoring import colour
from wordle_graph.rules.spelling import WIDEST
from wordle_graph.strategy.moves import Move, position_name

Path = list[str]
"""The guesses of one game. The last is its answer."""
Line = tuple[int, list[str]]
"""A line's number, and its words."""

TOKEN = re.compile(r"""[^\s,;|"']+""")
COLOURS_AND_TURN = re.compile(r"([BYG]+)([0-9]{1,3})", re.IGNORECASE)
FORMATS = (1, 2, 3)
KINDS = {"format": int, "digest": str, "hard": bool, "max_guesses": int, "root": dict}


def paths_text(paths: Iterable[Path]) -> str:
    return "".join(",".join(path) + "\n" for path in paths)


def selby_text(paths: Iterable[Path], played: int = 0) -> str:
    lines, above = [], [""]
    for tokens in sorted(_selby_tokens(path, played) for path in paths):
        shared = next(index for index, token in enumerate(tokens) if token != above[index])
        lines.append(" ".join([" " * len(token) for token in tokens[:shared]] + tokens[shared:]))
        above = tokens
    return "".join(line + "\n" for line in lines)


def _selby_tokens(path: Path, played: int) -> list[str]:
    return [
        token
        for turn, guess in enumerate(path, played + 1)
        for token in (guess, f"{colour(guess, path[-1]).upper()}{turn}")
    ]


def text_root(text: str) -> tuple[Move, int]:
    """The tree in either format, and how many guesses its turns say were played before it.

    A ValueError names the line at fault.
    """
    numbered = enumerate(text.splitlines(), 1)
    lines = [(n, words) for n, line in numbered if (words := TOKEN.findall(line.split("#")[0]))]
    if not lines:
        raise ValueError("it is empty")
    found = (COLOURS_AND_TURN.fullmatch(word) for _, words in lines[:2] for word in words)
    turns = [int(each[2]) for each in found if each]
    root, played = None, max(turns[0] - 1, 0) if turns else 0
    for number, path in _selby_paths(lines, played) if turns else lines:
        with _on_line(number):
            root = _add_path(root, _checked(path), number)
    assert root
    return root, played


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except WordleGraphError as error:
        raise ValueError(f"line {number}: {error}") from None


def _checked(words: list[str]) -> Path:
    if len(words) > MAX_GUESS_LIMIT:
        raise WordleGraphError(f"it has over {MAX_GUESS_LIMIT} guesses")
    path = list(map(WIDEST.word, words))
    for guess in path[:-1]:
        if len(guess) != len(path[-1]):
            raise WordleGraphError(f"{guess} and {path[-1]} differ in length")
        if guess == path[-1]:
            raise WordleGraphError(f"the game goes on after {guess} has won")
    return path


def _add_path(root: Move | None, path: Path, number: int) -> Move:
    root = move = root or Move(path[0], line=number)
    clues: list[Clue] = []
    for turn, guess in enumerate(path, 1):
        if guess != move.guess:
            raise WordleGraphError(
                f"it plays {guess} {position_name(clues)}, but line {move.line} plays {move.guess}"
            )
        if turn < len(path):
            clues.append(Clue(guess, colour(guess, path[-1])))
            move = move.next.setdefault(clues[-1].pattern, Move(path[turn], line=number))
    if move.winning_line:
        raise WordleGraphError(f"{move.guess} is already solved on line {move.winning_line}")
    move.winning_line = number
    return root


def _selby_paths(lines: Iterable[Line], played: int) -> Iterator[tuple[int, Path]]:
    clues: list[Clue] = []
    for number, words in lines:
        with _on_line(number):
            clues = _selby_clues(words, clues, played)
            path = _checked([clue.guess for clue in clues])
            if not clues[-1].pattern.is_win:
                raise WordleGraphError("it ends before a guess is all green")
            for guess, pattern in clues:
                if pattern != (right := colour(guess, path[-1])):
                    raise WordleGraphError(
                        f"{guess} gets {right.upper()} from {path[-1]}, not {pattern.upper()}"
                    )
        yield number, path


def _selby_clues(words: list[str], above: list[Clue], played: int) -> list[Clue]:
    """The turns place a line in the tree, so the width of its blanks doesn't matter."""
    clues: list[Clue] = []
    if start := COLOURS_AND_TURN.fullmatch(words[0]):
        turn = int(start[2]) - played
        if not 1 <= turn <= len(above):
            raise WordleGraphError(f"{words[0]} is for turn {start[2]}, which the line above lacks")
        clues, words = above[: turn - 1], [above[turn - 1].guess, *words]
    for guess, colours in zip(words[::2], [*words[1::2], ""], strict=False):
        if not (found := COLOURS_AND_TURN.fullmatch(colours)):
            raise WordleGraphError(f"{guess} needs its colours and turn after it, such as BYGBB1")
        clues.append(Clue(guess, found[1]))
        if int(found[2]) != played + len(clues):
            raise WordleGraphError(f"{guess} {colours} comes at turn {played + len(clues)}")
    return clues


def json_fields(text: str) -> dict[str, Any]:
    """The fields of a `Strategy`, or a ValueError that says what is wrong."""
    data = json.loads(text, object_pairs_hook=_without_repeats)
    if not isinstance(data, dict):
        raise ValueError("it does not hold a JSON object")
    for key, kind in KINDS.items():
        if type(data.get(key)) is not kind:
            raise ValueError(f'"{key}" is missing, or is not of type {kind.__name__}')
        if data["format"] not in FORMATS:
            raise ValueError(f"its format is {data['format']}, and this version reads 1 to 3")
    # No tree is deeper than MAX_GUESS_LIMIT, so a file's higher limit means the same.
    limit = min(data["max_guesses"], MAX_GUESS_LIMIT)
    rules = Rules.of(data["hard"], limit, ultra=data["format"] == 3 and data.get("ultra") is True)
    fields = {"digest": data["digest"], "rules": rules, "root": _move(data["root"], ["root"])}
    return fields | (_format_2_fields(data) if data["format"] >= 2 else {})


def _format_2_fields(data: dict[str, Any]) -> dict[str, Any]:
    clues, weights, probes = (data.get(key) for key in ("clues", "weights", "probes"))
    for key, texts in {"clues": clues, "probes": probes}.items():
        if not (texts is None or (type(texts) is list and set(map(type, texts)) <= {str})):
            raise ValueError(f'"{key}" is not an array of strings')
    if weights is not None:
        if type(weights) is not dict or not all(type(n) is int and n > 0 for n in weights.values()):
            raise ValueError('"weights" is not an object of whole numbers above 0')
        weights = {normalize(word): weight for word, weight in weights.items()}
    return {
        "clues": tuple(parse_clue(clue, WIDEST) for clue in clues or ()),
        "weights": weights,
        "probes": None if probes is None else frozenset(map(normalize, probes)),
    }


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(result := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} is given twice in one object")
    return result


def _move(node: object, path: list[str]) -> Move:
    if len(path) > MAX_GUESS_LIMIT:
        raise ValueError(f"it is over {MAX_GUESS_LIMIT} moves deep")
    if not (isinstance(node, dict) and isinstance(node.get("guess"), str)):
        raise ValueError(f'{" > ".join(path)} has no "guess"')
    after = node.get("next", {})
    if not isinstance(after, dict):
        raise ValueError(f'"next" of {" > ".join(path)} is not an object')
    return Move(
        normalize(node["guess"].strip()),
        {key: _move(child, [*path, key]) for key, child in after.items()},
    )
