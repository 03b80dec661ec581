"""Finding the words: which of a file's tables, below which header, in which column."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from math import isclose
from typing import NamedTuple, TypeVar

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules import normalize
from wordle_graph.tables.cells import BETWEEN_WORDS, Row, Sheet, cell_at, tidy
from wordle_graph.tables.formats import HEADERS, SAMPLE_ROWS
from wordle_graph.tables.sought import Sought

EVERY_COLUMN = "all"
MOST_TITLES = 3
WORD_LABELS = {
    *HEADERS,
    *("answer", "answers", "entry", "guess", "guesses", "lemma", "solution", "solutions", "term"),
}
LABELS = WORD_LABELS | {
    *("category", "count", "date", "definition", "frequency", "hint", "id", "kind", "meaning"),
    *("notes", "pos", "rank", "tag", "type", "weight"),
}
NO_VALUE = ("", "-", "n/a", "na")

Choice = TypeVar("Choice")


class Layout(NamedTuple):
    heading: Sequence[Row]
    """The titles, then the header."""
    rows: Sequence[Row]
    column: int | None
    """The words' column, or None if every cell is an entry."""
    total: bool = False
    """Whether a last row of totals was left out."""

    @property
    def header(self) -> Row:
        return self.heading[-1] if self.heading else ()

    def entries(self) -> list[str]:
        """What stands where words should. A row that has nothing there is given in brackets."""
        if (index := self.column) is None:
            return [cell for row in self.rows for cell in row if cell]
        return [cell_at(row, index) or f"({' '.join(filter(None, row))})" for row in self.rows]


def narrowed(choices: list[Choice], *tests: Callable[[Choice], bool]) -> list[Choice]:
    """Each test narrows the choice, unless it would leave none."""
    for test in tests:
        if len(choices) > 1:
            choices = list(filter(test, choices)) or choices
    return choices


def table_of_words(
    tables: dict[str, Sheet], sought: Sought, column: str | None
) -> tuple[Sheet, str | None]:
    """The table that holds the words, and `column`, normalised, unless it was that table's name."""
    wanted = normalize(str(column).strip()) if column else None
    names = (wanted,) if wanted else HEADERS

    def cells(name: str, rows: int | None = None) -> set[str]:
        return {normalize(cell) for row in tables[name].rows[:rows] for cell in row}

    def has_words(name: str) -> bool:
        return any(map(sought.is_word, cells(name)))

    def is_named(name: str) -> bool:
        return normalize(name) in names or normalize(name).rpartition(".")[2] in names

    if wanted == EVERY_COLUMN and len(tables) > 1 and not any(map(is_named, tables)):
        return Sheet([row for t in tables.values() for row in t.rows[t.headed :]]), wanted
    left = narrowed(
        list(tables),
        has_words,
        is_named,
        lambda name: bool(wanted) and wanted in cells(name, SAMPLE_ROWS),
        lambda name: any(map(sought.fits, cells(name))),
    )
    if len(left) > 1:
        raise WordleGraphError(
            f"it has several lists; choose one of {left[:8]} with `column=`, or give `column=` all"
        )
    if not left:
        return Sheet([]), None
    table = tables[left[0]]
    if others := [name for name in tables if name != left[0] and has_words(name)]:
        table = table._replace(remark=f"took {left[0]!r}, and not {others[:8]} (see `column=`)")
    is_its_name = wanted and is_named(left[0]) and wanted not in cells(left[0], 1)
    return table, None if is_its_name else wanted


def find_layout(table: Sheet, sought: Sought, column: str | None, wrapped: bool = True) -> Layout:
    """`column` is a normalised header, a number from 1, or `all`.

    `wrapped` says whether a row may hold several of the words.
    """
    rows = list(filter(any, table.rows))
    rows = _unwrapped(rows, sought, titled=column != EVERY_COLUMN) if wrapped else rows
    may_wrap = wrapped and not column and not table.headed
    if may_wrap and (layout := _wrapped_list(rows, sought, table.spaced)):
        return layout
    top = 0 if table.headed else _header_row(rows[:SAMPLE_ROWS], sought, column)
    heading, rows = ([], rows) if top is None else (rows[: top + 1], rows[top + 1 :])
    header = list(map(normalize, heading[-1])) if heading else []
    if sum(map(bool, header)) > 1 and not table.headed:
        rows = [row for row in rows if row != heading[-1]]  # Files that were joined repeat it.
    one_line = may_wrap and len(rows) == 1 and not heading
    if one_line or (column == EVERY_COLUMN and column not in header):
        return Layout(heading, rows, None)
    index = named_column(header, rows, column) if column else _likely_column(header, rows, sought)
    if table.spaced and not column and (row := _out_of_line(rows, index, sought, wrapped)):
        other_remedy = f", or give `column=` all or `column=` {index + 1}" if wrapped else ""
        raise WordleGraphError(
            f"the row {' '.join(row)[:60]!r} is out of line with the others; mend it{other_remedy}"
        )
    total = ends_in_a_total(rows, index)
    return Layout(heading, rows[:-1] if total else rows, index, total)


