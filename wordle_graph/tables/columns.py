"""Which column of a table is which.

A column is known by its heading, or else by what it alone holds. Where two could be meant and they
differ, that is a doubt, which the user settles by naming one.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from wordle_graph.errors import WordleGraphError
from wordle_graph.progress import Notify
from wordle_graph.tables.cells import Row, Sheet, cell_at, is_date, is_figure, label

MOST_TITLES = 50

Headings = Mapping[str, Collection[str]]
"""Each role that a column can have, with its usual headings besides its own name."""
Fields = Mapping[str, str]
"""A row's cells by their roles, without the empty ones."""
Holds = Callable[[list[str]], bool]
"""Whether a column with these cells, none of them empty, could have some role."""


class NoTableError(WordleGraphError):
    """This is not the kind of table that is wanted. In a workbook, another sheet may be."""


class Columns:
    def __init__(
        self, table: Sheet, name: str, headings: Headings, named: Mapping[str, str], noun: str
    ) -> None:
        """`named` has the user's choice of a heading, or a number from 1, for some roles."""
        self.named = {label(role): heading for role, heading in named.items()}
        if unknown := [role for role in self.named if role not in headings]:
            raise WordleGraphError(
                f"`field=` has no role {unknown[0]!r}: use {', '.join(headings)}"
            )
        known = {*headings, *map(label, named.values())}.union(*headings.values())
        top = 0 if table.headed else _header_row(table.rows[:MOST_TITLES], known)
        self.header = table.rows[top] if top >= 0 else ()
        self.labels = list(map(label, self.header))
        place = f"{name} {noun if table.headed else 'line'}".strip()
        self.rows = [
            (f"{place} {number}", row)
            for number, row in enumerate(table.rows[top + 1 :], top + 2 - table.headed)
            if any(row) and not self._repeats_the_header(row)
        ]
        self.width = len(self.header) or max((len(row) for _, row in self.rows), default=0)
        self.found = {role: self._chosen(role, heading) for role, heading in self.named.items()}
        """The column of each role."""
        self.inferred: list[str] = []
        """The roles that were found by what their columns hold."""
        for role in (role for role in headings if role not in self.named):
            own = [index for index in self.free() if self.labels[index : index + 1] == [role]]
            usual = [i for i in self.free() if self.header and self.labels[i] in headings[role]]
            self._take(role, own or usual)

    def free(self) -> list[int]:
        """The columns that have no role yet."""
        return [index for index in range(self.width) if index not in self.found.values()]

    def cells(self, index: int) -> list[str]:
        return [cell for _, row in self.rows if (cell := cell_at(row, index))]

    def holding(self, holds: Holds) -> list[int]:
        """The free columns that hold such cells."""
        return [index for index in self.free() if (cells := self.cells(index)) and holds(cells)]

    def infer(self, role: str, holds: Holds) -> None:
        """Unless a heading has settled it, give the role to the one column that could have it."""
        if role not in self.found and self._take(role, self.holding(holds)):
            self.inferred.append(role)

    def require(self, *roles: str) -> None:
        """One of them must have a column, unless the table is a header alone."""
        if (self.rows or not self.found) and self.found.keys().isdisjoint(roles):
            raise NoTableError(
                f"no column could be told to be the {' or '.join(roles)}; name it with `field=` "
                f"{roles[0]}=HEADING"
            )

    def title(self, index: int) -> str:
        """How a message names a column."""
        return repr(heading[:30]) if (heading := cell_at(self.header, index)) else str(index + 1)

    def records(self, notify: Notify) -> list[tuple[str, Fields]]:
        """Each row with where it is. What was inferred is said, so that a wrong guess shows."""
        if self.inferred:
            taken = (f"{self.title(self.found[role])} for the {role}" for role in self.inferred)
            notify(f"Took column {', '.join(taken)}; `field=` ROLE=HEADING names another.")
        for where, row in self.rows:
            if any(row[self.width :]):
                raise WordleGraphError(f"{where} has more cells than the header")
        return [(where, dict(self._fields(row))) for where, row in self.rows]

    def _fields(self, row: Row) -> Iterator[tuple[str, str]]:
        for role, index in self.found.items():
            if cell := cell_at(row, index):
                yield role, cell

    def _take(self, role: str, choices: Sequence[int]) -> bool:
        if len({tuple(self.cells(index)) for index in choices}) > 1:
            raise WordleGraphError(
                f"the {role} could be in column {' or '.join(map(self.title, choices[:6]))}; "
                f"name one with `field=` {role}=HEADING"
            )
        if choices:
            self.found[role] = choices[0]
        return bool(choices)

    def _chosen(self, role: str, heading: str) -> int:
        if self.labels.count(label(heading)) == 1:
            return self.labels.index(label(heading))
        if heading.isdecimal() and 1 <= int(heading) <= self.width:
            return int(heading) - 1
        raise NoTableError(
            f"no one column is headed {heading!r}; `field=` {role}= takes one of "
            f"{', '.join(map(self.title, range(self.width)[:12]))}, or a number from 1"
        )

    def _repeats_the_header(self, row: Row) -> bool:
        """Files that were joined do that."""
        return self.labels[:1] == [label(row[0])] and list(map(label, row)) == self.labels


def read_records(
    tables: Mapping[str, Sheet],
    headings: Headings,
    named: Mapping[str, str] | None,
    settle: Callable[[Columns], None],
    notify: Notify,
    noun: str = "record",
) -> list[tuple[str, Fields]]:
    """The rows of each table in which `settle` finds the columns that it needs."""
    found: list[list[tuple[str, Fields]]] = []
    faults = []
    for name, table in tables.items():
        if not any(map(any, table.rows)):  # Such as `[]`, which is the export of no rows.
            continue
        try:
            settle(columns := Columns(table, name, headings, named or {}, noun))
            found.append(columns.records(notify))
        except NoTableError as fault:
            faults.append(fault)
    if faults and not found:
        raise faults[0]
    return [record for records in found for record in records]


def _header_row(rows: Sequence[Row], known: Collection[str]) -> int:
    """The row with the most known headings, or else the fullest above the data. -1 if none is."""
    counts = [sum(label(cell) in known for cell in row) for row in rows]
    if max(counts) > 1:
        return counts.index(max(counts))
    data = (n for n, row in enumerate(rows) if any(is_figure(c) or is_date(c) for c in row))
    above = range(next(data, 1))
    return max(above, key=lambda number: (sum(map(bool, rows[number])), number), default=-1)
