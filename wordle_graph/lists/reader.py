"""Taking the words of one length from a user's file, and saying what was left out."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import compress, filterfalse
from operator import not_

from wordle_graph.errors import WordleGraphError, faults_of
from wordle_graph.files import FileName, input_name, read_bytes
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import LENGTHS, PLAIN, Spelling, is_word, normalize
from wordle_graph.rules.spelling import WIDEST
from wordle_graph.tables.cells import BETWEEN_WORDS, Row, Sheet, cell_at
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.layout import LABELS, Layout, ends_in_a_total, find_layout, table_of_words
from wordle_graph.tables.sought import Sought

USUAL_LENGTH = 5


def read_words(
    path: FileName,
    length: int | None = None,
    column: str | None = None,
    encoding: str | None = None,
    notify: Notify = silent,
    *,
    spelling: Spelling = PLAIN,
    skip_names: bool = False,
) -> list[str]:
    """The distinct words of one length in a file, in the file's order.

    Without `length`, it is that of all the file's words, or else five.
    """
    if length is not None and length not in LENGTHS:
        raise WordleGraphError(f"`length=` must be from {LENGTHS[0]} to {LENGTHS[-1]}")
    name, sought = input_name(path), Sought(length or USUAL_LENGTH, spelling)
    data = read_bytes(path)
    with faults_of(name):
        tables = read_tables(data, name, encoding, length=sought.length)
        table, column = table_of_words(tables, sought, column)
        layout = find_layout(table, sought, column)
        if length is None and not table.passed_over:
            sought, layout = _own_length(table, layout, column, spelling) or (sought, layout)
    entries = Entries(table, layout, sought, skip_names)
    remark = entries.remark()
    if not entries.words:
        remedy = "Check `length=` and `column=`"
        if not spelling.symbols and any(map(WIDEST.is_word, filterfalse(is_word, entries.others))):
            remedy = "For equations or numbers, give `symbols=True`"
        raise WordleGraphError(f"{name} has no {sought.length}-letter words{remark}. {remedy}")
    if remark:
        notify(f"{name}: read {len(entries.words):,} of {sought.length} letters{remark}")
    if not spelling.language and any("İ" in entry for entry in entries.written):
        notify(f"{name} has İ: if it is Turkish, give `language=` tr, so that I is read as ı.")
    return entries.words


class Entries:
    """A layout's entries, sorted into the words and those that are skipped."""

    def __init__(
        self, table: Sheet, layout: Layout, sought: Sought, no_names: bool = False
    ) -> None:
        self.table, self.layout, self.sought = table, layout, sought
        self.written = layout.entries()
        self.spelled = _normalized(self.written, sought.spelling)
        fits = [len(word) == sought.length and sought.is_word(word) for word in self.spelled]
        self.others = list(compress(self.spelled, map(not_, fits)))
        fitting = list(compress(zip(self.spelled, self.written, strict=True), fits))
        self.names = [text for _, text in fitting if no_names and _is_name(text)]
        kept = [word for word, text in fitting if not (no_names and _is_name(text))]
        self.words = list(dict.fromkeys(kept))
        self.repeated = len(kept) - len(self.words)

    def with_rows(self) -> list[tuple[str, Row]]:
        """Each word, as often as it comes, with its row. A short row must not hide a word."""
        rows, words = self.layout.rows, set(self.words)
        if not words:
            raise WordleGraphError(f"it has no {self.sought.length}-letter words{self.remark()}")
        if self.layout.column is None:
            return [(word, row) for row in rows for c in row if (word := normalize(c)) in words]
        pairs = list(zip(self.spelled, rows, strict=True))
        width = max(len(self.sought.shape(row)) for word, row in pairs if word in words)
        if any(ends_in_a_total(rows, index, gap="0") for index in range(width)):
            del pairs[-1]
        for row in (
            row
            for word, row in pairs
            if not self.sought.is_word(word) and len(self.sought.shape(row)) < width
        ):
            texts = [
                t for t in BETWEEN_WORDS.split(" ".join(row)) if t and not self.sought.is_figure(t)
            ]
            if any(map(self.sought.fits, texts if len(texts) == 1 else row)):
                raise WordleGraphError(
                    f"row {self.table.number_of(row)} lacks a cell ({' | '.join(row)[:60]})"
                )
        return [pair for pair in pairs if pair[0] in words]

    def remark(self) -> str:
        """All that was left out, to follow a count of the words."""
        table, layout, beside = self.table, self.layout, self._words_beside()
        heading = [" ".join(filter(None, row)) for row in layout.heading if not table.headed]
        misfits = list(filter(self.sought.is_word, self.others))
        odd = [entry for entry in self.others if not self.sought.is_word(entry)]
        lengths = len(misfits) + table.passed_over
        skipped = (
            heading and f"the heading{_examples(heading)}",
            lengths and f"{lengths:,} of other lengths{_examples(misfits)}",
            odd and f"{len(odd):,} with more than letters{_examples(odd)}",
            self.names and f"{len(self.names):,} as names{_examples(self.names)}",
            self.repeated and f"{self.repeated:,} repeated",
            layout.total and "the total",
            beside and f"{len(beside):,} in other columns{_examples(beside)}; see `column=` all",
        )
        told = ", ".join(part for part in skipped if part)
        return "".join(f"; {part}" for part in (table.remark, told and f"skipped {told}") if part)

    def _words_beside(self) -> list[str]:
        """Those in columns that no header explains, and in rows that a missing cell has shifted."""
        rows, index, headed = self.layout.rows, self.layout.column, len(self.layout.header)
        if index is None or max(map(len, rows), default=0) < 2:
            return []
        beside: list[str] = []
        for row in rows:
            start = (
                0 if len(row) < headed and not self.sought.is_word(cell_at(row, index)) else headed
            )
            beside += (cell for i, cell in enumerate(row[start:], start) if i != index)
        return list(filter(self.sought.fits, beside))


def _normalized(entries: Sequence[str], spelling: Spelling) -> list[str]:
    """All at once, which is much faster than one by one."""
    together = spelling.normalize("\0".join(entries)).split("\0")
    return together if len(together) == len(entries) else list(map(spelling.normalize, entries))


def _is_name(text: str) -> bool:
    return text[0].isupper() and not text.isupper()


def _own_length(
    table: Sheet, layout: Layout, column: str | None, spelling: Spelling
) -> tuple[Sought, Layout] | None:
    """The length of all the words, if it is not the usual one, and the layout for it."""

    def lengths(found: Layout) -> Counter[int]:
        words = list(filter(spelling.is_word, _normalized(found.entries(), spelling)))
        return Counter() if LABELS.issuperset(words) else Counter(map(len, words))

    counts = lengths(layout)
    # One odd word may be a header, which only the right length reveals.
    if 0 < len(counts) <= 2 and (length := max(counts, key=counts.__getitem__)) != USUAL_LENGTH:
        with suppress(WordleGraphError):
            sought, usual = Sought(length, spelling), Sought(USUAL_LENGTH, spelling)
            layout = find_layout(table, sought, column)
            has_usual = any(usual.fits(cell) for row in layout.rows for cell in row)
            if length in LENGTHS and set(lengths(layout)) == {length} and not has_usual:
                return sought, layout
    return None


def _examples(entries: Sequence[str]) -> str:
    shown = ", ".join(repr(entry[:40]) for entry in entries[:3])
    more = ", ..." if len(entries) > 3 else ""
    return f" ({shown}{more})" if entries else ""
