"""Reviewing a game of another kind than Wordle, by asking its variant about each guess."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.game.variants import AdviceOptions
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.phrases import counted
from wordle_graph.progress import Progress, silent
from wordle_graph.reviews.grades import skill
from wordle_graph.rules import BOARDS
from wordle_graph.rules.words import several


@dataclass(frozen=True)
class TurnGrade:
    guess: str
    patterns: tuple[str, ...]
    """One for each board. That of a board that was solved before is empty."""
    best: str
    """The guess itself, unless it gave something away."""
    given_away: float
    skill: float
    estimate: bool
    """Whether the last three rest on anything short of an exact search."""


def review_boards(
    guesses: Sequence[str],
    answers: Sequence[str],
    word_list: WordList | None = None,
    *,
    max_guesses: int | None = None,
    progress: Progress = silent,
) -> list[TurnGrade]:
    """Grade a game that has a board for each of the `answers`.

    >>> word_list = WordList.of(["bat", "cat", "hat", "cub"], ["bat", "cat", "hat"])
    >>> grades = review_boards("cat cub hat", "cat,hat", word_list)
    >>> [(grade.best, grade.given_away) for grade in grades]
    [('cat', 0.0), ('bat', 0.5), ('hat', 0.0)]
    """
    if len(answers := list(several(answers))) not in BOARDS:
        raise WordleGraphError(f"give {BOARDS[0]} to {BOARDS[-1]} answers, one for each board")
    first, *others = answers
    game = Game(word_list or bundled_list(), first, other_answers=others, max_guesses=max_guesses)
    return review_turns(played(game, guesses), game.word_list, progress)


def played(game: Game, guesses: Sequence[str]) -> Game:
    """The game, after these guesses."""
    if not (words := list(several(guesses))):
        raise WordleGraphError("a game needs its guesses")
    for number, word in enumerate(words):
        if game.won:
            raise WordleGraphError(f"the game was won in {number}, so no guess can follow")
        if game.over:
            limit = counted(number, "guess")
            raise WordleGraphError(f"the limit is {limit}; `max_guesses=` changes it")
        game.guess(word)
    return game


def review_turns(game: Game, word_list: WordList, progress: Progress = silent) -> list[TurnGrade]:
    """Each real answer counts like any other, and what `solve` advises is never marked down."""
    variant, turns, rules, grades = game.variant, game.turns, game.rules, []
    off_the_list = set(game.answers).difference(word_list.answers)
    fair = word_list
    if off_the_list:
        fair = word_list.with_weights(dict.fromkeys([*word_list.answers, *off_the_list], 1))
    for number, (guess, patterns) in enumerate(turns):
        progress("Grading the guesses", number, len(turns))
        before = turns[:number]
        advice = variant.advise(before, fair, rules, AdviceOptions(top=1))
        given_away = variant.try_word(guess, before, fair, rules, silent).given_away or 0.0
        if given_away and off_the_list:
            advised = variant.advise(before, word_list, rules, AdviceOptions(top=1)).suggestions
            given_away = 0.0 if advised[0].word == guess else given_away
        best = advice.suggestions[0].word if given_away else guess
        # A known word is proven best with no search, which tells nothing exact of another guess.
        searched = advice.suggestions[0].expected_guesses is not None
        estimate = not advice.proven or (best != guess and not searched)
        grades.append(TurnGrade(guess, patterns, best, given_away, skill(given_away), estimate))
    return grades
