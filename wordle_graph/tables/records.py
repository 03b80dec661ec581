"""The truth values and whole numbers in a table's records."""

import re

from wordle_graph.errors import WordleGraphError
from wordle_graph.tables.cells import label
from wordle_graph.tables.columns import Fields

TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "1", "on", "hard"), True),
    **dict.fromkeys(("false", "no", "n", "0", "off", "normal", "easy"), False),
}
WHOLE_NUMBER = re.compile(r"['#]?(-?\d+(?:[ ,.]\d{3})*)(?:[.,]0)?")


def truth(row: Fields, column: str, default: bool) -> bool:
    if (text := label(row.get(column, str(default)))) not in TRUTHS:
        raise WordleGraphError(f"{column} must be true or false, not {row[column]!r}")
    return TRUTHS[text]


def whole_number(
    row: Fields, column: str, default: int | None = None, most: int | None = 10**6
) -> int | None:
    if column not in row:
        return default
    number = as_whole_number(row[column])
    if number is None or (most is not None and abs(number) > most):
        raise WordleGraphError(f"{column} can't be {row[column]!r}")
    return number


def as_whole_number(cell: str) -> int | None:
    whole = WHOLE_NUMBER.fullmatch(cell)
    return int(re.sub("[ ,.]", "", whole[1])) if whole else None
