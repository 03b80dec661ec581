"""One player's result for one puzzle."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache

from wordle_graph.past.answers import FIRST_PUZZLE, times_number
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.tables.cells import clean, tidy

SCORE_OF_A_LOSS = MAX_GUESSES + 1
"""What a lost game counts as, wherever results are compared."""
DAYS_APART = 2
"""How far a puzzle may be from its post. People post after midnight, and in other time zones."""
GRID = re.compile(r"(?:(?!ggggg)[byg]{5} )*[byg]{5}")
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
    grid: str | None = field(default=None, compare=False)
    """The colours of each guess, as in "bybbg ggggg". A result is the same without them."""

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


def fitting_grid(rows: str, guesses: int | None) -> str | None:
    """The rows, if they are the whole of a game with this score."""
    has_the_score = (rows.count(" ") + 1, rows.endswith("ggggg")) == (
        guesses or MAX_GUESSES,
        guesses is not None,
    )
    return rows if has_the_score and GRID.fullmatch(rows) else None


def last_puzzle() -> int:
    """Tomorrow has begun in some time zone."""
    return times_number(date.today()) + 1
