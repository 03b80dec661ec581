"""The rules that differ from one game to another: the mode, and the guess limit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from wordle_graph.errors import WordleGraphError
from wordle_graph.phrases import phrase
from wordle_graph.rules.clues import Clue, Clues, as_clues
from wordle_graph.rules.knowledge import Knowledge, deduce
from wordle_graph.rules.spelling import PLAIN, WIDEST, Spelling, scored
from wordle_graph.rules.words import ordinal

MAX_GUESSES = 6
"""The usual guess limit. Only defaults name it; all else asks a `Rules`."""
MAX_GUESS_LIMIT = 100
BOARDS = range(2, 33)


Mode = Literal["normal", "hard", "ultra"]
MODES: tuple[Mode, ...] = ("normal", "hard", "ultra")
"""Each demands of a guess all that the one before does."""


class RuleOptions(TypedDict, total=False):
    """The rules as public functions take them. A limit of None is the usual one."""

    hard: bool
    max_guesses: int | None
    ultra: bool


@dataclass(frozen=True)
class Rules:
    """The mode and the guess limit, which a game, a position and a strategy carry.

    >>> clues = [Clue("plant", "ggggb")]
    >>> Rules("hard").breach("plant", clues), Rules("ultra").breach("plant", clues)
    (None, "Guess can't contain T")
    """

    mode: Mode = "normal"
    max_guesses: int = MAX_GUESSES

    def __post_init__(self) -> None:
        if self.max_guesses not in range(1, MAX_GUESS_LIMIT + 1):
            raise WordleGraphError(f"the guess limit must be from 1 to {MAX_GUESS_LIMIT}")
        object.__setattr__(self, "max_guesses", int(self.max_guesses))

    @classmethod
    def of(cls, hard: bool = False, max_guesses: int | None = None, ultra: bool = False) -> "Rules":
        mode: Mode = "ultra" if ultra else "hard" if hard else "normal"
        return cls(mode, MAX_GUESSES if max_guesses is None else max_guesses)

    @property
    def options(self) -> RuleOptions:
        """As files and JSON have them too. An ultra-hard game is also a hard one."""
        return {"hard": self.hard, "max_guesses": self.max_guesses, "ultra": self.ultra}

    @property
    def hard(self) -> bool:
        """Whether the clues limit the guesses at all."""
        return self.mode != "normal"

    @property
    def ultra(self) -> bool:
        return self.mode == "ultra"

    @property
    def mode_name(self) -> str:
        return "ultra-hard mode" if self.ultra else f"{self.mode} mode"

    def demands(self, clues: Sequence[Clue], length: int) -> Knowledge:
        """What a guess must fit after these clues, for filtering a whole list."""
        known = deduce(clues if self.hard else (), length, WIDEST)
        lenient = replace(known, barred=(frozenset(),) * length, most={})
        return known if self.ultra else lenient

    def breach(self, guess: str, clues: Sequence[Clue], spelling: Spelling = PLAIN) -> str | None:
        """Why the mode refuses this word, or None if it may be played."""
        breach = first_breach(guess, clues, spelling) if self.hard else None
        return breach or (_misfit(guess, clues, spelling) if self.ultra else None)


def boards_limit(boards: int, max_guesses: int | None = None) -> int:
    """The guess limit for a game on several boards."""
    if boards not in BOARDS:
        raise WordleGraphError(f"`boards=` is from {BOARDS[0]} to {BOARDS[-1]}")
    limit = Rules.of(max_guesses=boards + 5 if max_guesses is None else max_guesses).max_guesses
    if limit < boards:
        raise WordleGraphError(f"{boards} boards can't be solved in {limit} guesses")
    return limit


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
                return phrase(
                    "breach.place", place=ordinal(place), letter=spelling.capitals(letter)
                )
    for clue in clues:
        for letter, count in clue.found().items():
            if guess.count(letter) < count:
                needed = spelling.capitals(letter) if count == 1 else spelling.copies(count, letter)
                return phrase("breach.letter", letters=needed)
    return None


def _misfit(guess: str, clues: Sequence[Clue], spelling: Spelling) -> str | None:
    """What a word that hard mode allows may still have against the clues."""
    guess = scored(guess)
    for clue in clues:
        found = clue.found()
        for place, (letter, colour) in enumerate(clue.tiles()):
            if colour == "b" and guess.count(letter) > found[letter]:
                if found[letter]:
                    return f"Guess can contain only {spelling.copies(found[letter], letter)}"
                return f"Guess can't contain {spelling.capitals(letter)}"
            if colour != "g" and guess[place] == letter:
                return f"{ordinal(place)} letter can't be {spelling.capitals(letter)}"
    return None
