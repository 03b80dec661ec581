"""Finding the word of a game that was played elsewhere, with nothing assumed in silence."""

from collections.abc import Sequence

from wordle_graph.past.odds import Odds
from wordle_graph.phrases import phrase
from wordle_graph.progress import Notify, silent


def implied_answer(
    guesses: Sequence[str], odds: Odds, max_guesses: int, notify: Notify = silent
) -> str | None:
    """The word of a game that was given without one, or None if the player must be asked.

    A game that ends early was won by its last guess. One that uses every guess may have been lost.

    >>> odds = Odds.of(None)
    >>> implied_answer(["crane", "slate"], odds, 6), implied_answer(["crane", "slate"], odds, 2)
    ('slate', None)
    """
    if len(guesses) != max_guesses:
        return guesses[-1]
    stored = odds.stored_answers
    if not stored or not set(stored).isdisjoint(guesses[:-1]):
        return None
    answer = guesses[-1] if guesses[-1] in stored else stored[0]
    notify(phrase("game.taken_answer", answer=answer.upper(), day=str(odds.day)))
    return answer


def wrong_day(answer: str, odds: Odds) -> str | None:
    """What to tell the player, if the Times is known to have had another word on that day."""
    if odds.stored_answers and answer not in odds.stored_answers:
        return phrase("game.other_answer", answer=answer.upper(), day=str(odds.day))
    return None
