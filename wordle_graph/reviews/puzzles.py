"""Matching a game that was played elsewhere to the Times's puzzle of a day."""

from collections.abc import Sequence
from datetime import date, timedelta

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.lists import WordList
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers, past_answers
from wordle_graph.past.model import is_times_list
from wordle_graph.progress import Notify, silent

RECENT_DAYS = 7
"""The Times repeats no answer so soon, so a game with one of these days' answers is that day's."""


def times_day(game: Game, past: PastAnswers | None = None) -> date | None:
    """The day whose puzzle the game was, or None if it was not the Times's."""
    day = game.day if game.elsewhere and not game.other_site else game.past_day
    if not (day and day >= FIRST_PUZZLE and is_times_list(game.word_list)):
        return None
    answers = (past_answers() if past is None else past).on(day)
    return day if game.answer in answers or not answers else None


def is_other_site(word_list: WordList) -> bool:
    """Whether a game with these odds has the Times's words, but is no puzzle of the Times's."""
    return is_times_list(word_list) and not word_list.day


def likely_day(answer: str) -> date:
    """Today, unless the word was the answer just lately."""
    today, past = date.today(), past_answers()
    days = (today - timedelta(ago) for ago in range(RECENT_DAYS + 1))
    return next((day for day in days if answer in past.on(day)), today)


def answer_of(
    guesses: Sequence[str],
    answer: str | None,
    day: date | None,
    max_guesses: int,
    *,
    to_record: bool = False,
    notify: Notify = silent,
) -> str:
    """The word of a game that may be the Times's of that day. A record takes no guesswork.

    A game that ends early was won by its last guess. One that uses every guess may have been lost.
    """
    stored = past_answers().on(day) if day else []
    in_doubt = answer is None and len(guesses) == max_guesses and guesses[-1] not in stored
    if in_doubt and stored and set(stored).isdisjoint(guesses):
        return stored[0]
    answer = answer or guesses[-1]
    if stored and answer not in stored:
        fault = f"{answer.upper()} was not the Times's answer on {day}"
        if to_record:
            raise WordleGraphError(
                f"{fault}, so nothing is saved. Check the date or, for a game from another site, "
                "add `today=False`"
            )
        notify(f"{fault}; the game is graded on that day's odds all the same.")
    elif in_doubt and to_record:
        raise WordleGraphError(
            "every guess was used, so the game may be won or lost; give its word with `answer=`"
        )
    return answer
