"""The rules that differ from one game to another: the mode, and the guess limit."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules.clues import Clue, Clues, as_clues
from wordle_graph.rules.spelling import PLAIN, Spelling, scored
from wordle_graph.rules.words import ordinal

MAX_GUESSES = 6
"""The usual guess limit. Only defaults name it; all else asks a `Rules`."""
MAX_GUESS_LIMIT = 100


@dataclass(frozen=True)
class Rules:
    """The mode and the guess limit, which a game, a position and a strategy carry.

    >>> Rules(hard=True).breach("plank", [Clue("plant", "ggggb")]) is None
    True
    """

    hard: bool = False
    max_guesses: int = MAX_GUESSES

    def __post_init__(self) -> None:
        if self.max_guesses not in range(1, MAX_GUESS_LIMIT + 1):
            raise WordleGraphError(f"the guess limit must be from 1 to {MAX_GUESS_LIMIT}")
        object.__setattr__(self, "hard", bool(self.hard))
        object.__setattr__(self, "max_guesses", int(self.max_guesses))

    @property
    def mode(self) -> str:
        return "hard" if self.hard else "normal"

    def breach(self, guess: str, clues: Sequence[Clue], spelling: Spelling = PLAIN) -> str | None:
        """Why the mode refuses a word after these clues, or None if it may be played."""
        return first_breach(guess, clues, spelling) if self.hard else None


def hard_mode_breach(guess: str, clues: Clues, spelling: Spelling = PLAIN) -> str | None:
    """Why hard mode refuses `guess`, or None if it is allowed.

    Greens stay in place, and every letter found is used as often as it was found. That is all:
    grey letters may come back, and a yellow may stay where it was.

    >>> from wordle_graph.rules import parse_clue
    >>> hard_mode_breach("candy", [parse_clue("cecum=gbybb")])
    "Guess must contain two C's"
    >>> hard_mode_breach("pagle", [parse_clue("tarse=bgbby")]) is None
    True
    """
    word = spelling.word(guess)
    return first_breach(word, as_clues(clues, len(word), spelling), spelling)


def first_breach(guess: str, clues: Sequence[Clue], spelling: Spelling = PLAIN) -> str | None:
    guess = scored(guess)
    for clue in clues:
        for place, (letter, colour) in enumerate(clue.tiles()):
            if colour == "g" and guess[place] != letter:
                return f"{ordinal(place)} letter must be {spelling.capitals(letter)}"
    for clue in clues:
        for letter, count in clue.found().items():
            if guess.count(letter) < count:
                needed = spelling.capitals(letter) if count == 1 else spelling.copies(count, letter)
                return f"Guess must contain {needed}"
    return None
