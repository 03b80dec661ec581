"""The results in a table: a bot's log, a form's replies, or what `league results` wrote."""

import re
from collections.abc import Mapping
from datetime import date

from wordle_graph.errors import WordleGraphError
from wordle_graph.league.results import DAYS_APART, Result, fitting_grid, last_puzzle, player_name
from wordle_graph.past.answers import times_number
from wordle_graph.progress import Notify
from wordle_graph.tables.cells import as_date, cell_at, is_date, label, read_dates
from wordle_graph.tables.columns import Columns, Fields, NoTableError, read_records
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.records import TRUTHS, as_whole_number, truth, whole_number

HEADINGS = {
    "player": ("name", "who", "person"),
    "puzzle": ("wordle", "number", "game", "puzzle_number"),
    "date": (),
    "score": ("guesses", "result", "tries", "attempts"),
    "won": (),
    "hard": ("hard_mode",),
    "grid": (),
}
SCORE = re.compile(r"(?:([1-6])(?:[.,]0+)?|x|7|fail(?:ed)?|lost|loss)\s?(?:/\s?6)?(\*)?", re.I)
FIRST_SHARED_PUZZLE = 180
"""The game got its share button in December 2021, so smaller numbers count something else."""


def from_table(
    data: bytes, encoding: str | None, field: Mapping[str, str] | None, notify: Notify
) -> list[Result]:
    try:
        tables = read_tables(data, encoding=encoding, headers={*HEADINGS}.union(*HEADINGS.values()))
    except WordleGraphError as error:
        raise NoTableError(str(error)) from None
    rows = read_records(tables, HEADINGS, field, _settle, notify)
    dated = [(where, row) for where, row in rows if "date" in row and "puzzle" not in row]
    days = read_dates([row["date"] for _, row in dated], lambda index: dated[index][0])
    numbers = {where: times_number(day) for (where, _), day in zip(dated, days, strict=True)}
    results = []
    for where, row in rows:
        try:
            if "score" in row or not truth(row, "won", True):  # Else they did not play.
                results.append(result_of(row, whole_number(row, "puzzle", numbers.get(where))))
        except WordleGraphError as error:
            raise WordleGraphError(f"{where}: {error}; nothing was imported") from None
    return results


def _settle(columns: Columns) -> None:
    if "date" in columns.named and "puzzle" not in columns.named:
        columns.found.pop("puzzle", None)
    elif "puzzle" not in columns.named:
        _settle_day(columns)
    columns.require("puzzle", "date")
    columns.infer("score", lambda cells: all(map(SCORE.fullmatch, cells)) and not _counts(cells))
    columns.require("score")
    columns.infer("player", lambda cells: all(map(_could_be_a_name, cells)))
    columns.require("player")


def _settle_day(columns: Columns) -> None:
    """A puzzle's number is surer than the date of a post, but must agree with it."""
    dates = columns.holding(lambda cells: all(map(is_date, cells)))
    if "date" in columns.found:
        dates = [columns.found["date"]]
    if "puzzle" not in columns.found:
        columns.infer("date", lambda cells: all(map(is_date, cells)))
        if not dates:
            columns.infer("puzzle", _could_be_puzzles)
        return
    faults = [_disagreement(columns, columns.found["puzzle"], index) for index in dates]
    if faults and all(faults):
        raise WordleGraphError(faults[0])


def _disagreement(columns: Columns, puzzles: int, dates: int) -> str | None:
    for where, row in columns.rows:
        number, cell = as_whole_number(cell_at(row, puzzles)), cell_at(row, dates)
        days: list[date] = list(filter(None, (as_date(cell, first) for first in (False, True))))
        if number is None or not days:
            continue
        if all(abs(times_number(day) - number) > DAYS_APART for day in days):
            return (
                f"{where}: column {columns.title(puzzles)} has puzzle {number:,}, which was not on "
                f"{cell}, the date in column {columns.title(dates)}. Say which to go by, with "
                "`field=` puzzle=HEADING or `field=` date=HEADING"
            )
    return None


def _could_be_puzzles(cells: list[str]) -> bool:
    numbers = map(as_whole_number, cells)
    return all(number and FIRST_SHARED_PUZZLE <= number <= last_puzzle() for number in numbers)


def _counts(cells: list[str]) -> bool:
    """Whether they only number the rows."""
    return len(cells) > 1 and cells == [str(number) for number in range(1, len(cells) + 1)]


def _could_be_a_name(cell: str) -> bool:
    is_a_value = is_date(cell) or SCORE.fullmatch(cell) or label(cell) in TRUTHS
    return not is_a_value and (cell.startswith("+") or any(map(str.isalpha, cell)))


def result_of(row: Fields, puzzle: int | None) -> Result:
    if not (player := player_name(row.get("player", ""))) or puzzle is None:
        raise WordleGraphError(f"it has no {'puzzle' if player else 'player'}")
    if not 0 <= puzzle <= last_puzzle():
        raise WordleGraphError(f"the Times has had no puzzle {puzzle:,}")
    if not (score := SCORE.fullmatch(row.get("score", "x"))):
        raise WordleGraphError(f"a score is 1 to 6, or X for a loss, and not {row['score']!r}")
    guesses = int(score[1]) if score[1] and truth(row, "won", True) else None
    grid = fitting_grid(row.get("grid", ""), guesses)
    return Result(player, puzzle, guesses, truth(row, "hard", bool(score[2])), grid)
