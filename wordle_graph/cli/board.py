"""Drawing the board and the keyboard as styled text."""

import os
import textwrap
from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_lowercase

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from wordle_graph.cli.rows import in_reading_order, tile_label
from wordle_graph.game.game import Game
from wordle_graph.lists import WordList
from wordle_graph.rules import MAX_GUESSES, Clue
from wordle_graph.rules.words import SYMBOLS

BACKGROUND = "#121213"
EMPTY, TYPED, UNTRIED, SPENT = " ", "t", "u", "s"
COLOURS = {"g": "#3f7d3a", "y": "#b59f3b", "b": "#3a3a3c"}
COLOURS |= {EMPTY: "#1f1f21", TYPED: "#d7dadc", UNTRIED: BACKGROUND, SPENT: BACKGROUND}
HIGH_CONTRAST = COLOURS | {"g": "#f5793a", "y": "#85c0f9"}
MARKS = {"g": "[{}]", "y": "({})", "b": "-{}-", SPENT: "·", EMPTY: "_"}
"""What stands for the colours under NO_COLOR."""
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
MOST_KEYS = 72
MOST_BOARDS = 8
NARROWEST = 9
"""So that the alphabet takes three lines below a board."""

Tile = tuple[str, str]


class Painter:
    def __init__(self, word_list: WordList, high_contrast: bool) -> None:
        self.word_list = word_list
        self.colours = HIGH_CONTRAST if high_contrast else COLOURS
        self.dark_letters = ("gy" if high_contrast else "y") + TYPED
        self.marks = MARKS if os.environ.get("NO_COLOR") else {}

    def board(self, game: Game, typed: str, width: int, height: int) -> Text:
        """Tiles are three lines high where there is room, and otherwise one."""
        length = game.word_list.length
        rows = _rows(game, game.clues, typed, height)
        wide = 5 if width >= 6 * length else 3
        lines = []
        for row in rows:
            tiles = self._filled(row)
            middle = Text(" ").join(self._tile(*tile, wide) for tile in tiles)
            if height >= 3 * len(rows):
                lines += [self._edge("▄", tiles, wide), middle, self._edge("▀", tiles, wide)]
            else:
                lines += [middle, Text()] if height >= 2 * len(rows) else [middle]
        return Text("\n").join(lines)

    def boards_at_once(self, width: int) -> int:
        return max(1, min(MOST_BOARDS, (width + 1) // (max(self.word_list.length, NARROWEST) + 1)))

    def boards(
        self, game: Game, typed: str, width: int, height: int, first: int = 0, up: int = 0
    ) -> Text:
        """As many as fit, from the `first` on, each with its own letters below it."""
        length, shown = self.word_list.length, game.boards[first:][: self.boards_at_once(width)]
        across = min(len(game.answers), self.boards_at_once(width))
        room = min(4 * length, (width + 1) // across - 1)
        wide, columns = 3 if room >= 3 * length else 1, []
        for number, clues in enumerate(shown, first + 1):
            solved, best = any(clue.pattern.is_win for clue in clues), _best_colours(clues)
            keys = [
                Text().join(self._key(letter, best.get(letter, UNTRIED), 1) for letter in row)
                for row in _key_rows(self.word_list.alphabet, "".join(sorted(best)), room)
            ]
            rows = _rows(game, clues, "" if solved else typed, height - 1 - len(keys), up)
            lines = [Text().join(self._tile(*tile, wide) for tile in self._filled(r)) for r in rows]
            if solved:
                columns.append([Text(f"{number} ✓"), *lines])
            else:
                columns.append([Text(str(number)), *lines, *keys])
        for line in (line for column in columns for line in column):
            line.align("center", room)
        side_by_side = zip_longest(*columns, fillvalue=Text(" " * room))
        return Text("\n").join(map(Text(" ").join, side_by_side))

    def keyboard(self, game: Game, width: int) -> list[Text]:
        best = _best_colours(game.clues)
        lines = []
        for row in _key_rows(game.word_list.alphabet, "".join(sorted(best)), max(1, width // 5)):
            letters = in_reading_order(row, self.word_list)
            lines.append(Text(" ").join(self._key(c, best.get(c, UNTRIED), 3) for c in letters))
        return lines

    def _filled(self, row: Sequence[Tile]) -> list[Tile]:
        """The row's tiles from the left of the screen, with empty ones for letters to come."""
        empty = [("", EMPTY)] * (self.word_list.length - len(row))
        return in_reading_order([*row, *empty], self.word_list)

    def _key(self, letter: str, colour: str, width: int) -> Text:
        key = self._tile(letter, colour.replace("b", SPENT), width)
        key.apply_meta({"letter": letter})
        return key

    def _tile(self, letter: str, state: str, width: int) -> Text:
        label = self.marks.get(state, "{}").format(tile_label(letter, self.word_list))
        if self.marks and width == 1 and state in "gyb":  # No room for brackets.
            label = {"g": tile_label(letter, self.word_list), "y": letter, "b": "·"}[state]
        spare = max(0, width - cell_len(label))
        ink = "#000000" if state in self.dark_letters else "#ffffff"
        style = Style(color=ink, bgcolor=self.colours[state], bold=True)
        if state == SPENT:
            style += Style(color="#505053", bold=False)
        return Text.assemble((" " * (spare // 2) + label + " " * (spare - spare // 2), style))

    def _edge(self, block: str, tiles: Sequence[Tile], width: int) -> Text:
        edge = (" " if self.marks else block) * width
        return Text(" ").join(Text.assemble((edge, self.colours[state])) for _, state in tiles)


def _rows(
    game: Game, clues: Sequence[Clue], typed: str, height: int, up: int = 0
) -> list[list[Tile]]:
    """A board that is too high scrolls, keeping the row in play on the screen."""
    rows = [list(zip(*clue, strict=True)) for clue in clues]
    rows.append([(letter, TYPED) for letter in typed])
    count = game.rules.max_guesses
    if game.endless:  # The board grows as it fills.
        count = min(count, max(MAX_GUESSES, len(rows)))
    rows = rows[:count]
    first = max(0, len(rows) - height - up)
    empty: list[list[Tile]] = [[]] * (count - len(rows))
    return [*rows, *empty][first : first + height]


def _best_colours(clues: Sequence[Clue]) -> dict[str, str]:
    tiles = (tile for clue in clues for tile in clue.tiles())
    return dict(sorted(tiles, key=lambda tile: "byg".index(tile[1])))


def _key_rows(alphabet: str, tried: str, per_row: int) -> list[str]:
    """An alphabet too large for the screen shows only the letters tried."""
    rows = []
    if len(alphabet) > MOST_KEYS:
        alphabet = tried
    elif len(set(alphabet) & set(ascii_lowercase)) * 2 > len(alphabet):
        if per_row < len(QWERTY[0]):
            return textwrap.wrap("".join(sorted({*ascii_lowercase, *alphabet})), per_row)
        rows = list(QWERTY)
        alphabet = "".join(letter for letter in alphabet if letter not in ascii_lowercase)
    alphabet = "".join(sorted(alphabet, key=SYMBOLS.find))  # Digits in order, then the signs.
    return rows + textwrap.wrap(alphabet, per_row, break_on_hyphens=False)
