"""How many guesses a typical person needs for each word.

A model player opens with a popular word, and then always plays a familiar word that fits, the
commoner the likelier. A line that is fitted to people's reported results turns its mean, and a few
facts about the word, into theirs.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import familiar_words, familiarity
from wordle_graph.lists.sources import is_bundled, is_solved
from wordle_graph.machine import shipped
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.rules.words import several
from wordle_graph.solver.patterns import pattern_matrix

POPULAR_OPENERS = (
    *("adieu", "audio", "stare", "raise", "arise", "crane", "slate", "irate", "house", "train"),
    *("about", "great", "heart", "arose", "later", "tears", "least", "trace", "ouija", "steam"),
)
PLAYS = 600
"""Of each word."""
MAX_WORDS = 12_000
MAX_UNFAMILIAR = 30
COMMON_LEVEL = 35
"""SCOWL's. People are slower to think of a word above it, and of one with a repeated letter."""
RARER, REPEATING = 0.4, 0.3

Figures = NDArray[np.float64]


class Difficulty(NamedTuple):
    word: str
    mean_guesses: float
    """A loss counts as 7."""
    percentile: int
    """The share of the list's answers that are no harder."""


def difficulty(
    words: Iterable[str] = (), word_list: WordList | None = None, *, notify: Notify = silent
) -> list[Difficulty]:
    """Hardest first: these legal words, or else every answer."""
    word_list = word_list or bundled_list()
    asked = set(map(word_list.legal, several(words))) or set(word_list.answers)
    if word_list.length != 5 or not is_bundled(word_list):
        notify("The model is fitted to English words of five letters, so trust the order most.")
    known = familiar_words(word_list)
    if len(unfamiliar := asked - known) > MAX_UNFAMILIAR:
        raise WordleGraphError(f"difficulty takes up to {MAX_UNFAMILIAR} unfamiliar words at once")
    means = stored_means(word_list) or modelled_means(word_list, known)
    # The player knows one unfamiliar word at a time, so no figure depends on what else is asked.
    means = means | {word: modelled_means(word_list, known | {word})[word] for word in unfamiliar}
    answers = np.sort([means[word] for word in word_list.answers])
    shares = {word: np.searchsorted(answers, means[word], "right") / len(answers) for word in asked}
    order = sorted(asked, key=lambda word: (-means[word], word))
    return [Difficulty(word, means[word], round(100 * shares[word])) for word in order]


def stored_means(word_list: WordList) -> dict[str, float]:
    """Those of the familiar words of `nyt` and `original`, so that a review needn't wait."""
    return _stored()[word_list.name] if is_solved(word_list) else {}


@cache
def _stored() -> dict[str, dict[str, float]]:
    return dict(json.loads((shipped("data") / "typical-guesses.json").read_bytes()))


def modelled_means(word_list: WordList, known: frozenset[str]) -> dict[str, float]:
    words = sorted(known)
    line = json.loads((shipped("data") / "difficulty.json").read_bytes())["line"]
    means = np.clip(features(word_list, words) @ line, 1, MAX_GUESSES + 1)
    return dict(zip(words, means.round(2).tolist(), strict=True))


def features(word_list: WordList, words: Sequence[str]) -> Figures:
    """A row for each of the words that the player knows: what the fitted line is made of."""
    if len(words) > MAX_WORDS:
        raise WordleGraphError(f"difficulty takes up to {MAX_WORDS:,} answers and familiar words")
    levels, answers = familiarity().levels, word_list.answers
    level = np.array([levels.get(word, 60) for word in words])
    repeats = np.array([len(set(word)) < len(word) for word in words])
    appeal = np.where(level > COMMON_LEVEL, RARER, 1) * np.where(repeats, REPEATING, 1)
    played = mean_guesses(word_list, words, appeal)
    having = Counter(letter for answer in answers for letter in set(answer))
    shares = [[(1 + having[letter]) / len(answers) for letter in word] for word in words]
    common_letters = np.log(shares).mean(axis=1)
    return np.column_stack([np.ones(len(words)), played, repeats, np.log(level), common_letters])


def mean_guesses(word_list: WordList, words: Sequence[str], appeal: Figures) -> Figures:
    """The model player's. Each round plays every word at once: a group shares its next guess."""
    openers = [word for word in POPULAR_OPENERS if word in word_list]
    guesses = [*words, *(word for word in openers if word not in words)]
    codes, win = pattern_matrix(word_list, guesses, words), 3**word_list.length - 1
    rng, totals = np.random.default_rng(0), np.zeros(len(words))
    for play in range(PLAYS):
        # In this order, the first word of any group is a draw from it by appeal.
        left = np.argsort(rng.exponential(size=len(words)) / appeal)
        opener = guesses.index(openers[play % len(openers)]) if openers else left[0]
        guess, group = np.full(len(left), opener), np.zeros(len(left), np.int64)
        for _ in range(MAX_GUESSES + 1):
            totals[left] += 1
            colours = codes[guess, left]
            group = (group * (win + 1) + colours)[colours != win]
            left = left[colours != win]
            _, firsts, group = np.unique(group, return_index=True, return_inverse=True)
            guess = left[firsts][group]
    return totals / PLAYS
