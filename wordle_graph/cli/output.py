"""Results on stdout as a table, JSON or CSV, and notes on stderr. Text is never markup."""

import json
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from math import ceil
from types import SimpleNamespace
from typing import Any, TextIO

from wordle_graph.tables.guard import guarded, printable

Row = Mapping[str, Any]
ROWS_THAT_SET_WIDTHS = 20_000
CONTROLS = re.compile("[\x7f-\x9f]")
"""Those that JSON would leave as they are."""
ARGUMENT = re.compile(r"`([a-z_]+)=(True|False)?`")


def note(text: str) -> None:
    """A remark is not worth stopping the work for, if nobody is there to read it."""
    if sys.stderr is None:
        return
    try:
        sys.stderr.write(printable(with_flags(text)) + "\n")
    except OSError:
        discard(sys.stderr)


def with_flags(text: str) -> str:
    """The library names its arguments, and the command line has a flag for each.

    >>> with_flags("give `time_limit=`, `replace=True` or `today=False`")
    'give --time-limit, --replace or --no-today'
    """

    def as_flag(argument: re.Match[str]) -> str:
        name, value = argument[1].replace("_", "-"), argument[2]
        return f"--no-{name}" if value == "False" else f"--{name}"

    return ARGUMENT.sub(as_flag, text)


def discard(stream: TextIO) -> None:
    """Send the rest nowhere, so that Python doesn't flush into a closed pipe at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(text: str = "") -> None:
    """Our own text, on stdout at once."""
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def show_rows(
    rows: Iterable[Row], columns: Sequence[str], output_format: str, *, decimals: int | None = 4
) -> None:
    """Print rows as they come, so that memory doesn't grow with their number.

    A table rounds to so many `decimals`, or not at all for None.
    """
    if output_format == "json":
        opening = "["
        for row in rows:
            sys.stdout.write(f"{opening}\n{_json(row)}")
            opening = ","
        sys.stdout.write("[]\n" if opening == "[" else "\n]\n")
    elif output_format == "csv":
        import csv

        # The writer quotes only the characters of its own line ending, so that must hold a CR.
        lines = SimpleNamespace(write=lambda line: sys.stdout.write(line[:-2] + "\n"))
        writer = csv.writer(lines, lineterminator="\r\n")
        writer.writerow(map(_csv_cell, columns))
        writer.writerows([_csv_cell(row.get(column)) for column in columns] for row in rows)
    else:
        _show_table(rows, columns, decimals)


def show_record(record: Row, output_format: str, text: str | None = None) -> None:
    """Print one object. People get `text` if there is one, else a line for each key."""
    if output_format == "json":
        say(_json(record))
    elif output_format == "csv":
        show_rows([record], list(record), output_format)
    elif text is not None:
        say("\n".join(map(printable, text.split("\n"))))
    else:
        width = max(map(len, record)) + 2
        lines = (f"{key:<{width}}{_table_cell(value)}".rstrip() for key, value in record.items())
        say("\n".join(lines))


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)  # The default is for dates.
    return CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _csv_cell(value: object) -> object:
    if isinstance(value, bool | list | tuple | dict):
        return _json(value)
    if not isinstance(value, str):
        return value
    # A file gets the text as it is, so that it reads back the same.
    return guarded(printable(value) if sys.stdout.isatty() else value)


def _table_cell(value: object, decimals: int | None = 4) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float() if decimals is not None:
            # What is not quite 0 must not look it, unless it is the mere noise of arithmetic.
            return f"{value:.1e}" if 1e-12 < abs(value) < 5e-5 else f"{value:.{decimals}f}"
        case float() if 1e-12 < abs(value) < 1:
            from decimal import Decimal

            return f"{Decimal(repr(value)):f}"
        case dict() | list() | tuple():
            return printable(_json(value))
    return printable(str(value))


def _show_table(rows: Iterable[Row], columns: Sequence[str], decimals: int | None) -> None:
    rows = iter(rows)
    head = list(islice(rows, ROWS_THAT_SET_WIDTHS))
    numeric = [any(type(row.get(column)) in (int, float) for row in head) for column in columns]
    lines = chain(
        [list(map(printable, columns))],
        (
            [_table_cell(row.get(column), decimals) for column in columns]
            for row in chain(head, rows)
        ),
    )
    first = list(islice(lines, len(head) + 1))
    widths = [max(map(screen_width, cells)) for cells in zip(*first, strict=True)]
    for line in chain(first, lines):
        gaps = (
            " " * (width - screen_width(cell)) for cell, width in zip(line, widths, strict=True)
        )
        padded = (
            gap + cell if right else cell + gap
            for cell, gap, right in zip(line, gaps, numeric, strict=True)
        )
        sys.stdout.write("  ".join(padded).rstrip() + "\n")


def screen_width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def bar_chart(counts: Mapping[int, int], width: int = 40) -> list[str]:
    """A line for each number of guesses, from 1 to at least 6."""
    most = max([1, *counts.values()])
    lines = []
    for guesses in range(1, max([6, *counts]) + 1):
        count = counts.get(guesses, 0)
        bar = "█" * ceil(width * count / most)
        lines.append(f"{guesses:>2} " + f"{bar} {count:,}".lstrip())
    return lines
