"""The nodes of a strategy tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from wordle_graph.rules import Clue
from wordle_graph.rules.scoring import colour


@dataclass
class Move:
    guess: str
    next: dict[str, "Move"] = field(default_factory=dict)
    """The move for each pattern but the winning one."""
    line: int | None = field(default=None, compare=False, repr=False)
    """Where a text file first plays it."""
    winning_line: int | None = field(default=None, compare=False, repr=False)
    """Where a text file ends a game with it."""

    def as_json(self) -> dict[str, Any]:
        after = {pattern: self.next[pattern].as_json() for pattern in sorted(self.next)}
        return {"guess": self.guess, "next": after}

    def path_to(self, answer: str) -> list[str]:
        """The guesses from here on. The last is the answer, unless the tree ends without it."""
        after = None if answer == self.guess else self.next.get(colour(self.guess, answer))
        return [self.guess, *(after.path_to(answer) if after else [])]

    def openers(self) -> Iterator[str]:
        """The guesses that are played in this order whatever the colours, starting with this.

        >>> list(Move("bat", {"bgg": Move("cub"), "bbb": Move("cub")}).openers())
        ['bat', 'cub']
        """
        level = [self]
        while len({move.guess for move in level}) == 1:
            yield level[0].guess
            level = [after for move in level for after in move.next.values()]

    def opens_with(self, words: Sequence[str]) -> bool:
        """Whether every game plays these words in order, for as long as it lasts."""
        return not words or (
            self.guess == words[0]
            and all(move.opens_with(words[1:]) for move in self.next.values())
        )


def position_name(clues: Sequence[Clue]) -> str:
    return f"after {' '.join(map(str, clues))}" if clues else "at the first move"
