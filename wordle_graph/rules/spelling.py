"""How a language writes its letters: capitals, accents and final forms."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules.words import SYMBOLS, as_word, is_word, normalize

FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
"""Greek and Hebrew letters that change shape at the end of a word, with their ordinary forms."""
DOTLESS_I_LANGUAGES = ("tr", "az")
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other marks, such as
# Devanagari's vowels and the voicing of kana, make another letter.
ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0655\u0670]")
# Unicode doesn't decompose these.
WITHOUT_STROKE = str.maketrans("øłđħı", "oldhi")

_ORDINARY = str.maketrans(FINAL_FORMS)
_WITHOUT_SYMBOLS = str.maketrans("", "", SYMBOLS)


def scored(text: str) -> str:
    """The letters that are compared: final forms count as ordinary ones. The length stays.

    >>> scored("λογος")
    'λογοσ'
    """
    return text if text.isascii() else text.translate(_ORDINARY)


@dataclass(frozen=True)
class Spelling:
    """How typed text becomes a list's words, and how they are shown in capitals.

    >>> Spelling("tr").word("KIZIL"), Spelling("tr").capitals("kilit")
    ('kızıl', 'KİLİT')
    >>> Spelling(fold_accents=True, keep="Ñ").word("Cañón")
    'cañon'
    """

    language: str | None = None
    fold_accents: bool = False
    keep: str = ""
    """The letters that keep their accents when the others lose them."""
    symbols: bool = False
    """Whether digits and + - * / = ( ) ² ³ count as letters, for equations and numbers."""

    def __post_init__(self) -> None:
        if self.language is not None:
            tag = self.language.strip().lower().replace("_", "-")
            if not LANGUAGE_TAG.fullmatch(tag):
                raise WordleGraphError(
                    f"`language=` takes a code such as tr or pt-BR, not {self.language!r}"
                )
            object.__setattr__(self, "language", tag)
        if self.keep and not self.fold_accents:
            raise WordleGraphError("`keep=` goes with `fold_accents=True`")
        kept = set(filter(str.isalpha, self._small(self.keep)))
        object.__setattr__(self, "keep", "".join(sorted(kept)))

    @cached_property
    def has_dotless_i(self) -> bool:
        return (self.language or "").partition("-")[0] in DOTLESS_I_LANGUAGES

    def normalize(self, text: str) -> str:
        """Small letters, one character each, with the accents that count."""
        text = self._small(text)
        if not self.fold_accents or text.isascii():
            return text
        return text.translate({ord(char): self._folded(char) for char in set(text)})

    def word(self, text: str) -> str:
        """The word that a user typed, or an error that says why it isn't one."""
        return as_word(text, self.normalize, self.is_word)

    def is_word(self, text: str) -> bool:
        if not self.symbols:
            return is_word(text)
        letters = text.translate(_WITHOUT_SYMBOLS)
        return is_word(letters) if letters else bool(text)

    def capitals(self, word: str) -> str:
        """Capitals for display, which can be typed back and never change the length.

        >>> PLAIN.capitals("gefäß"), PLAIN.capitals("λογος"), PLAIN.capitals("kızıl")
        ('GEFÄẞ', 'ΛΟΓΟΣ', 'KıZıL')
        """
        own = {"ß": "ẞ", "ς": "Σ"} | ({"i": "İ", "ı": "I"} if self.has_dotless_i else {})
        return "".join(
            own.get(char) or (char.upper() if char.upper().lower() == char else char)
            for char in word
        )

    def copies(self, count: int, letter: str) -> str:
        """A number of one letter, in words.

        >>> PLAIN.copies(0, "e"), PLAIN.copies(1, "e"), PLAIN.copies(2, "e")
        ('no E', 'one E', "two E's")
        """
        number = ("no", "one", "two", "three")[count] if count < 4 else str(count)
        return f"{number} {self.capitals(letter)}" + ("'s" if count > 1 else "")

    def _small(self, text: str) -> str:
        if self.has_dotless_i:
            text = unicodedata.normalize("NFC", text).replace("I", "ı")
        return normalize(text)

    def _folded(self, char: str) -> str:
        if char in self.keep:
            return char
        bare = ACCENTS.sub("", unicodedata.normalize("NFD", char))
        return unicodedata.normalize("NFC", bare).translate(WITHOUT_STROKE)


PLAIN = Spelling()
"""Unicode's own capitals, and every accent counts."""

WIDEST = Spelling(symbols=True)
"""For words whose list is not at hand."""

capitals = PLAIN.capitals