def _unwrapped(rows: list[Row], sought: Sought, titled: bool) -> list[Row]:
    """Split the lines of several words in a list that has mostly one on each."""
    several = {}
    for number, row in enumerate(rows):
        if (number or not titled) and len(row) == 1 and not row[0].isalpha():
            pieces = [tidy(piece) for piece in BETWEEN_WORDS.split(row[0]) if piece]
            if pieces and all(map(sought.fits, pieces)):
                several[number] = pieces
    # In a dictionary of all lengths, two words and a space are a phrase.
    if several and any(sought.is_word(row[0]) and not sought.fits(row[0]) for row in rows[1:]):
        several = {n: pieces for n, pieces in several.items() if " ".join(pieces[:2]) != rows[n][0]}
    return [several.get(number, row) for number, row in enumerate(rows)] if several else rows


def _wrapped_list(rows: Sequence[Row], sought: Sought, spaced: bool) -> Layout | None:
    """Words of one length, three or more to a row, below any titles."""
    if max(map(len, rows), default=0) < 3:
        return None
    length = next((len(cell) for row in reversed(rows) for cell in row if sought.is_word(cell)), 0)

    def is_title(row: Row) -> bool:
        cells = [cell.lower() for cell in row if cell]
        if len(cells) > 1 and not spaced and not LABELS.isdisjoint(cells):
            return False  # It heads columns.
        alike = sum(sought.is_word(cell) and len(cell) == length for cell in cells)
        return " ".join(cells) in HEADERS or 2 * alike <= len(cells)

    titles = list(takewhile(is_title, rows[:MOST_TITLES]))
    below = rows[len(titles) :]
    cells = [cell for row in below for cell in row if cell]
    words = list(filter(sought.is_word, cells))
    wide = any(sum(map(sought.is_word, row)) > 2 for row in below)
    alike = 10 * len(words) > 9 * len(cells) and set(map(len, words)) == {length}
    return Layout(titles, below, None) if wide and alike else None


def _header_row(rows: Sequence[Row], sought: Sought, column: str | None) -> int | None:
    """Which of the first rows is the header, if any is. Those above it are titles."""
    for number, row in enumerate(rows):
        for index, cell in enumerate(map(normalize, row)):
            if cell == column and not cell.isdecimal():
                return number
            if cell in HEADERS and _heads_its_column(rows, number, index, sought):
                return number
    first = _above_figures(rows, sought)
    return 0 if first is None and rows and _is_labels(rows, sought) else first


def _heads_its_column(rows: Sequence[Row], number: int, index: int, sought: Sought) -> bool:
    """WORDS is also a word: beside a number, or below a row of data."""
    row, below = rows[number], rows[number + 1 :]
    could_be_data = sought.fits(row[index])
    has_figure = any(map(sought.is_figure, row))
    under = [cell for other in below if (cell := cell_at(other, index))]
    if (could_be_data and has_figure) or sum(map(sought.is_word, under)) <= sum(
        map(sought.is_figure, under)
    ):
        return False
    like_data = (sought.shape(row), sought.shape(below[0]))
    for earlier in rows[:number]:
        if has_figure and sought.shape(earlier) == sought.shape(row):
            return False
        counted = could_be_data and any(map(sought.is_figure, earlier))
        if sought.fits(cell_at(earlier, index)) and (counted or sought.shape(earlier) in like_data):
            return False
    return True


def _above_figures(rows: Sequence[Row], sought: Sought) -> int | None:
    """A row with a label above a column of numbers or dates, and only titles above itself."""
    shapes = list(map(sought.shape, rows))
    first = next((number for number, kinds in enumerate(shapes) if "figure" in kinds), 0)
    if not first or len(shapes[first - 1]) < 2:
        return None
    figures = [index for index, kind in enumerate(shapes[first]) if kind == "figure"]
    labelled = any(cell_at(rows[first - 1], index).lower() not in NO_VALUE for index in figures)
    titles_only = all(len(kinds) < len(shapes[first]) for kinds in shapes[: first - 1])
    return first - 1 if labelled and titles_only else None


