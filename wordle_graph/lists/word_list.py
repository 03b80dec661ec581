"""A set of words of one length, each in a tier."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules import Clue, as_word, capitals, deduce

Tier = Literal["answer", "plausible", "guess"]
TIERS: tuple[Tier, ...] = ("answer", "plausible", "guess")

MAX_WORDS = 1_000_000
MAX_ALPHABET = 20_000


class WordList:
    """Words in alphabetical (code point) order, each an `answer`, `plausible` or a mere `guess`.

    The constructor takes words that are already normalised; `WordList.of` takes them as typed.

    >>> tiny = WordList.of(["Crane", "slate"], answers=["endif"])
    >>> tiny.words, tiny.answers, tiny.tiers["crane"]
    (('crane', 'endif', 'slate'), ('endif',), 'guess')
    """

    def __init__(self, name: str, tiers: Mapping[str, Tier]) -> None:
        if len(tiers) > MAX_WORDS:
            raise WordleGraphError(f"{name} has {len(tiers):,} words; the limit is {MAX_WORDS:,}")
        self.name = name
        self.tiers = tiers
        self.words = tuple(sorted(tiers))
        self.answers = self.in_tier("answer")
        if not self.answers:
            raise WordleGraphError(f"{name} has no answers")
        self.length = len(self.words[0])
        if set(map(len, self.words)) != {self.length}:
            raise WordleGraphError(f"the words of {name} are not all of one length")
        self.alphabet = "".join(sorted(set("".join(self.words))))
        if len(self.alphabet) > MAX_ALPHABET:
            raise WordleGraphError(
                f"{name} uses {len(self.alphabet):,} letters; the limit is {MAX_ALPHABET:,}"
            )

    @classmethod
    def of(
        cls, words: Iterable[str], answers: Iterable[str] | None = None, name: str = "words"
    ) -> "WordList":
        """A list of `words`, all of them answers unless `answers` is given."""
        tiers: dict[str, Tier] = dict.fromkeys(
            map(as_word, words), "answer" if answers is None else "guess"
        )
        if answers is not None:
            tiers.update(dict.fromkeys(map(as_word, answers), "answer"))
        return cls(name, tiers)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.tiers

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self.answers):,} answers, {len(self):,} words>"

    def in_tier(self, tier: Tier) -> tuple[str, ...]:
        return tuple(word for word in self.words if self.tiers[word] == tier)

    @cached_property
    def digest(self) -> str:
        """SHA-256 of the answers, an empty line, then all the words, each followed by LF."""
        import hashlib

        return hashlib.sha256("\n".join([*self.answers, "", *self.words, ""]).encode()).hexdigest()

    @cached_property
    def tile_counts(self) -> list[Counter[str]]:
        """For each position, how many words have each letter there."""
        return [Counter(letters) for letters in zip(*self.words, strict=True)]

    def legal(self, text: str) -> str:
        """The word that `text` spells, or an error if it can't be played."""
        word = as_word(text)
        if len(word) != self.length:
            raise WordleGraphError(f"{capitals(word)} has {len(word)} letters, not {self.length}")
        if word not in self:
            raise WordleGraphError(f"{capitals(word)} is not in the word list")
        return word

    def candidates(self, clues: Iterable[Clue | str] = ()) -> list[str]:
        """Every legal word that fits the clues, whatever its tier."""
        return list(filter(deduce(clues, self.length).fits, self.words))

    def words_left(self, clues: Iterable[Clue | str] = ()) -> tuple[Tier | None, list[str]]:
        """The highest tier that still has a candidate, and its candidates."""
        fits = deduce(clues, self.length).fits
        for tier in TIERS:
            if words := list(filter(fits, self.in_tier(tier))):
                return tier, words
        return None, []
