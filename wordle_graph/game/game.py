"""A game in play."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.variants import Answers, Variant, variant_of
from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.lists.turns import Turn, clues_on
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers
from wordle_graph.past.model import is_times_list
from wordle_graph.past.odds import Odds
from wordle_graph.rules import Clue, Pattern, Rules
from wordle_graph.rules.scoring import colour


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass(kw_only=True)
class Circumstances:
    """When, where and how fairly a game was played."""

    id: str = field(default_factory=new_id)
    played_at: datetime | None = None
    """When the last guess was made."""
    day: date | None = None
    """The player's date at the last guess, or the puzzle's for a game played elsewhere."""
    puzzle: int | None = None
    """The number of a daily game."""
    seed: int | None = None
    past_day: date | None = None
    """The day of a puzzle of the Times's that is caught up here."""
    chosen: bool = False
    """Whether the player picked the word, or has met it before as this daily word or seed."""
    hints: int = 0
    gave_up: bool = False
    elsewhere: bool = False
    """Whether it was only recorded here."""
    other_site: bool = False
    """Whether it was played elsewhere with the Times's words, but is not the Times's puzzle."""


@dataclass(init=False)
class Game(Circumstances):
    """The hidden words and the guesses so far.

    `other_answers` are those of further boards, and `absurd` makes the host dodge.

    >>> game = Game(WordList.of(["crane", "slate"]), "slate")
    >>> str(game.guess("crane")), game.over, str(game.guess("SLATE")), game.won
    ('crane=bbgbg', False, 'slate=ggggg', True)
    """

    word_list: WordList
    answers: Answers
    variant: Variant
    rules: Rules
    scored: list[Turn]
    """Every board's colours for every guess, whether or not the player sees them."""

    def __init__(
        self,
        word_list: WordList,
        answer: str,
        hard: bool = False,
        *,
        ultra: bool = False,
        max_guesses: int | None = None,
        other_answers: Sequence[str] = (),
        absurd: bool = False,
        variant: Variant | None = None,
        scorer: Callable[[str, str], Pattern] = colour,
        **circumstances: Any,
    ) -> None:
        super().__init__(**circumstances)
        self.word_list, self.scorer, self.scored = word_list, scorer, []
        self.answers = tuple(map(word_list.legal, [answer, *other_answers]))
        self.variant = variant or variant_of(len(self.answers), absurd)
        usual_limit = self.variant.rules().max_guesses
        self.rules = Rules.of(hard, usual_limit if max_guesses is None else max_guesses, ultra)
        if self.rules.hard and not self.variant.has_hard_mode:
            raise WordleGraphError(f"a game of {self.variant.title} has no hard mode")
        if (boards := self.variant.boards) != len(self.answers):
            raise WordleGraphError(f"{boards} boards need {boards} answers, joined by commas")
        if len(set(self.answers)) < len(self.answers):
            raise WordleGraphError("the boards must have different answers")

    @property
    def answer(self) -> str:
        """The first board's."""
        return self.answers[0]

    @property
    def other_answers(self) -> Answers:
        return self.answers[1:]

    @property
    def guesses(self) -> list[str]:
        return [turn.guess for turn in self.scored]

    @property
    def clues(self) -> list[Clue]:
        """Each guess with its colours on the first board."""
        return clues_on(0, self.scored)

    @property
    def turns(self) -> list[Turn]:
        """Each guess with the colours that the player sees."""
        return self.variant.shown(self.scored)

    @property
    def boards(self) -> list[list[Clue]]:
        """The clues that the player sees on each board."""
        turns = self.turns
        return [clues_on(board, turns) for board in range(self.variant.boards)]

    @property
    def won(self) -> bool:
        return self.variant.is_won(self.turns)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or len(self.scored) >= self.rules.max_guesses

    @property
    def endless(self) -> bool:
        return self.variant.is_endless(self.rules)

    @property
    def reviewable(self) -> bool:
        return self.variant.grades_guesses and bool(self.scored)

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
        self.answers = self.variant.answers_for_guess(
            word, self.answers, self.turns, self.word_list
        )
        self.replay([word])
        self.played_at, self.day = datetime.now(UTC), date.today()
        return self.clues[-1]

    def replay(self, guesses: Iterable[str]) -> None:
        """Colour guesses that were checked when they were played."""
        for guess in guesses:
            patterns = tuple(self.scorer(guess, answer) for answer in self.answers)
            self.scored.append(Turn(guess, patterns))

    def give_up(self) -> None:
        """End the game as a loss."""
        if self.over:
            raise WordleGraphError("The game is over")
        self.gave_up = True
        self.played_at, self.day = datetime.now(UTC), date.today()
