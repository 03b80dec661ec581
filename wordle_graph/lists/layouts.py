"""Finding where the words are in a file: on lines, in a JSON array, or in a column of a table."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from math import isclose
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules import is_word, normalize

HEADERS = ("word", "words")
SEPARATORS = "\t;|,"  # The comma is last: it also turns up in numbers and in remarks.
SAMPLE_ROWS = 200
NUMBER = re.compile(r"[-+]?[\d.,]*\d[\d.,]*(e[-+]?\d+)?[%)]?")
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad\x1a"))

Row = Sequence[str]


class Entries(NamedTuple):
    cells: list[str]
    """What stands where words should, still unchecked."""
    heading: list[str]
    """The title and header rows that were passed over."""


def tidy(cell: str) -> str:
    """A cell without padding, invisible characters or enclosing quotes."""
    cell = cell.translate(INVISIBLE).strip()
    if len(cell) > 1 and cell[0] + cell[-1] in ('""', "''", "“”", "‘’"):
        return cell[1:-1].strip()
    return cell


def entries_in(text: str, length: int, column: str | None) -> Entries:
    """`text` is normalised already. `column` is a header's name or a number from 1."""
    column = normalize(column.strip()) if column else None
    if re.match(r'\s*(\[\s*["\[\]{]|\{\s*")', text):
        return _from_json(text, length, column)
    lines = text.splitlines()
    sample = list(islice(filter(str.strip, lines), SAMPLE_ROWS))
    if separator := _separator(sample):
        return _from_table(_csv_rows(text, separator), length, column)
    if _has_spaced_columns(sample, column):
        return _from_table(map(str.split, lines), length, column)
    return _from_lines(lines, length, column)


def _separator(sample: Sequence[str]) -> str | None:
    """The separator on the most lines, if that is half of them or includes a header."""
    lines_with = {mark: [line for line in sample if mark in line.strip(" ")] for mark in SEPARATORS}
    for mark, lines in lines_with.items():
        if any(tidy(cell) in HEADERS for line in lines[:5] for cell in line.split(mark)):
            return mark
    mark = max(SEPARATORS, key=lambda mark: len(lines_with[mark]))
    counted = sum(_is_word_and_numbers(line) for line in lines_with[mark] if mark != "\t")
    return mark if sample and 2 * (len(lines_with[mark]) - counted) >= len(sample) else None


def _is_word_and_numbers(line: str) -> bool:
    """True of `crane 1,204`; false of the phrase `ao ar`."""
    fields = line.split()
    others = [field for field in fields if not NUMBER.fullmatch(field)]
    return len(fields) > 1 and len(others) == 1 and not set(others[0]) & set(SEPARATORS)


def _has_spaced_columns(sample: Sequence[str], column: str | None) -> bool:
    split = [line for line in sample if len(line.split()) > 1]
    if len(sample) == 1 or column:
        return 2 * len(split) > len(sample)
    return bool(sample) and 3 * sum(map(_is_word_and_numbers, split)) >= len(sample)


def _csv_rows(text: str, separator: str) -> Iterator[Row]:
    # Strict, because a quote left open would swallow the rows below it without a sound.
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            line = reader.line_num + 1
            yield row
    except csv.Error as error:
        raise WordleGraphError(f"check the quotes on line {line} ({error})") from None


def _from_json(text: str, length: int, column: str | None) -> Entries:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise WordleGraphError(f"this is not valid JSON ({error})") from None
    if isinstance(items, dict):
        arrays = {key: value for key, value in items.items() if isinstance(value, list)}
        if arrays:
            names = [key for key in arrays if key in ([column] if column else HEADERS)]
            if len(names) != 1 and (column or len(arrays) > 1):
                raise WordleGraphError(f"choose one of {list(arrays)[:8]} with --column")
            items = arrays[next(iter(names or arrays))]
    if any(isinstance(item, dict) for item in items):
        keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
        records = (item if isinstance(item, dict) else {} for item in items)
        rows = ([_json_cell(record.get(key)) for key in keys] for record in records)
        return Entries(_from_table(chain([keys], rows), length, column, named=True).cells, [])
    if any(isinstance(item, list) for item in items):
        nested = (item if isinstance(item, list) else [item] for item in items)
        return _from_table(([_json_cell(cell) for cell in row] for row in nested), length, column)
    return Entries(list(map(_json_cell, items)), [])


def _json_cell(value: object) -> str:
    # The brackets keep `false` from being taken for the word.
    return normalize(value) if isinstance(value, str) else "" if value is None else f"<{value}>"


