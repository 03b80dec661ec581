"""Tables of text, whatever file they came from, and the dates and numbers in their cells."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from math import isfinite
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules.spelling import WIDEST

Row = Sequence[str]

# Dates, times and numbers with their separators, signs and units: whatever has no other letters.
FIGURE = re.compile(r"[^\w\s]{0,2}\d[\d.,:/'’\s-]*(?:[eT][-+]?\d[\d.:+-]*Z?)?\s?[^\w\s]{0,2}", re.I)
INVISIBLE = "\ufeff\u200b\u200e\u200f\u00ad\x1a"
QUOTES = ('""', "''", "“”", "‘’")
BETWEEN_WORDS = re.compile(r"[\s,;|]+")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
YEAR = re.compile(r"2(?<=[ -]2)\d")
SPELLED_DATE = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? )?"
    rf"((?:{_MONTH})\.? {_DAY},? 20\d\d|{_DAY}[ -](?:{_MONTH})(?:,? 20|-(?:20)?)\d\d)\b"
    r"(?![-/.]\d)",
    re.I,
)
DATE = re.compile(
    r"(?P<date>(?:\d{4}|(?P<lead>\d\d?))[-/.]\d\d?[-/.](?:\d{4}|\d\d?)|20\d\d[01]\d[0-3]\d)"
    r"(?:[T ].*|[:,.])?|(?P<serial>4[4-9]\d{3})"
)
SPREADSHEET_EPOCH = date(1899, 12, 30)
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\d)")


class Number(str):
    """A cell that JSON or a workbook holds as a number, so that its point is a decimal point."""


class Sheet(NamedTuple):
    rows: Sequence[Row]
    """Tidied, with the empty ones kept, so that messages can count as the user's editor does."""
    headed: bool = False
    """Whether the first row is known to be a header, as the keys of JSON records are."""
    spaced: bool = False
    """Whether mere spaces part the cells, so that a sentence looks like a row."""
    remark: str = ""
    passed_over: int = 0
    """How many words of other lengths were left out of a long dictionary."""
    words_alone: bool = False
    """Whether these are the texts of a source file, without whatever else stood beside them."""

    def number_of(self, row: Row) -> int:
        """For messages. JSON's records count from 1, without the header made from their keys."""
        return next((n for n, other in enumerate(self.rows, 1 - self.headed) if other is row), 0)


def clean(text: str) -> str:
    """Composed, and without invisible characters."""
    for char in INVISIBLE:
        text = text.replace(char, "")
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))


def with_iso_dates(text: str) -> str:
    """With each date that is spelled out as one YYYY-MM-DD, so that MARCH is no word."""
    return SPELLED_DATE.sub(_iso_date, text) if YEAR.search(text) else text


def _iso_date(found: re.Match[str]) -> str:
    from dateutil import parser

    try:
        return str(parser.parse(found[1], dayfirst=True).date())
    except ValueError:
        return found[0].replace(" ", "-")  # In one cell, so that MARCH is not taken for a word.


def tidy(cell: str) -> str:
    """A cell without padding or enclosing quotes."""
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] + cell[-1] in QUOTES else cell


def as_cell(value: object) -> str:
    """A value from JSON or a spreadsheet."""
    if isinstance(value, str):
        return tidy(clean(value))
    # The brackets keep `false`, or the words of an array, from being taken for an entry.
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        words = list(filter(None, value))
        return f"<{' '.join(words) if all(map(WIDEST.is_word, words)) else '...'}>"
    if isinstance(value, bool | list | dict):
        return f"<{value if isinstance(value, bool) else '...'}>"
    return "" if value is None else Number(value)


def label(cell: str) -> str:
    """A header in one spelling: `Hard mode?` is `hard_mode`."""
    return "_".join(re.findall(r"[^\W_]+", cell.lower()))


def is_figure(cell: str) -> bool:
    """A number or a date.

    >>> [is_figure(cell) for cell in ("1,204", "-1e-5", "#12", "2024-03-01 00:00:00", "mp3")]
    [True, True, True, True, False]
    """
    return len(cell) < 40 and bool(FIGURE.fullmatch(cell))


