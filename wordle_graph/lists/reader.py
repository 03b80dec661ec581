"""Taking the words of one length from a user's file, and saying what was left out."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import compress, filterfalse
from operator import not_

from wordle_graph.errors import WordleGraphError, faults_of
from wordle_graph.files import FileName, input_name, read_bytes
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import LENGTHS, PLAIN, Spelling, is_word, normalize
from wordle_graph.rules.spelling import WIDEST
from wordle_graph.rules.words import LETTERS_AS_SYMBOLS, SYMBOLS_AS_LETTERS
from wordle_graph.tables.cells import BETWEEN_WORDS, Row, Table, cell_at, is_figure, shape
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.layout import LABELS, Layout, ends_in_a_total, find_layout, table_of_words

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
    name, wanted = input_name(path), length or USUAL_LENGTH
    data = read_bytes(path)
    with faults_of(name):
        tables = read_tables(data, name, encoding, length=wanted)
        if spelling.symbols:
            tables = as_letters(tables, spelling.is_word)
        table, column = table_of_words(tables, wanted, column)
        layout = find_layout(table, wanted, column, spelling)
        if length is None and not table.passed_over:
            wanted, layout = _own_length(table, layout, column, spelling) or (wanted, layout)
    entries = Entries(table, layout, wanted, spelling, skip_names)
    remark = entries.remark().translate(LETTERS_AS_SYMBOLS)
    if not entries.words:
        remedy = "Check `length=` and `column=`"
        if not spelling.symbols and any(map(WIDEST.is_word, filterfalse(is_word, entries.others))):
            remedy = "For equations or numbers, give `symbols=True`"
        raise WordleGraphError(f"{name} has no {wanted}-letter words{remark}. {remedy}")
    if remark:
        notify(f"{name}: read {len(entries.words):,} of {wanted} letters{remark}")
    if not spelling.language and any("İ" in entry for entry in entries.written):
        notify(f"{name} has İ: if it is Turkish, give `language=` tr, so that I is read as ı.")
    return (
        [word.translate(LETTERS_AS_SYMBOLS) for word in entries.words]
        if spelling.symbols
        else entries.words
    )


def as_letters(tables: dict[str, Table], is_entry: Callable[[str], bool]) -> dict[str, Table]:
    """With symbols in disguise, so that equations and numbers are found as words are."""

    def disguised(row: Row) -> Row:
        return [cell.translate(SYMBOLS_AS_LETTERS) if is_entry(cell) else cell for cell in row]

    return {key: each._replace(rows=[*map(disguised, each.rows)]) for key, each in tables.items()}


class Entries:
    """A layout's entries, sorted into the words and those that are skipped."""

    def __init__(
        self, table: Table, layout: Layout, length: int, spelling: Spelling, no_names: bool = False
    ) -> None:
        self.table, self.layout, self.length = table, layout, length
        self.written = layout.entries()
        self.spelled = _normalized(self.written, spelling)
        fits = [len(word) == length and is_word(word) for word in self.spelled]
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
            raise WordleGraphError(f"it has no {self.length}-letter words{self.remark()}")
        if self.layout.column is None:
            return [(word, row) for row in rows for c in row if (word := normalize(c)) in words]
        pairs = list(zip(self.spelled, rows, strict=True))
        width = max(len(shape(row)) for word, row in pairs if word in words)
        if any(ends_in_a_total(rows, index, gap="0") for index in range(width)):
            del pairs[-1]
        for row in (row for word, row in pairs if not is_word(word) and len(shape(row)) < width):
            texts = [t for t in BETWEEN_WORDS.split(" ".join(row)) if t and not is_figure(t)]
            if any(map(self._fits, texts if len(texts) == 1 else row)):
                raise WordleGraphError(
                    f"row {self.table.number_of(row)} lacks a cell ({' | '.join(row)[:60]})"
                )
        return [pair for pair in pairs if pair[0] in words]

    def remark(self) -> str:
        """All that was left out, to follow a count of the words."""
        table, layout, beside = self.table, self.layout, self._words_beside()
        heading = [" ".join(filter(None, row)) for row in layout.heading if not table.headed]
        misfits = list(filter(is_word, self.others))
        odd = [entry for entry in self.others if not is_word(entry)]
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
            start = 0 if len(row) < headed and not is_word(cell_at(row, index)) else headed
            beside += (cell for i, cell in enumerate(row[start:], start) if i != index)
        return list(filter(self._fits, beside))

    def _fits(self, cell: str) -> bool:
        return len(cell) == self.length and is_word(cell)


def _normalized(entries: Sequence[str], spelling: Spelling) -> list[str]:
    """All at once, which is much faster than one by one."""
    together = spelling.normalize("\0".join(entries)).split("\0")
    return together if len(together) == len(entries) else list(map(spelling.normalize, entries))


def _is_name(text: str) -> bool:
    return text[0].isupper() and not text.isupper()


def _own_length(
    table: Table, layout: Layout, column: str | None, spelling: Spelling
) -> tuple[int, Layout] | None:
    """The length of all the words, if it is not the usual one, and the layout for it."""

    def lengths(found: Layout) -> Counter[int]:
        words = list(filter(is_word, _normalized(found.entries(), spelling)))
        return Counter() if LABELS.issuperset(words) else Counter(map(len, words))

    counts = lengths(layout)
    # One odd word may be a header, which only the right length reveals.
    if 0 < len(counts) <= 2 and (length := max(counts, key=counts.__getitem__)) != USUAL_LENGTH:
        with suppress(WordleGraphError):
            layout = find_layout(table, length, column, spelling)
            usual = any(len(c) == USUAL_LENGTH and is_word(c) for row in layout.rows for c in row)
            if length in LENGTHS and set(lengths(layout)) == {length} and not usual:
                return length, layout
    return None


def _examples(entries: Sequence[str]) -> str:
    shown = ", ".join(repr(entry[:40]) for entry in entries[:3])
    return f" ({shown}{', ...' * (len(entries) > 3)})" if entries else ""
