"""A row of tiles in the terminal, in its language's direction."""

from collections.abc import Iterable
from typing import TypeVar

from wordle_graph.lists import WordList
from wordle_graph.rules import Pattern

Item = TypeVar("Item")


def in_reading_order(tiles: Iterable[Item], word_list: WordList) -> list[Item]:
    """As they stand on the screen, from the left."""
    return list(tiles)[:: -1 if word_list.right_to_left else 1]


def tile_label(letter: str, word_list: WordList) -> str:
    """The mark keeps a terminal that reorders Hebrew from turning the row round again."""
    mark = "\N{LEFT-TO-RIGHT MARK}" if letter and word_list.right_to_left else ""
    return word_list.capitals(letter) + mark


def squares(pattern: str, word_list: WordList, high_contrast: bool) -> str:
    return Pattern("".join(in_reading_order(pattern, word_list))).emoji(high_contrast)
