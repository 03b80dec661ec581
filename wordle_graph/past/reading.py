"""Past answers in the forms in which people keep them: bare words, or dated rows or records."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from wordle_graph.errors import WordleGraphError, faults_of
from wordle_graph.lists.reader import Entries
from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers, times_number
from wordle_graph.progress import Notify, silent
from wordle_graph.tables.cells import (
    DATE,
    Row,
    Sheet,
    cell_at,
    is_date,
    is_figure,
    label,
    read_dates,
    with_iso_dates,
)
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.layout import NO_VALUE, find_layout, narrowed, table_of_words
from wordle_graph.tables.sought import Sought

ANSWERS = Sought(5)
MARKS = "@*"
"""Some lists put one after a repeated answer."""
DAY_LABELS = {"date", "day", "puzzle", "used", "played"}


def parse_past(
    data: bytes,
    name: str,
    column: str | None = None,
    encoding: str | None = None,
    notify: Notify = silent,
) -> PastAnswers:
    with faults_of(name):
        tables = read_tables(data, name, encoding)
        if any(table.words_alone and _has_dates(table) for table in tables.values()):
            raise WordleGraphError("source code gives words alone; save the days as JSON or CSV")
        tables = {key: _tidied(table) for key, table in tables.items()}
        table, column = table_of_words(_by_word(tables) or tables, ANSWERS, column)
        layout = find_layout(table, ANSWERS, column, wrapped=not _has_dates(table))
        entries = Entries(table, layout, ANSWERS)
        entries.repeated = 0  # The Times does repeat them.
        if remark := entries.remark():
            notify(f"{name}: read {len(entries.words):,} different words{remark}")
        used = entries.with_rows()
        index, dated = _days_column(layout.header, [row for _, row in used])
        if index is not None:
            every = len(used)
            used = [use for use in used if cell_at(use[1], index).lower() not in NO_VALUE]
            if unused := every - len(used):
                notify(f"{name}: left out the words that have no day ({unused:,}).")
            if dated:
                words, rows = zip(*used, strict=True)
                return PastAnswers.of(zip(_days(table, rows, index), words, strict=True))
    notify(f"{name} has no dates, so its words count as used long ago.")
    return PastAnswers(undated=frozenset(word for word, _ in used))


def _tidied(table: Sheet) -> Sheet:
    rows = [[with_iso_dates(cell).rstrip(MARKS) for cell in row] for row in table.rows]
    return table._replace(rows=rows)


def _has_dates(table: Sheet) -> bool:
    return any(is_date(cell) for row in table.rows for cell in row)


def _by_word(tables: dict[str, Sheet]) -> dict[str, Sheet]:
    """An object from each word to its days gives a table for each word. Here they become one."""
    cells = [
        cell for table in tables.values() for row in table.rows[table.headed :] for cell in row
    ]
    if any(map(ANSWERS.fits, cells)) or not any(map(DATE.fullmatch, cells)):
        return {}
    rows: list[Row] = []
    for key, table in tables.items():
        word, body = key.rpartition(".")[2], table.rows[table.headed :]
        rows += ([word, *filter(DATE.fullmatch, row)] for row in body)
    return {"": Sheet([row for row in rows if len(row) > 1])}


def _days_column(header: Row, rows: Sequence[Row]) -> tuple[int | None, bool]:
    """The column that says when a word was used, and whether it holds dates or mere numbers."""
    labels = [set(label(cell).split("_")) for cell in header]
    dates = Counter(i for row in rows for i, cell in enumerate(row) if DATE.fullmatch(cell))
    # A count of 45,000 looks like a spreadsheet's date, but the others in its column don't.
    figures = Counter(i for row in rows for i, cell in enumerate(row) if is_figure(cell))
    headed = [index for index, words in enumerate(labels) if words & DAY_LABELS]
    left = narrowed(
        [index for index in dates if 2 * dates[index] >= figures[index]],
        lambda index: label(cell_at(header, index)) == "date",
        lambda index: index in headed and "date" in labels[index],
        lambda index: index in headed,
        lambda index: not header and dates[index] == max(dates.values()),
    )
    if len(left) > 1 and any(len({cell_at(row, i)[:10] for i in left}) > 1 for row in rows):
        raise WordleGraphError("several columns hold dates; head the one of the puzzles `date`")
    return (left[0], True) if left else (next(filter(figures.get, headed), None), False)


def _days(table: Sheet, rows: Sequence[Row], index: int) -> list[date]:
    def evidence(days: list[date]) -> int:
        """How many days follow one another, or stand beside their puzzle's number."""
        numbered = sum(str(times_number(day)) in row for day, row in zip(days, rows, strict=True))
        following = sum(abs((later - day).days) == 1 for day, later in pairwise(days))
        return numbered + following if min(days) >= FIRST_PUZZLE else -1

    cells = [cell_at(row, index) for row in rows]
    days = read_dates(cells, lambda place: f"row {table.number_of(rows[place])}", evidence)
    if (first := min(days)) < FIRST_PUZZLE:
        row = table.number_of(rows[days.index(first)])
        raise WordleGraphError(f"row {row}: the puzzles run from {FIRST_PUZZLE} on, not {first}")
    return days
