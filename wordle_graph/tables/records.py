"""Tables whose columns are found by their headers, and the truth values and numbers in them."""

import re
from collections.abc import Callable, Mapping

from wordle_graph.errors import WordleGraphError
from wordle_graph.tables.cells import Row, Table, label

TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "1", "on", "hard"), True),
    **dict.fromkeys(("false", "no", "n", "0", "off", "normal", "easy"), False),
}
GUARD = re.compile(r"'(?=[-=+@])")
"""CSV output puts an apostrophe before what a spreadsheet would run."""

Fields = Mapping[str, str]
"""A row's cells by their columns, without the empty ones."""


def records(
    tables: Mapping[str, Table], header_of: Callable[[Row], list[str]], noun: str = "record"
) -> list[tuple[str, Fields]] | None:
    """The rows below each table's header, with where they are. None if no table has a header.

    `header_of` gives a row's labels, or nothing if it is no header.
    """
    found: list[tuple[str, Fields]] = []
    # The export of no rows is `[]`, which has no header.
    has_header = not any(table.rows for table in tables.values())
    for name, table in tables.items():
        header: list[str] = []
        for number, row in enumerate(table.rows, 1 - table.headed):
            if not header:
                header = header_of(row)
                has_header |= bool(header)
            elif any(row) and not (header[0] in (label(row[0]), "") and header_of(row) == header):
                where = f"{name} {noun if table.headed else 'line'} {number}".strip()
                if any(row[len(header) :]):
                    raise WordleGraphError(f"{where} has more cells than the header")
                cells = (cell[1:] if GUARD.match(cell) else cell for cell in row)
                found.append((where, {k: c for k, c in zip(header, cells, strict=False) if c}))
    return found if has_header else None


def truth(row: Fields, column: str, default: bool) -> bool:
    if (text := label(row.get(column, str(default)))) not in TRUTHS:
        raise WordleGraphError(f"{column} must be true or false, not {row[column]!r}")
    return TRUTHS[text]


def whole_number(
    row: Fields, column: str, default: int | None = None, most: int | None = 10**6
) -> int | None:
    if column not in row:
        return default
    whole = re.fullmatch(r"['#]?(-?\d+(?:[ ,.]\d{3})*)(?:[.,]0)?", row[column])
    if not whole or abs(number := int(re.sub("[ ,.]", "", whole[1]))) > (most or abs(number)):
        raise WordleGraphError(f"{column} can't be {row[column]!r}")
    return number
