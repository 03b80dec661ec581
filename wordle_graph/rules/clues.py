"""A guess with its colours, and the ways in which people write one."""

import re
import unicodedata
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, Self

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules.scoring import Pattern, is_colours
from wordle_graph.rules.spelling import PLAIN, WIDEST, Spelling, scored
from wordle_graph.rules.words import reads_right_to_left

BETWEEN_CLUES = re.compile(r"[,;\n]")
TOKEN = re.compile(r"[=:]|[^\s=:]+")
SIGNS = ("=", ":")


class _Fields(NamedTuple):
    guess: str
    pattern: Pattern


class Clue(_Fields):
    """Takes its guess and colours as they are typed.

    >>> Clue("PLANT", "GGGG⬜")
    Clue(guess='plant', pattern='ggggb')
    """

    __slots__ = ()

    def __new__(cls, guess: str, pattern: str) -> Self:
        word, colours = WIDEST.word(guess), Pattern.parse(pattern)
        if len(word) != len(colours):
            raise WordleGraphError(
                f"'{guess}={pattern}' has {len(word)} letters but {len(colours)} colours"
            )
        return super().__new__(cls, word, colours)

    def __str__(self) -> str:
        return f"{self.guess}={self.pattern}"

    def tiles(self) -> list[tuple[str, str]]:
        """Each letter, as it is scored, with its colour."""
        return list(zip(scored(self.guess), self.pattern, strict=True))

    def found(self) -> Counter[str]:
        """How many copies of each letter are green or yellow.

        >>> parse_clue("sease=yyyyb").found()
        Counter({'s': 2, 'e': 1, 'a': 1})
        """
        return Counter(letter for letter, colour in self.tiles() if colour != "b")


Clues = Iterable[Clue | str] | Clue | str
"""Clues as callers give them: parsed or not, and several or one alone."""


def parse_clue(text: str, spelling: Spelling = PLAIN) -> Clue:
    """Read `guess=colours`, or letter by letter: capital green, small yellow, `!` grey.

    >>> print(parse_clue("CALIH=🟩🟨⬜⬜🟩"), parse_clue("C a l! i! H"))
    calih=gybbg calih=gybbg
    """
    clues = parse_clues([text], spelling)
    if len(clues) > 1:
        raise WordleGraphError(f"{text!r} holds {len(clues)} clues; give one")
    if not clues:
        raise _not_a_clue(text)
    return clues[0]


def parse_clues(clues: Clues, spelling: Spelling = PLAIN) -> list[Clue]:
    """Any number of clues as people type them, whether or not a shell has split them.

    >>> print(*parse_clues(["crane", "bygbb", "moist=xx_🟡🟢, C a l! i! H"]))
    crane=bygbb moist=bbbyg calih=gybbg
    """
    given = [clues] if isinstance(clues, str | Clue) else clues
    parsed: list[Clue] = []
    for typed, run in groupby(given, lambda clue: isinstance(clue, str)):
        if typed:
            parsed += _typed_clues(map(str, run), spelling)
        else:
            parsed += (_paired(clue, spelling) for clue in run)
    return parsed


def as_clues(clues: Clues, length: int, spelling: Spelling = PLAIN) -> list[Clue]:
    """Whatever a caller gave as clues, checked against the length of the words."""
    parsed = parse_clues(clues, spelling)
    for clue in parsed:
        if len(clue.guess) != length:
            raise WordleGraphError(
                f"{clue} has {len(clue.guess)} letters, but the words have {length}"
            )
    return parsed


def _paired(clue: object, spelling: Spelling) -> Clue:
    match clue:
        case [str(guess), str(pattern)]:
            return Clue(spelling.word(guess), Pattern.parse(pattern, spelling))
    raise _not_a_clue(clue)


def _typed_clues(texts: Iterable[str], spelling: Spelling) -> Iterator[Clue]:
    pieces = [piece for text in texts for piece in BETWEEN_CLUES.split(text)]
    for by_letter, run in groupby(pieces, _is_letter_by_letter):
        if by_letter:
            yield from (_letter_by_letter(piece, spelling) for piece in run)
        else:
            tokens = deque((_symbol_tokens if spelling.symbols else TOKEN.findall)(" ".join(run)))
            while tokens:
                read = _board_row if _starts_a_board_row(tokens, spelling) else _word_and_colours
                yield read(tokens, spelling)


def _symbol_tokens(text: str) -> Iterator[str]:
    """A clue splits at its last =, unless that is the equation's own.

    >>> list(_symbol_tokens("1+2=3=bbygg 2*1=2 21000"))
    ['1+2=3', '=', 'bbygg', '2*1=2', '21000']
    """
    for token in text.split():
        word, sign, colours = token.rpartition("=")
        coloured = len(word) == len(colours) or not colours.isdecimal()
        yield from filter(None, [word, sign, colours] if sign and coloured else [token])


def _starts_a_board_row(tokens: deque[str], spelling: Spelling) -> bool:
    return (
        len(tokens) > 1
        and not tokens[0].isascii()
        and is_colours(tokens[0], spelling)
        and WIDEST.is_word(tokens[1])
    )


def _board_row(tokens: deque[str], spelling: Spelling) -> Clue:
    """Squares and then their word, as the game prints them: from the right, for Hebrew."""
    squares, word = Pattern.parse(tokens.popleft(), spelling), spelling.word(tokens.popleft())
    return Clue(word, squares[::-1] if reads_right_to_left(word) else squares)


def _word_and_colours(tokens: deque[str], spelling: Spelling) -> Clue:
    """Take one clue from the front. Its colours may be spaced out."""
    guess = tokens.popleft()
    signed = bool(tokens) and tokens[0] in SIGNS
    if signed:
        tokens.popleft()

    def next_is_unsigned() -> bool:
        return bool(tokens) and (len(tokens) == 1 or tokens[1] not in SIGNS)

    if guess in SIGNS or not (signed or (next_is_unsigned() and len(guess) > 1)):
        raise _not_a_clue(guess)
    if not signed and not is_colours(tokens[0][0], spelling):
        raise _not_a_clue(guess)
    word = spelling.word(guess)
    colours: str = Pattern.parse(tokens.popleft(), spelling) if next_is_unsigned() else ""
    while len(colours) < len(word) and next_is_unsigned() and is_colours(tokens[0], spelling):
        colours += Pattern.parse(tokens.popleft(), spelling)
    return Clue(word, colours)


def _tiles(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).split()


def _is_letter_by_letter(text: str) -> bool:
    tiles = _tiles(text)
    return len(tiles) > 1 and tiles[0][0].isalpha() and all(tile[1:] in ("", "!") for tile in tiles)


def _letter_by_letter(text: str, spelling: Spelling) -> Clue:
    tiles = _tiles(text)
    colours = "".join("b" if tile[1:] else "y" if tile == tile.lower() else "g" for tile in tiles)
    # Among capitals ß is written for ẞ. One letter alone can't be yellow: it has nowhere to go.
    if {tile for tile in tiles if tile == tile.lower() or tile[1:]} in ({"ß"}, {"ı"}):
        colours = "g" * len(tiles)
    return Clue(spelling.word("".join(tile[0] for tile in tiles)), colours)


def _not_a_clue(text: object) -> WordleGraphError:
    return WordleGraphError(
        f"{text!r} is not a clue: write it as crane=bygbb, or in quotes as 'C a l! i! H'"
    )
