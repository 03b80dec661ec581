"""Which English words people know, and which ones advice should not offer."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wordle_graph.lists.sources import is_bundled
from wordle_graph.lists.word_list import WordList
from wordle_graph.machine import shipped
from wordle_graph.progress import Notify, silent

FAMILIAR_LEVEL = 50


class Familiarity(NamedTuple):
    levels: dict[str, int]
    """SCOWL's, from 10 for the commonest words to 60. Rarer words are left out."""
    inflected: frozenset[str]
    """The regular -s and -ed forms among them."""


@cache
def familiarity() -> Familiarity:
    cells = _cells("familiarity.csv")[3:]
    words = cells[::3]
    inflected = (word for word, flag in zip(words, cells[2::3], strict=True) if flag == "1")
    return Familiarity(dict(zip(words, map(int, cells[1::3]), strict=True)), frozenset(inflected))


@cache
def offensive_words() -> frozenset[str]:
    """Slurs and obscenities, model-labelled. They stay legal, and count among the words left."""
    return frozenset(_cells("offensive.csv")[2::2])


def offensive_in(word_list: WordList) -> frozenset[str]:
    return offensive_words() if _may_be_english(word_list) else frozenset()


def nameable(words: Sequence[str], word_list: WordList, typed: Collection[str] = ()) -> list[str]:
    """Those to show a player: an offensive one only if it was typed, or nothing else is left.

    >>> from wordle_graph import bundled_list
    >>> nameable(["bitch", "ditch"], bundled_list()), nameable(["bitch"], bundled_list())
    (['ditch'], ['bitch'])
    """
    hidden = offensive_in(word_list).difference(typed)
    return [word for word in words if word not in hidden] or list(words)


@lru_cache(maxsize=8)
def familiar_words(word_list: WordList) -> frozenset[str]:
    """The answers, the words with a weight, and the list's everyday English words.

    >>> from wordle_graph import bundled_list
    >>> known = familiar_words(bundled_list())
    >>> len(known), "nervy" in known, "ploit" in known
    (4548, True, False)
    """
    everyday = (
        word
        for word, level in familiarity().levels.items()
        if level <= FAMILIAR_LEVEL and word in word_list.tiers
    )
    own = frozenset(word_list.answers).union(word_list.weights)
    if word_list.length != 5 and is_bundled(word_list):  # Its tiers are levels.
        return own.union(word_list.in_tier("plausible"))
    return own.union(everyday) if _has_levels(word_list) else own


def familiar_list(word_list: WordList, *, notify: Notify = silent) -> WordList:
    """The same list, for advice that probes only with familiar, inoffensive words."""
    known = familiar_words(word_list)
    if not (_has_levels(word_list) or is_bundled(word_list)) and len(known) < len(word_list):
        notify(
            "Familiarity is known for five-letter English words only, so just the answers of "
            f"{word_list.name} are suggested."
        )
    return word_list.with_probes(known - offensive_in(word_list))


def _has_levels(word_list: WordList) -> bool:
    return word_list.length == 5 and _may_be_english(word_list)


def _may_be_english(word_list: WordList) -> bool:
    return word_list.language.partition("-")[0] in ("en", "und")


def _cells(name: str) -> list[str]:
    return (shipped("data") / name).read_text(encoding="utf-8").replace(",", " ").split()
