"""Making a WordList from bundled data or from users' files."""

from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import cast

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists.word_list import BUNDLED as BUNDLED, ENGLISH, SOLVED, TIERS, Tier, WordList
from wordle_graph.machine import shipped
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Spelling

DEFAULT_LIST = "nyt"


def bundled_list(name: str = DEFAULT_LIST) -> WordList:
    """One of the lists that come with the package.

    >>> bundled_list("original")
    <WordList original: 2,315 answers, 12,972 words>
    """
    if name not in BUNDLED:
        raise WordleGraphError(f"no bundled list is called {name!r}; use {', '.join(BUNDLED)}")
    return _bundled(name)


def is_bundled(word_list: WordList) -> bool:
    """Whether it has a bundled list's name, words and tiers, whatever its weights and probes."""
    return word_list.name in BUNDLED and word_list.tiers == bundled_list(word_list.name).tiers


def is_solved(word_list: WordList) -> bool:
    """Whether trees are stored for its words."""
    return word_list.name in SOLVED and is_bundled(word_list)


def english_list(length: int) -> WordList:
    if length not in ENGLISH:
        raise WordleGraphError(
            f"the bundled words have {min(ENGLISH)} to {max(ENGLISH)} letters; for {length}, "
            "give `words=`"
        )
    return bundled_list(ENGLISH[length])


@cache
def _bundled(name: str) -> WordList:
    if name not in SOLVED:  # A line for each tier takes half the room.
        lines = (shipped("data") / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        pairs = zip(TIERS, lines, strict=True)
        return WordList(name, {word: tier for tier, line in pairs for word in line.split()})
    text = (shipped("data") / f"{name}.csv").read_text(encoding="utf-8")
    cells = text.replace(",", " ").split()[2:]
    return WordList(name, dict(zip(cells[::2], cast(list[Tier], cells[1::2]), strict=True)))


def read_list(
    words: str | PathLike[str] | None = None,
    answers: str | PathLike[str] | None = None,
    *,
    base: str | None = None,
    name: str | None = None,
    length: int | None = None,
    column: str | None = None,
    encoding: str | None = None,
    answers_column: str | None = None,
    skip_names: bool = False,
    language: str | None = None,
    fold_accents: bool = False,
    keep: str = "",
    symbols: bool = False,
    notify: Notify = silent,
) -> WordList:
    """A list from a file of legal `words`, a file of `answers`, or both.

    With `answers` alone, the legal words are those of the bundled list `base`, or of the English
    one of that length, whose own answers become merely plausible. With neither file, it is that
    list itself. Without `length`, it is that of all the words, or else five.
    `notify` hears what was skipped.
    """
    spelling = Spelling(language, fold_accents, keep, symbols)
    if words is None and answers is None:
        return bundled_list(base) if base else english_list(length or 5)
    from wordle_graph.lists.reader import read_words

    read = partial(
        read_words, encoding=encoding, notify=notify, spelling=spelling, skip_names=skip_names
    )
    chosen: list[str] = []
    if answers is not None:
        # They come first, because their length says which words to take from a dictionary.
        chosen = read(answers, length, answers_column or column)
        length = len(chosen[0])
    tiers: dict[str, Tier]
    if words is not None:
        tiers = dict.fromkeys(read(words, length, column), "guess" if chosen else "answer")
    elif symbols:
        tiers = {}
    else:
        legal = bundled_list(base) if base else english_list(length or 5)
        if length != legal.length:
            raise WordleGraphError(
                f"{base} has {legal.length}-letter words; for {length} letters, give `words=` too"
            )
        tiers = {word: "guess" if t == "guess" else "plausible" for word, t in legal.tiers.items()}
    tiers.update(dict.fromkeys(chosen, "answer"))
    stem = Path(words or answers or "").stem
    return WordList(name or ("stdin" if stem == "-" else stem), tiers, spelling=spelling)
