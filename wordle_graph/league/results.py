"""One player's result for one puzzle."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from wordle_graph.past.answers import FIRST_PUZZLE, times_number
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.tables.cells import clean, tidy

SCORE_OF_A_LOSS = MAX_GUESSES + 1
"""What a lost game counts as, wherever results are compared."""
MARKS = "\ufeff\u200e\u200f\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
"""Phones put these around dates and names, to set the direction of writing."""


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    puzzle: int
    """The Times's number."""
    guesses: int | None
    """None for a loss."""
    hard: bool

    @property
    def date(self) -> date:
        return FIRST_PUZZLE + timedelta(self.puzzle)

    @property
    def won(self) -> bool:
        return self.guesses is not None

    @property
    def score(self) -> int:
        return self.guesses or SCORE_OF_A_LOSS

    def __str__(self) -> str:
        return f"{self.guesses or 'X'}/{MAX_GUESSES}{'*' if self.hard else ''}"


@lru_cache(maxsize=4096)
def player_name(text: str) -> str:
    """The same from either kind of phone, and from a table.

    >>> player_name("~\\u202fAda"), player_name("\\u202a+1\\xa0555\\u20110100\\u202c")
    ('Ada', '+1 555-0100')
    """
    text = clean(text.translate(dict.fromkeys(map(ord, MARKS))).replace("\u2011", "-"))
    return tidy(" ".join(text.split()).removeprefix("~"))


def last_puzzle() -> int:
    """Tomorrow has begun in some time zone."""
    return times_number(date.today()) + 1
