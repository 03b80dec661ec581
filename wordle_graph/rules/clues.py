"""A guess with its colours, and the two ways of writing one."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules.scoring import Pattern
from wordle_graph.rules.words import as_word, normalize


class Clue(NamedTuple):
    guess: str
    pattern: Pattern

    def __str__(self) -> str:
        return f"{self.guess}={self.pattern}"

    def tiles(self) -> list[tuple[str, str]]:
        """Each letter with its colour."""
        return list(zip(self.guess, self.pattern, strict=True))

    def found(self) -> Counter[str]:
        """How many copies of each letter are green or yellow.

        >>> parse_clue("sease=yyyyb").found()
        Counter({'s': 2, 'e': 1, 'a': 1})
        """
        return Counter(letter for letter, colour in self.tiles() if colour != "b")


def parse_clue(text: str) -> Clue:
    """Read `guess=colours`, or letter by letter: capital green, small yellow, `!` grey.

    >>> print(parse_clue("CALIH=🟩🟨⬜⬜🟩"), parse_clue("C a l! i! H"))
    calih=gybbg calih=gybbg
    """
    if "=" in text:
        guess, _, colours = text.partition("=")
        clue = Clue(as_word(guess), Pattern.parse(colours))
    else:
        clue = _letter_by_letter(text)
    if len(clue.guess) != len(clue.pattern):
        raise WordleGraphError(
            f"{text!r} has {len(clue.guess)} letters but {len(clue.pattern)} colours"
        )
    return clue


def _letter_by_letter(text: str) -> Clue:
    tiles = unicodedata.normalize("NFC", text).split()
    if len(tiles) < 2 or any(tile[1:] not in ("", "!") for tile in tiles):
        raise WordleGraphError(
            f"{text!r} is not a clue: write it as crane=bygbb, or in quotes as 'C a l! i! H'"
        )
    colours = ("b" if tile[1:] else "y" if tile == normalize(tile) else "g" for tile in tiles)
    return Clue(as_word("".join(tile[0] for tile in tiles)), Pattern("".join(colours)))
