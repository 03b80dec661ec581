"""Reading a user's own weights: a word and a number on each row."""

from collections.abc import Sequence

from wordle_graph.errors import WordleGraphError, faults_of
from wordle_graph.files import FileName, input_name, read_bytes
from wordle_graph.lists.reader import Entries
from wordle_graph.lists.word_list import WordList
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import is_word
from wordle_graph.tables.cells import Row, cell_at, label, read_numbers
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.layout import LABELS, Layout, find_layout, named_column, table_of_words
from wordle_graph.tables.sought import Sought

# Where several columns hold numbers, the first of these that heads one decides.
WEIGHT_LABELS = ("weight", "weights", "probability", "chance", "frequency", "freq", "count")


def read_weights(
    path: FileName,
    word_list: WordList,
    *,
    column: str | None = None,
    weights_column: str | int | None = None,
    encoding: str | None = None,
    notify: Notify = silent,
) -> WordList:
    """The list with the likelihoods in a file. Words that it lacks join it as answers.

    `column` is that of the words. Each column is given by its header, or its number from 1.
    """

    def is_entry(cell: str) -> bool:
        """Any other number is a weight."""
        is_equation = "=" in cell and word_list.spelling.is_word(cell)
        return is_word(cell) or is_equation or cell in word_list

    name, data = input_name(path), read_bytes(path)
    sought = Sought(word_list.length, word_list.spelling, is_entry)
    with faults_of(name):
        table, column = table_of_words(read_tables(data, name, encoding), sought, column)
        if table.words_alone:
            raise WordleGraphError("source code gives words alone; save the weights as JSON or CSV")
        layout = find_layout(table, sought, column, wrapped=False)
        if not table.headed:
            layout = _without_false_header(layout, word_list)
        entries = Entries(table, layout, sought)
        words, rows = zip(*entries.with_rows(), strict=True)
        index = _weights_column(layout, rows, sought, weights_column)
        cells = [cell_at(row, index) for row in rows]

        def has(place: int) -> str:
            return f"row {table.number_of(rows[place])}: {words[place]} has"

        if "" in cells:
            raise WordleGraphError(f"{has(cells.index(''))} no weight")
        weights = dict.fromkeys(entries.words, 0.0)
        for place, weight in enumerate(read_numbers(cells, lambda i: f"{has(i)} the weight")):
            if weight < 0:
                raise WordleGraphError(f"{has(place)} the negative weight {cells[place]}")
            weights[words[place]] += weight
        weighed = word_list.with_weights(weights)
    if entries.repeated:
        notify(f"{name}: the weights of words that come more than once are added up.")
        entries.repeated = 0
    if remark := entries.remark():
        notify(f"{name}: read {len(weights):,} weights{remark}")
    if new := len(weighed) - len(word_list):
        notify(f"{name}: {new:,} of its words are not in {word_list.name}, and join it as answers.")
    return weighed


def _without_false_header(layout: Layout, word_list: WordList) -> Layout:
    """`crane,lots` above rows with numbers looks like a header, but is a row with a fault."""
    word = word_list.spelling.normalize(cell_at(layout.header, layout.column or 0))
    labels = {word, *map(label, layout.header[1:])}
    if word in word_list and labels.isdisjoint({*LABELS, *WEIGHT_LABELS}):
        return layout._replace(heading=[], rows=[*layout.heading, *layout.rows])
    return layout


def _weights_column(
    layout: Layout, rows: Sequence[Row], sought: Sought, wanted: str | int | None
) -> int:
    header = list(map(label, layout.header))
    figures = sorted(
        {index for row in rows for index, cell in enumerate(row) if sought.is_figure(cell)}
    )
    if header and max(figures, default=0) >= len(header) and len(figures) > 1:
        raise WordleGraphError("its rows have more cells than the header; quote decimal commas")
    if wanted is not None:
        return named_column(layout.header, rows, str(wanted), "weights_column")
    if labelled := [header.index(each) for each in WEIGHT_LABELS if each in header]:
        return labelled[0]
    if len(figures) > 1:
        choices = " or ".join(cell_at(layout.header, i)[:20] or str(i + 1) for i in figures[:6])
        raise WordleGraphError(f"several columns hold numbers; give `weights_column=` {choices}")
    return figures[0] if figures else (layout.column or 0) + 1