def cell_at(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def is_date(cell: str) -> bool:
    """By its shape alone.

    >>> [is_date(cell) for cell in ("3/14/26 9:15", "14 March 2026", "Mum 21 March 2020", "1729")]
    [True, True, False, False]
    """
    return bool(DATE.fullmatch(with_iso_dates(cell)))


def read_dates(
    cells: Sequence[str],
    place: Callable[[int], str],
    evidence: Callable[[list[date]], int] = len,
) -> list[date]:
    """A column's dates, with the day or the month first, whichever makes every cell a date.

    If both do, the one with more `evidence` is taken. `place` names a cell in an error.
    """
    readings = [[as_date(cell, day_first) for cell in cells] for day_first in (False, True)]
    whole = [list(filter(None, days)) for days in readings if None not in days]
    if not whole:
        index, fault = max(days.index(None) for days in readings), "is not a date like the others"
    elif whole[0] != whole[-1] and evidence(whole[0]) == evidence(whole[-1]):
        index = next(i for i, day in enumerate(whole[0]) if day != whole[-1][i])
        fault = "may have the day or the month first"
    else:
        return max(whole, key=evidence)
    raise WordleGraphError(f"{place(index)}: {cells[index][:40]!r} {fault}; write it as YYYY-MM-DD")


def as_date(cell: str, day_first: bool) -> date | None:
    from dateutil import parser

    if found := DATE.fullmatch(with_iso_dates(cell)):
        if found["serial"]:
            return SPREADSHEET_EPOCH + timedelta(int(cell))
        with suppress(ValueError):
            day = parser.parse(found["date"], dayfirst=day_first and bool(found["lead"])).date()
            # dateutil tries the other order when the one asked for gives no date.
            if not found["lead"] or int(found["lead"]) == (day.day if day_first else day.month):
                return day
    return None


def read_numbers(cells: Sequence[str], place: Callable[[int], str]) -> list[float]:
    """A column's numbers, with the decimal mark that the column shows.

    >>> read_numbers(["1.200", "0,5", "25%"], str), read_numbers(["1,200", "0.5"], str)
    ([1200.0, 0.5, 0.25], [1200.0, 0.5])
    """
    texts = [re.sub(r"[\s'’%]", "", cell).replace("−", "-") for cell in cells]
    mark, numbers = _decimal_mark(cells, texts), []
    for index, (cell, text) in enumerate(zip(cells, texts, strict=True)):
        if not isinstance(cell, Number):
            if (groups := GROUPED.match(text)) and groups[1] != mark:
                if not mark:
                    raise WordleGraphError(
                        f"{place(index)} {cell}, which can be read two ways; "
                        "write thousands without a mark, or whole numbers as 15.0"
                    )
                text = text.replace(groups[1], "")
            text = text.replace(mark or ".", ".")
        with suppress(ValueError):
            if isfinite(number := float(text)):
                numbers.append(number / 100 if cell.endswith("%") else number)
                continue
        raise WordleGraphError(f"{place(index)} {cell[:40]!r}, which is not a number")
    return numbers


def _decimal_mark(cells: Sequence[str], texts: Sequence[str]) -> str | None:
    """None where the numbers don't tell whether 1,204 or 1.204 is a thousand or one."""
    figures = [t for c, t in zip(cells, texts, strict=True) if not isinstance(c, Number)]
    for text in filter(is_figure, figures):
        marks = re.findall("[.,]", text)
        if marks.count(".") > 1 or marks.count(",") > 1:
            return "," if marks[0] == "." else "."
        if len(marks) > 1 or (marks and not GROUPED.fullmatch(text)):
            return str(marks[-1])
    if "," in "".join(figures):
        return None
    # Points alone keep their proportions either way, and 1204 shows that thousands have no mark.
    whole = [len(text) for text in texts if text.isdecimal() and text.strip("0")]
    return None if 0 < max(whole, default=0) < 4 else "."
