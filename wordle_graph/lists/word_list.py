"""A set of words of one length, each in a tier."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from datetime import date
from functools import cached_property
from numbers import Real
from typing import Literal

from wordle_graph.errors import WordleGraphError
from wordle_graph.rules import (
    FINAL_FORMS,
    LENGTHS,
    PLAIN,
    Clue,
    Clues,
    Facts,
    Spelling,
    as_word,
    deduce,
    scored,
)
from wordle_graph.rules.knowledge import read_clues
from wordle_graph.rules.words import reads_right_to_left, several

SOLVED = ("nyt", "original")
"""The lists whose best strategies are stored."""
ENGLISH = {4: "scowl-4", 5: "nyt", 6: "scowl-6", 7: "scowl-7", 8: "scowl-8"}
BUNDLED = tuple(dict.fromkeys([*SOLVED, *ENGLISH.values()]))
MAX_WORDS = 1_000_000
MAX_ALPHABET = 20_000
Tier = Literal["answer", "plausible", "guess"]
TIERS: tuple[Tier, ...] = ("answer", "plausible", "guess")
MAX_TOTAL_WEIGHT = 10**9
# Only scripts that serve mainly one language. The keys start the letters' names in Unicode.
LANGUAGE_OF_SCRIPT = {
    "ARMENIAN": "hy",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "THAI": "th",
}
UNDETERMINED = "und"


class WordList:
    """Words in alphabetical (code point) order, each an `answer`, `plausible` or a mere `guess`.

    >>> tiny = WordList.of(["Crane", "slate"], answers=["endif"])
    >>> tiny.words, tiny.answers, tiny.tiers["crane"]
    (('crane', 'endif', 'slate'), ('endif',), 'guess')
    """

    def __init__(
        self,
        name: str,
        tiers: Mapping[str, Tier],
        weights: Mapping[str, float] | None = None,
        probes: Iterable[str] | None = None,
        spelling: Spelling = PLAIN,
    ) -> None:
        if len(tiers) > MAX_WORDS:
            raise WordleGraphError(f"{name} has {len(tiers):,} words; the limit is {MAX_WORDS:,}")
        # A file's name that is not UTF-8 leaves lone surrogates, which nothing can store or show.
        self.name = re.sub("[\ud800-\udfff]", "\ufffd", name)
        self.spelling = spelling
        self.tiers = checked_tiers(tiers, spelling)
        self.words = tuple(sorted(self.tiers))
        """As the language writes them."""
        self.answers = self.in_tier("answer")
        if not self.answers:
            raise WordleGraphError(f"{name} has no answers")
        self.length = len(self.words[0])
        if set(map(len, self.words)) != {self.length}:
            raise WordleGraphError(f"the words of {name} are not all of one length")
        letters = set("".join(self.words))
        has_finals = not letters.isdisjoint(FINAL_FORMS)
        self.scored_words = tuple(map(scored, self.words)) if has_finals else self.words
        """The same words in the same order, with final letters in their ordinary forms."""
        self.alphabet = "".join(sorted(set(scored("".join(letters)))))
        """The letters of `scored_words`."""
        if len(self.alphabet) > MAX_ALPHABET:
            raise WordleGraphError(
                f"{name} uses {len(self.alphabet):,} letters; the limit is {MAX_ALPHABET:,}"
            )
        self.weights = dict.fromkeys(self.answers, 1)
        """How likely each word is to be hidden, in whole numbers above 0. Others are left out."""
        self.weighted = False
        self.day: date | None = None
        """That of the Times's puzzle, if the weights are for one."""
        self.probes = self._legal_among(probes)
        """The words that may be suggested though they can't be the answer; None for all."""
        if weights is not None:
            self._weigh(whole_weights(weights, self.legal))

    @classmethod
    def of(
        cls,
        words: Iterable[str],
        answers: Iterable[str] | None = None,
        name: str = "words",
        spelling: Spelling = PLAIN,
    ) -> "WordList":
        """A list of `words`, all of them answers unless `answers` is given."""
        tiers: dict[str, Tier] = dict.fromkeys(
            several(words), "answer" if answers is None else "guess"
        )
        if answers is not None:
            tiers.update(dict.fromkeys(several(answers), "answer"))
        return cls(name, tiers, spelling=spelling)

    def with_weights(self, weights: Mapping[str, float]) -> "WordList":
        """The same list with these likelihoods. Words that it lacks join it as answers.

        >>> WordList.of(["crane", "slate"]).with_weights({"CRANE": 3, "slate": 0}).weights
        {'crane': 3}
        """
        whole = whole_weights(weights, self.word)
        if new := dict.fromkeys(sorted(whole.keys() - self.tiers.keys()), TIERS[0]):
            return WordList(self.name, self.tiers | new, whole, self.probes, self.spelling)
        weighed = self._copy()
        weighed._weigh(whole)
        return weighed

    def with_probes(self, probes: Iterable[str] | None) -> "WordList":
        """The same list, for advice that names other words only while they could be the answer."""
        limited = self._copy()
        limited.probes = self._legal_among(probes)
        return limited

    def _copy(self) -> "WordList":
        """Shares the words, and forgets what was worked out from the weights and probes."""
        twin = copy(self)
        for name in ("key", "layers"):
            vars(twin).pop(name, None)
        return twin

    def _weigh(self, whole: Mapping[str, int]) -> None:
        self.weights, self.day = {word: whole[word] for word in sorted(whole)}, None
        self.weighted = self.weights != dict.fromkeys(self.answers, 1)

    def _legal_among(self, words: Iterable[str] | None) -> frozenset[str] | None:
        if words is None:
            return None
        given = frozenset(several(words))
        respelt = map(self.word, given.difference(self.tiers))
        return given.union(respelt).intersection(self.tiers)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self.tiers

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self.answers):,} answers, {len(self):,} words>"

    def in_tier(self, tier: Tier) -> tuple[str, ...]:
        return tuple(sorted([word for word, own in self.tiers.items() if own == tier]))

    @cached_property
    def digest(self) -> str:
        """SHA-256 of the answers, an empty line, then all the words, each followed by LF."""
        import hashlib

        return hashlib.sha256("\n".join([*self.answers, "", *self.words, ""]).encode()).hexdigest()

    @property
    def plain(self) -> bool:
        """Whether all answers are equally likely, and any word may be suggested."""
        return not self.weighted and self.probes is None

    @cached_property
    def key(self) -> str:
        """For whatever depends on the weights or the probes: the digest, if the list is plain."""
        import hashlib

        if self.plain:
            return self.digest
        probes = None if self.probes is None else sorted(self.probes)
        return hashlib.sha256(repr((self.digest, self.weights, probes)).encode()).hexdigest()

    @cached_property
    def layers(self) -> dict[str, int]:
        """The one rule for dropping a tier: only the lowest layer that has a word left counts.

        Layer 0 is the words with a weight. The others follow tier by tier, each with weight 1.
        """
        layer_of = {tier: layer for layer, tier in enumerate(TIERS, 1)}
        below = dict(zip(self.tiers, map(layer_of.__getitem__, self.tiers.values()), strict=True))
        return below | dict.fromkeys(self.weights, 0)

    def layered(self, words: Iterable[str]) -> list[list[str]]:
        """The words by layer, without the empty ones. The first are the words that count."""
        found: list[list[str]] = [[] for _ in range(len(TIERS) + 1)]
        for word in words:
            found[self.layers[word]].append(word)
        return [layer for layer in found if layer]

    def highest_tier(self, words: Iterable[str]) -> Tier | None:
        present = set(map(self.tiers.__getitem__, words))
        return next((tier for tier in TIERS if tier in present), None)

    @cached_property
    def tile_counts(self) -> list[Counter[str]]:
        """For each place, how many words have each letter there."""
        return [Counter(letters) for letters in zip(*self.scored_words, strict=True)]

    @cached_property
    def language(self) -> str:
        """A tag for HTML's `lang`: the one given, else what the letters tell, else `und`."""
        bundled = self.name in BUNDLED and self.alphabet.isascii()
        return self.spelling.language or ("en" if bundled else likely_language(self.alphabet))

    @cached_property
    def right_to_left(self) -> bool:
        return reads_right_to_left(self.alphabet)

    def capitals(self, word: str) -> str:
        return self.spelling.capitals(word)

    def word(self, text: str) -> str:
        """A typed word as this list spells it, whether or not it is in the list.

        >>> WordList.of(["λογος"]).word("λογοσ")
        'λογος'
        """
        if text in self.tiers:
            return text
        word = self.spelling.word(text)
        return word if word.isascii() else self._written.get(scored(word), word)

    @cached_property
    def _written(self) -> dict[str, str]:
        return dict(zip(self.scored_words, self.words, strict=True))

    def legal(self, text: str) -> str:
        """The word that `text` spells, or an error if it can't be played."""
        word = self.word(text)
        if word in self:
            return word
        shown = self.capitals(word)
        if len(word) != self.length:
            raise WordleGraphError(f"{shown} has {len(word)} letters, not {self.length}")
        turkish = "ı" in self.alphabet and "I" in text and not self.spelling.language
        remedy = "; for Turkish, give `language=` tr" if turkish else ""
        raise WordleGraphError(f"{shown} is not in the word list{remedy}")

    def clues(self, clues: Clues) -> list[Clue]:
        """Clues as they were typed, in this list's spelling, checked for contradictions."""
        parsed = read_clues(clues, self.length, self.spelling)
        return [Clue(self.word(guess), pattern) for guess, pattern in parsed]

    def candidates(self, clues: Facts = ()) -> list[str]:
        """Every legal word that fits the clues, whatever its tier."""
        known = deduce(clues, self.length, self.spelling)
        # A word with a letter that is ruled out needs no closer look.
        absent = frozenset(letter for letter, most in known.most.items() if most == 0)
        words = filter(absent.isdisjoint, self.words)
        return list(filter(known.fits, words) if clues else words)

    def words_left(self, clues: Clues = ()) -> tuple[Tier | None, list[str]]:
        """The words that count after the clues, and the highest tier among them."""
        words = next(iter(self.layered(self.candidates(clues))), [])
        return self.highest_tier(words), words


