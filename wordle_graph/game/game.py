"""One game of Wordle, and the picking of its word."""

import hashlib
import os
import random
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from datetime import UTC, date, datetime

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList
from wordle_graph.rules import MAX_GUESSES, Clue, Pattern, Rules, score

FIRST_DAY = date(2026, 1, 1)


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass
class Game:
    """A hidden word and the clues so far.

    >>> game = Game(WordList.of(["crane", "slate"]), "slate")
    >>> str(game.guess("crane")), game.over, str(game.guess("SLATE")), game.won
    ('crane=bbgbg', False, 'slate=ggggg', True)
    """

    word_list: WordList
    answer: str
    hard: bool = False
    puzzle: int | None = None
    """The number of a daily game."""
    chosen: bool = False
    """Whether the player picked the word, or has met it before as this daily word or seed."""
    hints: int = 0
    clues: list[Clue] = field(default_factory=list)
    scorer: Callable[[str, str], Pattern] = score
    id: str = field(default_factory=new_id)
    played_at: datetime | None = None
    """When the last guess was made."""
    max_guesses: int = MAX_GUESSES
    _: KW_ONLY
    ultra: bool = False
    day: date | None = None
    """The player's date at the last guess, or the puzzle's for a game played elsewhere."""
    seed: int | None = None
    elsewhere: bool = False
    """Whether it was only recorded here."""
    other_site: bool = False
    """Whether it was played elsewhere with the Times's words, but is not the Times's puzzle."""
    gave_up: bool = False

    def __post_init__(self) -> None:
        self.answer = self.word_list.legal(self.answer)
        self.hard, self.max_guesses = self.rules.hard, self.rules.max_guesses

    @property
    def rules(self) -> Rules:
        return Rules.of(self.hard, self.max_guesses, self.ultra)

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in self.clues]

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].pattern.is_win

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or len(self.clues) >= self.max_guesses

    def check(self, text: str) -> str:
        """The word that `text` spells, or an error that says why it can't be played now."""
        if self.over:
            raise WordleGraphError("The game is over")
        word = self.word_list.legal(text)
        if breach := self.rules.breach(word, self.clues, self.word_list.spelling):
            raise WordleGraphError(breach)
        return word

    def guess(self, text: str) -> Clue:
        """Play a word. A refused one raises an error and costs no turn."""
        word = self.check(text)
        self.clues.append(Clue(word, self.scorer(word, self.answer)))
        self.played_at, self.day = datetime.now(UTC), date.today()
        return self.clues[-1]

    def give_up(self) -> None:
        """End the game as a loss."""
        if self.over:
            raise WordleGraphError("The game is over")
        self.gave_up = True
        self.played_at, self.day = datetime.now(UTC), date.today()


def puzzle_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def daily_answer(word_list: WordList, day: date) -> str:
    """Depends only on the date and the list. No word returns until all have had their day."""
    cycle, place = divmod(puzzle_number(day) - 1, len(word_list.answers))
    shuffled = sorted(
        word_list.answers, key=lambda word: _hash(f"{word_list.digest} {cycle} {word}")
    )
    return shuffled[place]


def seeded_answer(word_list: WordList, seed: int) -> str:
    return word_list.answers[_hash(f"seed {seed}") % len(word_list.answers)]


def random_answer(word_list: WordList) -> str:
    return random.choice(word_list.answers)


def _hash(text: str) -> int:
    """Unlike the `random` module, the same in every version of Python."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest())
