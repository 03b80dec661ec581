"""What clues imply about the answer, and why some can't all be true."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass

from wordle_graph.errors import WordleGraphError
from wordle_graph.phrases import phrase
from wordle_graph.rules.clues import Clue, Clues, as_clues
from wordle_graph.rules.spelling import PLAIN, Spelling, scored
from wordle_graph.rules.words import ordinal


class ContradictionError(WordleGraphError):
    """No string of letters could have given these clues."""


@dataclass(frozen=True)
class Knowledge:
    """A word fits this exactly when it would have given every one of the clues."""

    greens: tuple[frozenset[str], ...]
    """The letter known at each place, if any."""
    barred: tuple[frozenset[str], ...]
    """The letters that were tried at each place and were not green."""
    least: dict[str, int]
    most: dict[str, int]

    def allows(self, place: int, letter: str) -> bool:
        return (
            self.greens[place] <= {letter}
            and letter not in self.barred[place]
            and self.most.get(letter) != 0
        )

    def fits(self, word: str) -> bool:
        """Whether `word` could be the answer.

        >>> known = deduce(["C a l! i! H"], 5)
        >>> [word for word in ("catch", "clash", "coach", "crash") if known.fits(word)]
        ['coach', 'crash']
        """
        word = scored(word)
        return (
            all(word.count(letter) >= count for letter, count in self.least.items())
            and all(word.count(letter) <= count for letter, count in self.most.items())
            and all(self.allows(place, letter) for place, letter in enumerate(word))
        )


@dataclass(frozen=True)
class Letters:
    """What a player knows without the guesses that showed it. `deduce` takes it among clues."""

    green: str = ""
    """The letters in their places, with _ for each that is not known."""
    has: str = ""
    lacks: str = ""

    def knowledge(self, length: int, spelling: Spelling) -> Knowledge:
        green, has, lacks = (
            re.sub(r"[\s,]", "", scored(spelling.normalize(text))) for text in astuple(self)
        )
        if green and len(green) != length:
            raise WordleGraphError(f"{green} has {len(green)} places, but the words have {length}")
        unknown = "[_.?]" if spelling.symbols else "[-_.?*]"
        if (rest := re.sub(unknown, "", green) + has + lacks) and not spelling.is_word(rest):
            raise WordleGraphError("give letters only, and _ for a place that is not known")
        greens = [frozenset(re.sub(unknown, "", letter)) for letter in green or "_" * length]
        return Knowledge(
            tuple(greens), (frozenset(),) * length, Counter(has), dict.fromkeys(lacks, 0)
        )


Facts = Clues | Iterable[Clue | str | Letters]


def read_clues(clues: Clues, length: int, spelling: Spelling = PLAIN) -> list[Clue]:
    """Parse clues for words of `length` letters, and check that they can all be true."""
    parsed = as_clues(clues, length, spelling)
    if _conflict(parsed, length):
        raise ContradictionError(_explain(parsed, length, spelling))
    return parsed


def deduce(clues: Facts, length: int, spelling: Spelling = PLAIN) -> Knowledge:
    """All that the clues say about the answer.

    >>> known = deduce(["balsa=byybb", Letters(has="t")], 5)
    >>> known.least, known.most
    ({'a': 1, 'l': 1, 't': 1}, {'b': 0, 's': 0, 'a': 1})
    """
    given = [clues] if isinstance(clues, str | Clue) else list(clues)
    parsed = read_clues([each for each in given if not isinstance(each, Letters)], length, spelling)
    letters = [each.knowledge(length, spelling) for each in given if isinstance(each, Letters)]
    known = _combine([*map(_shown_by, parsed), *letters], length)
    if letters and (fault := _impossibility(known, spelling)):
        raise ContradictionError(f"no word has such letters: {fault}")
    return known


def _shown_by(clue: Clue) -> Knowledge:
    tiles, found = clue.tiles(), clue.found()
    return Knowledge(
        tuple(frozenset(letter if colour == "g" else "") for letter, colour in tiles),
        tuple(frozenset("" if colour == "g" else letter) for letter, colour in tiles),
        found,
        {letter: found[letter] for letter, colour in tiles if colour == "b"},
    )


def _combine(parts: Iterable[Knowledge], length: int) -> Knowledge:
    greens = barred = (frozenset[str](),) * length
    least: Counter[str] = Counter()
    most: dict[str, int] = {}
    for part in parts:
        greens = tuple(map(frozenset.union, greens, part.greens))
        barred = tuple(map(frozenset.union, barred, part.barred))
        least |= Counter(part.least)
        most |= {letter: min(n, most.get(letter, n)) for letter, n in part.most.items()}
    least |= Counter(letter for letters in greens for letter in letters)
    return Knowledge(greens, barred, dict(least), most)


def _explain(clues: Sequence[Clue], length: int, spelling: Spelling) -> str:
    """Name only the clues that the conflict needs."""
    culprits = list(dict.fromkeys(clues))
    for clue in reversed(culprits.copy()):
        others = [other for other in culprits if other != clue]
        if _conflict(others, length):
            culprits = others
    return phrase(
        "conflict.one" if len(culprits) == 1 else "conflict.several",
        rows=" and ".join(map(str, culprits)),
        reason=str(_conflict(culprits, length, spelling)),
    )


def _conflict(clues: Sequence[Clue], length: int, spelling: Spelling = PLAIN) -> str | None:
    for clue in clues:
        tiles = clue.tiles()
        for place, (letter, colour) in enumerate(tiles):
            if colour == "y" and (letter, "b") in tiles[:place]:
                return phrase("conflict.order", letter=spelling.capitals(letter))
    return _impossibility(_combine(map(_shown_by, clues), length), spelling)


def _impossibility(known: Knowledge, spelling: Spelling) -> str | None:
    capitals, copies = spelling.capitals, spelling.copies
    for letter, count in known.least.items():
        if count > (most := known.most.get(letter, count)):
            kind = "conflict.fewer" if most else "conflict.none"
            return phrase(kind, least=copies(count, letter), most=copies(most, letter))
    for place, letters in enumerate(known.greens):
        names = " and ".join(map(capitals, sorted(letters)))
        if len(letters) > 1:
            return phrase("conflict.both", place=ordinal(place), letters=names)
        if letters & known.barred[place]:
            return phrase("conflict.barred", place=ordinal(place), letters=names)
    if homeless := _letter_without_a_place(known):
        return phrase("conflict.homeless", letter=capitals(homeless))
    return None


def _letter_without_a_place(known: Knowledge) -> str | None:
    """Seat each required letter, moving earlier ones aside if need be (bipartite matching)."""
    seated: dict[int, str] = {}

    def seat(letter: str, tried: set[int]) -> bool:
        for place in range(len(known.greens)):
            if place not in tried and known.allows(place, letter):
                tried.add(place)
                if place not in seated or seat(seated[place], tried):
                    seated[place] = letter
                    return True
        return False

    required = Counter(known.least).elements()
    return next((letter for letter in required if not seat(letter, set())), None)
