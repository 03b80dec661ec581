"""Past answers in the forms in which people keep them: bare words, or dated rows or records."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists.cells import Row, Table, cell_at
from wordle_graph.lists.layouts import find_layout
from wordle_graph.lists.reader import Entries, faults_of
from wordle_graph.lists.tables import table_in
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers, times_number
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import PLAIN

LENGTH = 5
DATE = re.compile(
    r"(?:(\d{4}|\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)|(20\d\d)([01]\d)([0-3]\d))(?:[T ].*|[:,.])?"
    r"|(?P<serial>4[4-9]\d{3})"
)
SPREADSHEET_EPOCH = date(1899, 12, 30)
MARKS = "@*"
"""Some lists put one after a repeated answer."""


def parse_past(
    data: bytes,
    name: str,
    column: str | None = None,
    encoding: str | None = None,
    notify: Notify = silent,
) -> PastAnswers:
    with faults_of(name):
        table, column = table_in(data, name, LENGTH, column, encoding)
        table = table._replace(rows=[[cell.rstrip(MARKS) for cell in row] for row in table.rows])
        dates = Counter(i for row in table.rows for i, c in enumerate(row) if DATE.fullmatch(c))
        layout = find_layout(table, LENGTH, column, PLAIN, wrapped=not dates)
        entries = Entries(layout, LENGTH, PLAIN)
        words = set(entries.words)
        if not words:
            raise WordleGraphError(f"it has no five-letter words{entries.remark(table)}")
        entries.repeated = 0  # The Times does repeat them.
        if remark := entries.remark(table):
            notify(f"{name}: read {len(words):,} different words{remark}")
        if not dates:
            notify(f"{name} has no dates, so its words count as used long ago.")
            return PastAnswers(undated=frozenset(words))
        rows = entries.with_rows()
        index = dates.most_common(1)[0][0]
        # A row that holds only its word is undated. Any other must have a date.
        dated = [(word, row) for word, row in rows if sum(map(bool, row)) > 1]
        undated = frozenset(word for word, row in rows if sum(map(bool, row)) == 1)
        days = _days(table, [row for _, row in dated], index)
    past = PastAnswers.of(zip(days, (word for word, _ in dated), strict=True), undated)
    if past.undated:
        notify(f"{name}: {len(past.undated):,} words have no date, and count as used long ago.")
    return past


def _days(table: Table, rows: Sequence[Row], index: int) -> list[date]:
    """06/07/21 is read in the order that makes every row a date, and fits the puzzles' numbers."""
    readings = [[_day(cell_at(row, index), order) for row in rows] for order in ("mdy", "dmy")]
    whole = [[day for day in days if day] for days in readings if None not in days]
    if not whole:
        row = rows[max(days.index(None) for days in readings)]
        raise WordleGraphError(
            f"row {table.number_of(row)}: {cell_at(row, index)[:40]!r} is not the date of a "
            f"puzzle; write it as YYYY-MM-DD, from {FIRST_PUZZLE} on"
        )
    if whole[0] != whole[-1] and _evidence(whole[0], rows) == _evidence(whole[-1], rows):
        raise WordleGraphError(
            f"dates such as {cell_at(rows[0], index)} may have the day or the month first; "
            "write them as YYYY-MM-DD"
        )
    return max(whole, key=lambda days: _evidence(days, rows))


def _day(cell: str, order: str) -> date | None:
    if found := DATE.fullmatch(cell):
        if found["serial"]:
            day = SPREADSHEET_EPOCH + timedelta(int(cell))
            return day if day >= FIRST_PUZZLE else None
        parts = [int(part) for part in found.groups() if part]
        part = dict(zip("ymd" if parts[0] > 31 else order, parts, strict=True))
        with suppress(ValueError):
            day = date(part["y"] + 2000 * (part["y"] < 100), part["m"], part["d"])
            return day if day >= FIRST_PUZZLE else None
    return None


def _evidence(days: Sequence[date], rows: Sequence[Row]) -> int:
    """How many days follow one another, or stand beside their puzzle's number."""
    numbered = sum(str(times_number(day)) in row for day, row in zip(days, rows, strict=True))
    return numbered + sum(abs((later - day).days) == 1 for day, later in pairwise(days))
