"""Colouring a guess."""

from collections.abc import Iterable, Mapping

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules.spelling import PLAIN, Spelling, scored

COLOURS = {
    symbol: colour
    for colour, symbols in {
        "g": "gG2🟩🟧🟢🟠",
        "y": "yY1🟨🟦🟡🔵",
        "b": "bBxX0.-_⬜⬛⚪⚫◻◼",
    }.items()
    for symbol in symbols
}
PURPLE_AS_YELLOW = str.maketrans("pP🟪🟣", "yy🟨🟨")
"""Nerdle's colour for a symbol that belongs elsewhere."""
EMOJI_STYLE = "\ufe0f"


class Pattern(str):
    """A row of colours: `g` in the right place, `y` elsewhere in the word, `b` absent."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str, spelling: Spelling = PLAIN) -> "Pattern":
        """Read colours written as letters, digits, squares or circles.

        >>> Pattern.parse("🟦⬛🟧⬛🟧"), Pattern.parse("21.-B")
        ('ybgbg', 'gybbb')
        """
        symbols = _symbols(text, spelling)
        for symbol in symbols:
            if symbol not in COLOURS:
                raise WordleGraphError(
                    f"{symbol!r} in {text!r} is not a colour: use g (green), y (yellow) or b (grey)"
                )
        return cls("".join(COLOURS[symbol] for symbol in symbols))

    @property
    def is_win(self) -> bool:
        return set(self) == {"g"}

    def emoji(self, high_contrast: bool = False) -> str:
        """The row as it is shared.

        >>> Pattern("ybbgg").emoji()
        '🟨⬜⬜🟩🟩'
        """
        return self.translate(str.maketrans("gyb", "🟧🟦⬜" if high_contrast else "🟩🟨⬜"))


def is_colours(text: str, spelling: Spelling = PLAIN) -> bool:
    """Whether `Pattern.parse` would take it.

    >>> is_colours("bygxx"), is_colours("crane")
    (True, False)
    """
    return set(_symbols(text, spelling)) <= COLOURS.keys()


def _symbols(text: str, spelling: Spelling) -> str:
    symbols = "".join(text.replace(EMOJI_STYLE, "").split())
    return symbols.translate(PURPLE_AS_YELLOW) if spelling.symbols else symbols


def score(guess: str, answer: str, spelling: Spelling = PLAIN) -> Pattern:
    """The colours that `guess` gets when the word is `answer`.

    >>> score("diver", "elder"), score("GEESE", "those"), score("added", "dread")
    ('ybbgg', 'bbbgg', 'yybyg')
    """
    return colour(*word_pair(guess, answer, spelling))


def word_pair(guess: str, answer: str, spelling: Spelling = PLAIN) -> tuple[str, str]:
    """Two typed words, checked and normalised so that they can be scored."""
    guess, answer = spelling.word(guess), spelling.word(answer)
    if len(guess) != len(answer):
        raise WordleGraphError(
            f"{guess} has {len(guess)} letters and {answer} has {len(answer)}; they must match"
        )
    return guess, answer


def colour(guess: str, answer: str) -> Pattern:
    """Greens come first. Each other letter of the answer pays for one yellow, left to right."""
    pairs = list(zip(scored(guess), scored(answer), strict=True))
    unmatched = [hidden for guessed, hidden in pairs if guessed != hidden]
    colours = ""
    for guessed, hidden in pairs:
        if guessed == hidden:
            colours += "g"
        elif guessed in unmatched:
            unmatched.remove(guessed)
            colours += "y"
        else:
            colours += "b"
    return Pattern(colours)


def partition(guess: str, words: Iterable[str]) -> dict[Pattern, list[str]]:
    """The *groups*: the words by the pattern that the guess gets from them, in their order.

    >>> partition("cat", ["bat", "cat", "hat"])
    {'bgg': ['bat', 'hat'], 'ggg': ['cat']}
    """
    groups: dict[Pattern, list[str]] = {}
    for word in words:
        groups.setdefault(colour(guess, word), []).append(word)
    return groups


def dodge(guess: str, words: Iterable[str]) -> list[str]:
    """The group that Absurdle's host keeps: the largest, and of those the one that tells least.

    >>> dodge("cat", ["bat", "cat", "hat", "cub"]), dodge("cat", ["cat", "cub"])
    (['bat', 'hat'], ['cub'])
    """
    groups = partition(guess, words)
    return groups[kept_pattern({pattern: len(group) for pattern, group in groups.items()})]


def kept_pattern(sizes: Mapping[Pattern, int]) -> Pattern:
    """The colours that the host gives, from the size of each pattern's group."""

    def order(pattern: Pattern) -> tuple[object, ...]:
        tiles = tuple(map("byg".index, pattern))
        return -sizes[pattern], pattern.count("g"), pattern.count("y"), tiles

    return min(sizes, key=order)
