"""One game of Wordle, and the picking of its word."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from datetime import UTC, date, datetime

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers
from wordle_graph.past.model import is_times_list
from wordle_graph.past.odds import Odds
from wordle_graph.rules import MAX_GUESS_LIMIT, MAX_GUESSES, Clue, Pattern, Rules
from wordle_graph.rules.scoring import colour, dodge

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
    scorer: Callable[[str, str], Pattern] = colour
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
    absurd: bool = False
    """Whether the host dodges. `answer` is then just one of the words that it has kept."""
    other_answers: tuple[str, ...] = ()
    """Those of the further boards. `answer` and `clues` are the first board's."""
    past_day: date | None = None
    """The day of a puzzle of the Times's that is caught up here."""

    def __post_init__(self) -> None:
        self.answer = self.word_list.legal(self.answer)
        self.other_answers = tuple(map(self.word_list.legal, self.other_answers))
        self.hard, self.max_guesses = self.rules.hard, self.rules.max_guesses
        if self.other_answers and (self.hard or self.absurd):
            raise WordleGraphError("several boards go with neither a hard mode nor Absurdle")
        if len(set(self.answers)) < len(self.answers):
            raise WordleGraphError("the boards must have different answers")

    @property
    def answers(self) -> tuple[str, ...]:
        return self.answer, *self.other_answers

    @property
    def classic(self) -> bool:
        """Whether it has one board and one hidden word."""
        return not (self.absurd or self.other_answers)

    @property
    def endless(self) -> bool:
        """Absurdle has no limit unless one is asked for, but for the one on every game."""
        return self.absurd and self.max_guesses == MAX_GUESS_LIMIT

    @property
    def reviewable(self) -> bool:
        return self.classic and bool(self.clues)

    @property
    def boards(self) -> list[list[Clue]]:
        """Each board's clues, up to the one that solved it."""
        guesses = self.guesses
        others = ([Clue(g, colour(g, answer)) for g in guesses] for answer in self.other_answers)
        return [
            clues[: guesses.index(answer) + 1] if answer in guesses else clues
            for answer, clues in zip(self.answers, [self.clues, *others], strict=True)
        ]

    @property
    def rules(self) -> Rules:
        return Rules.of(self.hard, self.max_guesses, self.ultra)

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in self.clues]

    @property
    def won(self) -> bool:
        return set(self.answers).issubset(self.guesses)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or len(self.clues) >= self.max_guesses

    @property
    def times_day(self) -> date | None:
        """The day whose puzzle this game was played or recorded as, if it was the Times's."""
        day = self.day if self.elsewhere and not self.other_site else self.past_day
        return day if day and day >= FIRST_PUZZLE and is_times_list(self.word_list) else None

    def odds(self, past: PastAnswers | None = None) -> Odds:
        """What its hints and its review go by. Another site's game may call for any word."""
        any_word = self.elsewhere and not self.times_day
        word_list = self.word_list if any_word else familiar_list(self.word_list)
        return Odds(word_list, self.times_day, past)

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
        if self.absurd:
            self.answer = dodge(word, self.word_list.words_left(self.clues)[1])[0]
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


def board_answers(word_list: WordList, boards: int, draw: str) -> list[str]:
    """Different words, and the same ones for the same `draw`."""
    if len(word_list.answers) < boards:
        raise WordleGraphError(f"{word_list.name} has too few answers for {boards} boards")
    return sorted(word_list.answers, key=lambda word: _hash(f"{boards} {draw} {word}"))[:boards]


def _hash(text: str) -> int:
    """Unlike the `random` module, the same in every version of Python."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest())
