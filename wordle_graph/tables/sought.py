"""What is looked for in a table of words."""

from collections.abc import Callable

from wordle_graph.rules import PLAIN, Spelling
from wordle_graph.tables.cells import Row, is_figure


class Sought:
    """Words of one length. The spelling says what a word is, unless `is_word` is narrower."""

    def __init__(
        self, length: int, spelling: Spelling = PLAIN, is_word: Callable[[str], bool] | None = None
    ) -> None:
        self.length, self.spelling = length, spelling
        self.is_word = is_word or spelling.is_word

    def fits(self, cell: str) -> bool:
        word = self.spelling.normalize(cell)
        return len(word) == self.length and self.is_word(word)

    def is_figure(self, cell: str) -> bool:
        """Where words are made of symbols, a number may be one of them."""
        return is_figure(cell) and not self.is_word(cell)

    def shape(self, row: Row) -> list[str]:
        """What kind of thing each cell holds, up to the last that holds anything."""
        kinds = list(map(self._kind, row))
        while kinds and not kinds[-1]:
            kinds.pop()
        return kinds

    def _kind(self, cell: str) -> str:
        if self.is_word(cell):
            return "word"
        if is_figure(cell):
            return "figure"
        return "text" if cell else ""