def _from_lines(lines: list[str], length: int, column: str | None) -> Entries:
    for number, line in enumerate(map(tidy, lines)):
        if line in HEADERS or line == column:
            return Entries(lines[number + 1 :], list(filter(str.strip, lines[: number + 1])))
        if len(line) == length and is_word(line):
            break
    return Entries(lines, [])


def _from_table(
    table: Iterable[Row], length: int, column: str | None, named: bool = False
) -> Entries:
    """`named` says that the first row is known to be a header."""
    rows = (row for row in table if "".join(row).strip())
    sample = [list(map(tidy, row)) for row in islice(rows, SAMPLE_ROWS)]
    if len(sample) == 1 and not column and not named and not set(sample[0]) & set(HEADERS):
        return _from_lines(sample[0], length, None)  # All the words on one line.
    start, index = _marked_column(sample, length, column) or _likely_column(
        sample, length, column, named
    )
    data = [*sample[start:], *rows]
    cells = [row[index] if index < len(row) and row[index].strip() else _stray(row) for row in data]
    if len(data) > 2 and tidy(cells[-1]) == "total" and _sums_a_column(data):
        cells[-1] = _stray(data[-1])
    return Entries(cells, [" ".join(filter(None, row)) for row in sample[:start]])


def _sums_a_column(data: Sequence[Row]) -> bool:
    """TOTAL is also a word, so a last row is a spreadsheet's total only if it adds up."""
    for index, cell in enumerate(data[-1]):
        with suppress(ValueError, IndexError):
            if isclose(float(cell), sum(float(row[index]) for row in data[:-1]), rel_tol=1e-4):
                return True
    return False


def _stray(row: Row) -> str:
    """A row with nothing in the words' column, in a form that is reported as skipped."""
    return f"({' '.join(filter(str.strip, row))})"


def _marked_column(
    sample: Sequence[Row], length: int, column: str | None
) -> tuple[int, int] | None:
    """The first row of data and the words' column, where a header ahead of the data marks it."""
    names = (column,) if column else HEADERS
    for number, row in enumerate(sample):
        marked = [index for index, cell in enumerate(row) if cell in names]
        if column and column.isdecimal():
            marked = [i for i, cell in enumerate(row) if cell in HEADERS and i + 1 == int(column)]
        if not marked:
            continue
        index = marked[0]
        after_data = any(
            _shape(earlier) == _shape(row) and len(earlier[index]) == length
            for earlier in sample[:number]
        )
        if after_data and not column:
            return None
        if len(marked) > 1:
            raise WordleGraphError(
                f"several columns are headed {row[index]!r}; give a number with --column"
            )
        return number + 1, index
    return None


def _shape(row: Row) -> list[str]:
    """What kind of thing each cell holds, up to the last that holds anything."""
    kinds = [
        "word" if is_word(c) else "number" if NUMBER.fullmatch(c) else c and "text" for c in row
    ]
    while kinds and not kinds[-1]:
        kinds.pop()
    return kinds


def _likely_column(
    sample: Sequence[Row], length: int, column: str | None, named: bool
) -> tuple[int, int]:
    """With no header to go by: the one column of words, after any row that heads numbers."""
    start = 1 if named else _unmarked_heading(sample)
    width = max(map(len, sample), default=1)
    if column:
        if column.isdecimal() and 1 <= int(column) <= width:
            return start, int(column) - 1
        raise WordleGraphError(
            f"there is no column {column!r}; --column takes a header or a number from 1 to {width}"
        )
    columns = [[row[i] for row in sample[start:] if i < len(row) and row[i]] for i in range(width)]
    wordy = [i for i, cells in enumerate(columns) if 2 * sum(map(is_word, cells)) > len(cells)]
    fitting = [i for i in wordy if any(len(cell) == length for cell in columns[i])] or wordy
    if len(fitting) > 1:
        choices = " or ".join(f"{i + 1} ({columns[i][0][:20]!r})" for i in fitting[:6])
        raise WordleGraphError(f"the words could be in column {choices}; choose with --column")
    return start, fitting[0] if fitting else 0


def _unmarked_heading(sample: Sequence[Row]) -> int:
    """How many rows to pass over: up to one that has a label above a column of numbers."""
    shapes = list(map(_shape, sample))
    first = next((number for number, shape in enumerate(shapes) if "number" in shape), 0)
    if first and len(shapes[first - 1]) > 1:
        numbers = [index for index, kind in enumerate(shapes[first]) if kind == "number"]
        above = [sample[first - 1][index] for index in numbers if index < len(sample[first - 1])]
        titles_only = all(len(shape) < len(shapes[first]) for shape in shapes[: first - 1])
        if titles_only and any(label not in ("", "-", "n/a", "na") for label in above):
            return first
    return 0