def _is_labels(rows: Sequence[Row], sought: Sought) -> bool:
    """Whether the first row has a usual label, such as `lemma`, and is unlike the rest."""
    top, below = [cell for cell in rows[0] if cell], rows[1:]
    labels = [cell for cell in top if cell.lower() in LABELS]
    if not below:
        return 2 * len(labels) > len(top) > 1
    if not labels or any(map(sought.is_figure, top)):
        return False
    if len(top) == 1:
        other_case = top[0].istitle() and not any(cell.istitle() for r in below for cell in r)
        return top[0].lower() in WORD_LABELS and (other_case or not sought.fits(top[0]))
    recurs = any(cell and cell == cell_at(r, i) for r in below for i, cell in enumerate(rows[0]))
    return not recurs and (len(labels) > 1 or not sought.fits(labels[0]))


def named_column(header: Row, rows: Sequence[Row], column: str, argument: str = "column") -> int:
    """By its header, or its number from 1."""
    header, column = list(map(normalize, header)), normalize(column.strip())
    width = max(map(len, rows), default=1)
    if column.isdecimal() and 1 <= int(column) <= width:
        return int(column) - 1
    if header.count(column) > 1:
        raise WordleGraphError(
            f"several columns are headed {column!r}; give `{argument}=` a number"
        )
    if column in header:
        return header.index(column)
    if width == 1 and not column.isdecimal():
        return 0  # One choice serves two files, of which one may be a bare list.
    raise WordleGraphError(
        f"there is no column {column!r}; `{argument}=` takes a header or a number from 1 to {width}"
    )


def _likely_column(header: Row, rows: Sequence[Row], sought: Sought) -> int:
    """The one column of words."""
    if max(map(len, rows), default=1) == 1:
        return 0
    columns: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for index, cell in enumerate(row):
            if cell:
                columns[index].append(cell)
    left = [
        i for i in sorted(columns) if 2 * sum(map(sought.is_word, columns[i])) > len(columns[i])
    ]
    left = left or [i for i in sorted(columns) if any(map(sought.fits, columns[i]))]
    marked = [i for i in sorted(columns) if cell_at(header, i) in HEADERS]
    if marked:
        # Rows that outgrow the header with nothing but words may be a wrapped list.
        wider = (row for row in rows if any(row[len(header) :]))
        unheaded = any(all(map(sought.fits, filter(None, row))) for row in wider)
        left = sorted({*marked, *left}) if unheaded else marked
    left = narrowed(
        left,
        lambda index: any(map(sought.fits, columns[index])),
        lambda index: 2 * len(set(columns[index])) > len(columns[index]),
        lambda index: not marked and cell_at(header, index) in WORD_LABELS,
    )
    if len(left) > 1:
        choices = " or ".join(f"{i + 1} ({columns[i][0][:20]!r})" for i in left[:6])
        raise WordleGraphError(
            f"the words could be in column {choices}, or in every one; "
            "give `column=` all, or `column=` with a number"
        )
    return left[0] if left else 0


def _out_of_line(rows: Sequence[Row], index: int, sought: Sought, wrapped: bool) -> Row | None:
    """Spaces can't mark an empty cell, so a cell more or less shifts a word from its column."""
    if max(map(len, rows), default=1) == 1:
        return None
    [(usual, _)] = Counter(
        tuple(map(sought.is_figure, row)) for row in rows[:SAMPLE_ROWS]
    ).most_common(1)
    for row in rows:
        entry = cell_at(row, index)
        # `ice cream 12` is a phrase, of which nothing is taken.
        settled = not wrapped if sought.fits(entry) else index == 0 and sought.is_word(entry)
        if not settled and any(map(sought.fits, (*row[:index], *row[index + 1 :]))):
            kinds = zip(row, usual, strict=False)
            if not entry or any(sought.is_figure(cell) != figure for cell, figure in kinds):
                return row
    return None


def ends_in_a_total(rows: Sequence[Row], index: int, gap: str = "") -> bool:
    """TOTAL is also a word, so a last row is a spreadsheet's total only if it adds up.

    `gap` is what an empty cell counts as.
    """
    if len(rows) > 2 and cell_at(rows[-1], index).lower() == "total":
        for column, cell in enumerate(rows[-1]):
            with suppress(ValueError):
                above = sum(float(cell_at(row, column) or gap) for row in rows[:-1])
                if isclose(float(cell), above, rel_tol=1e-4):
                    return True
    return False