def checked_tiers(tiers: Mapping[str, Tier], spelling: Spelling) -> dict[str, Tier]:
    """The words normalised. Spellings that score alike become one word, in their highest tier.

    >>> checked_tiers({"λογοσ": "answer", "ΛΟΓΟΣ": "guess"}, Spelling())
    {'λογος': 'answer'}
    """
    if unknown := set(tiers.values()).difference(TIERS):
        raise WordleGraphError(f"{unknown.pop()!r} is not a tier; use {', '.join(TIERS)}")
    if _already_normal(tiers, spelling):
        return dict(tiers)
    merged: dict[str, tuple[str, Tier]] = {}
    for text, tier in tiers.items():
        word = spelling.word(text)
        twin, twin_tier = merged.get(scored(word), (word, tier))
        # Each final form comes before its ordinary one in Unicode.
        merged[scored(word)] = min(word, twin), min(tier, twin_tier, key=TIERS.index)
    return dict(merged.values())


def _already_normal(tiers: Mapping[str, Tier], spelling: Spelling) -> bool:
    """A shortcut that looks at all the words as one string."""
    try:
        letters = "".join(tiers)
    except TypeError:
        return False
    return (
        letters.isalpha()
        and spelling.normalize(letters) == letters
        and not any(final in letters for final in FINAL_FORMS)
        and set(map(len, tiers)).issubset(LENGTHS)
    )


