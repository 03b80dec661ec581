"""What counts as a word, and how its places are named."""

import unicodedata
from collections.abc import Callable, Iterable

from wordle_graph.errors import WordleGraphError

LENGTHS = range(2, 13)
SYMBOLS = "0123456789+-*/=()²³"


def normalize(text: str) -> str:
    """Small letters, accents composed and kept. One letter is then one character.

    >>> normalize("KU\\u0308RZT"), normalize("GEFÄẞ"), normalize("İZMİR")
    ('kürzt', 'gefäß', 'izmir')
    """
    # İ is the one capital that lower() turns into two characters.
    lowered = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    return unicodedata.normalize("NFC", lowered)


def is_word(text: str) -> bool:
    """Letters only. Vowel signs, as in Devanagari, count as letters after the first.

    >>> [is_word(text) for text in ("gefäß", "किताब", "it's", "ao ar", "")]
    [True, True, False, False, False]
    """
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text)
    )


def as_word(
    text: str, normalize: Callable[[str], str] = normalize, is_word: Callable[[str], bool] = is_word
) -> str:
    """The word that a user typed, or an error that says why it isn't one.

    >>> as_word(" Crane ")
    'crane'
    """
    word = normalize(text.strip()) if isinstance(text, str) else ""
    if not is_word(word):
        is_equation = word and set(word) <= set(SYMBOLS)
        remedy = ", or `symbols=True` for equations" if is_equation else ""
        raise WordleGraphError(f"{text!r} is not a word: use letters only{remedy}")
    if len(word) not in LENGTHS:
        raise WordleGraphError(f"{text!r}: a word has {LENGTHS[0]} to {LENGTHS[-1]} letters")
    return word


def several(words: Iterable[str]) -> Iterable[str]:
    """A lone string is its words, not its letters.

    >>> several("crane, slate"), several(["crane"])
    (['crane', 'slate'], ['crane'])
    """
    return words.replace(",", " ").split() if isinstance(words, str) else words


def ordinal(place: int) -> str:
    """How players name a place that is counted from 0.

    >>> [ordinal(place) for place in (0, 1, 2, 3, 10)]
    ['1st', '2nd', '3rd', '4th', '11th']
    """
    return {0: "1st", 1: "2nd", 2: "3rd"}.get(place, f"{place + 1}th")


def reads_right_to_left(alphabet: str) -> bool:
    """By most of the letters.

    >>> reads_right_to_left("אבג"), reads_right_to_left("abc")
    (True, False)
    """
    directions = list(map(unicodedata.bidirectional, alphabet))
    return directions.count("R") + directions.count("AL") > directions.count("L")
