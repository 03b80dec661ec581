"""A guess with its colours on every board, and how those are typed."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists.word_list import WordList
from wordle_graph.rules import Clue, Pattern

NOT_SHOWN = Pattern()


class Turn(NamedTuple):
    guess: str
    patterns: tuple[Pattern, ...]
    """One for each board. It is empty where the board shows nothing, as a solved one does."""

    def __str__(self) -> str:
        return f"{self.guess}={'/'.join(self.patterns)}"


def clues_on(board: int, turns: Iterable[Turn]) -> list[Clue]:
    """What one board shows. The first is board 0."""
    return [Clue(turn.guess, turn.patterns[board]) for turn in turns if turn.patterns[board]]


def is_solved_on(board: int, turns: Iterable[Turn]) -> bool:
    return any(clue.pattern.is_win for clue in clues_on(board, turns))


def without_solved_boards(turns: Sequence[Turn]) -> list[Turn]:
    """A board shows no more colours once its word has been played."""
    shown, solved = [], set[int]()
    for guess, patterns in turns:
        kept = [NOT_SHOWN if board in solved else each for board, each in enumerate(patterns)]
        solved.update(board for board, each in enumerate(kept) if each and each.is_win)
        shown.append(Turn(guess, tuple(kept)))
    return shown


def read_turns(
    clues: Iterable[str | Turn] | str,
    boards: int,
    word_list: WordList,
    shown: Callable[[Sequence[Turn]], list[Turn]] = without_solved_boards,
) -> list[Turn]:
    """Read clues such as `crane=bygbb/ggggg`. A board has colours exactly where they are `shown`.

    >>> read_turns("cat=bgg/ggg hat bgg/", 2, WordList.of(["bat", "cat", "hat"]))[1]
    Turn(guess='hat', patterns=('bgg', ''))
    """
    text = clues if isinstance(clues, str) else " ".join(map(str, clues))
    turns = [_turn(clue, boards, word_list) for clue in _typed_clues(text, word_list.length)]
    all_grey = Pattern("b" * word_list.length)
    filled_in = [Turn(t.guess, tuple(each or all_grey for each in t.patterns)) for t in turns]
    for typed, expected in zip(turns, shown(filled_in), strict=True):
        for board in range(boards):
            if typed.patterns[board] and not expected.patterns[board]:
                raise WordleGraphError(f"{typed}: board {board + 1} is solved, so leave it empty")
            if expected.patterns[board] and not typed.patterns[board]:
                raise WordleGraphError(
                    f"{typed}: board {board + 1} is unsolved, so it needs colours"
                )
    return turns


def _typed_clues(text: str, length: int) -> Iterable[str]:
    """A space may stand for the `=` between a guess and its colours."""
    tokens = iter(re.findall(r"[^\s,;]+", text))
    for token in tokens:
        colours = next(tokens, None) if len(token) == length else None
        yield f"{token}={colours}" if colours else token


def _turn(clue: str, boards: int, word_list: WordList) -> Turn:
    guess, sign, colours = clue.rpartition("=")
    parts = colours.split("/")
    if not sign or len(parts) != boards:
        raise WordleGraphError(
            f"{clue} needs colours for {boards} boards, joined by /; a solved one stays empty"
        )
    patterns = [
        word_list.clues(f"{guess}={part}")[0].pattern if part else NOT_SHOWN for part in parts
    ]
    return Turn(word_list.word(guess), tuple(patterns))