def whole_weights(
    weights: Mapping[str, float], spell: Callable[[str], str] = as_word
) -> dict[str, int]:
    """The positive weights, as they are if whole and within the limit, and otherwise scaled to it.

    >>> whole_weights({"cat": 0.75, "dog": 0.25, "emu": 1e-20, "fox": 0})
    {'cat': 750000000, 'dog': 250000000, 'emu': 1}
    """
    positive: dict[str, float] = {}
    for word, weight in weights.items():
        if not (isinstance(weight, (int, Real)) and 0 <= weight <= sys.float_info.max):
            raise WordleGraphError(f"the weight of {word} must be 0 or more, not {weight!r}")
        if weight:
            word = spell(word)
            positive[word] = min(positive.get(word, 0) + weight, sys.float_info.max)
    if not positive:
        raise WordleGraphError("no word has a weight above 0")
    values = positive.values()
    if all(weight == int(weight) for weight in values) and sum(values) <= MAX_TOTAL_WEIGHT:
        return {word: int(weight) for word, weight in positive.items()}
    largest = max(values)  # Dividing first keeps the sum of huge weights finite.
    scale = MAX_TOTAL_WEIGHT / sum(weight / largest for weight in values)
    return {word: max(1, round(weight / largest * scale)) for word, weight in positive.items()}


def likely_language(alphabet: str) -> str:
    """A language tag, as HTML's `lang` takes it.

    >>> likely_language("αβγ"), likely_language("abc")
    ('el', 'und')
    """
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in alphabet)
    return LANGUAGE_OF_SCRIPT.get(scripts.most_common(1)[0][0], UNDETERMINED)
