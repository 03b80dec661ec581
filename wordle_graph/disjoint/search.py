"""Finding sets of words with no letter repeated, and handing them over in each form."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple, TypeVar

import numpy as np

from wordle_graph.disjoint.batches import check_size, member_batches
from wordle_graph.disjoint.cliques import AnagramClasses, Indexes
from wordle_graph.disjoint.counting import SetCount, count_sets
from wordle_graph.disjoint.network import sets_by_class, write_graphml
from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, check_writable
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.phrases import counted
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import scored

PIECES_AT_ONCE = 2**17

Extra = TypeVar("Extra")


@dataclass(frozen=True)
class DisjointSet:
    words: tuple[tuple[str, ...], ...]
    """A group of anagrams for each place in the set."""
    missing: str
    """The letters of the list's alphabet that the set leaves out."""


def disjoint_sets(word_list: WordList | None = None, size: int = 5) -> Iterator[DisjointSet]:
    """Each set of `size` words with no letter repeated, lazily and always in the same order.

    >>> list(disjoint_sets(WordList.of(["tea", "eat", "fox", "fez"]), size=2))
    [DisjointSet(words=(('eat', 'tea'), ('fox',)), missing='z')]
    """
    return DisjointSearch(word_list, size).sets()


class DisjointSearch:
    """The first `limit` sets of `size` words. Each method searches afresh, and keeps no sets.

    With `jobs` other than 1, a long search starts processes, which import the main module.

    >>> DisjointSearch(WordList.of(["tea", "eat", "fox", "fez"]), size=2).counts()[-1].sets
    1
    """

    def __init__(
        self,
        word_list: WordList | None = None,
        size: int = 5,
        *,
        limit: int | None = None,
        jobs: int | None = 1,
        notify: Notify = silent,
    ) -> None:
        check_size(size)
        if limit is not None and limit < 0:
            raise WordleGraphError("the limit on sets must be 0 or more")
        self.classes = classes = AnagramClasses(word_list or bundled_list())
        self.size, self.limit, self.jobs = size, limit, jobs
        notify(
            f"Read {counted(len(classes.word_list), 'word')}, skipped {classes.skipped:,} with a "
            f"repeated letter, and merged {counted(classes.merged, 'anagram')}: "
            f"{len(classes):,} to search."
        )
        if classes.spare_letters(size) < 0:
            notify(
                f"{counted(size, 'word')} of {classes.length} letters need "
                f"{size * classes.length} distinct letters, and these words use only "
                f"{len(classes.letters)}."
            )

    def sets(self, progress: Progress = silent) -> Iterator[DisjointSet]:
        alphabet = self.classes.word_list.alphabet
        for members, _ in self._batches(_unspelled, progress):
            for row in members.tolist():
                words = tuple(tuple(self.classes.words[index]) for index in row)
                used = set(scored("".join(anagrams[0] for anagrams in words)))
                yield DisjointSet(words, "".join(c for c in alphabet if c not in used))

    def counts(self, progress: Progress = silent) -> list[SetCount]:
        """How many sets there are of each size up to this one, whatever the limit."""
        return count_sets(self.classes, self.size, progress)

    def sets_by_class(self, progress: Progress = silent) -> Indexes:
        """How many sets each group of anagrams is in."""
        return sets_by_class(self.classes, (row for row, _ in self._batches(_unspelled, progress)))

    def write_graphml(self, path: FileName, progress: Progress = silent) -> None:
        """The words of the sets, joined wherever they are disjoint."""
        check_writable(path)
        write_graphml(path, self.classes, self.sets_by_class(progress), progress)

    def write_sets(
        self, output: BinaryIO, output_format: str = "table", progress: Progress = silent
    ) -> int:
        """Stream the sets as a table, JSON or CSV in UTF-8, and return their number."""
        missing = len(self.classes.word_list.alphabet) - self.size * self.classes.length
        layout = layout_of(output_format, max(0, missing))
        heading, found = layout.heading.encode(), 0
        with closing(self._batches(Speller(self.classes, self.size, layout), progress)) as batches:
            for members, text in batches:
                # Each line begins with what ends the one before; the first has the heading instead.
                output.write(text if found else heading + text[text.index(b"\n") :])
                found += len(members)
        ending = layout.closing if found else layout.heading + layout.closing.strip()
        output.write(f"{ending}\n".encode())
        output.flush()
        return found

    def _batches(
        self, finish: Callable[[Indexes], tuple[Indexes, Extra]], progress: Progress
    ) -> Generator[tuple[Indexes, Extra], None, None]:
        wanted = self.limit
        if wanted == 0:
            return
        search = member_batches(self.classes, self.size, finish, self.jobs, progress)
        with closing(search):
            for members, extra in search:
                if wanted is not None:
                    if len(members) >= wanted:
                        yield finish(members[:wanted])
                        return
                    wanted -= len(members)
                yield members, extra


def _unspelled(members: Indexes) -> tuple[Indexes, None]:
    return members, None


class Layout(NamedTuple):
    """The text around a set's parts. `line` holds `{words}` and `{missing}`, in either order."""

    line: str
    between_words: str
    between_anagrams: str
    heading: str = ""
    closing: str = ""


def layout_of(output_format: str, missing: int) -> Layout:
    """Words hold only letters, so nothing in them needs quoting in JSON or CSV."""
    if output_format == "json":
        line = ',\n{"words": [["{words}"]], "missing": "{missing}"}'
        return Layout(line, '"], ["', '", "', heading="[", closing="\n]")
    if output_format == "csv":
        return Layout("\n{words},{missing}", " ", "/", heading="words,missing")
    if output_format == "table":
        # The missing letters come first because their number, unlike the anagrams', is fixed.
        line = "\n{missing}" + " " * max(2, 9 - missing) + "{words}"
        return Layout(line, " ", "/", heading=f"{'missing':<{missing}}  words")
    raise WordleGraphError(f"the formats are table, json and csv, not {output_format!r}")


class Speller:
    """Spells out millions of sets, with no Python step for each one.

    A line is a row of ready-made pieces: one for each word, and one for every eight letters.

    >>> classes = AnagramClasses(WordList.of(["tea", "eat", "fox", "fez"]))
    >>> Speller(classes, 2, Layout("{words} ({missing});", " ", "/")).spell(np.array([[0, 2]]))
    b'eat/tea fox (z);'
    """

    def __init__(self, classes: AnagramClasses, size: int, layout: Layout) -> None:
        alphabet = classes.word_list.alphabet
        first = np.array(list(map(layout.between_anagrams.join, classes.words)), object)
        words = [first, *[layout.between_words + first] * (size - 1)]
        missing = []
        for start in range(0, len(alphabet), 8):
            unused = [""]  # By the bits of those of the eight letters that are used.
            for letter in alphabet[start : start + 8]:
                unused = [text + letter for text in unused] + unused
            missing.append(np.array(unused, object))
        self.words_first = layout.line.index("{words}") < layout.line.index("{missing}")
        left, right = (words, missing) if self.words_first else (missing, words)
        before, between, after = layout.line.replace("{missing}", "{words}").split("{words}")
        left[0], right[0] = before + left[0], between + right[0]
        right[-1] = right[-1] + after
        self.columns = left + right

        places = np.array([alphabet.index(letter) for letter in classes.letters], np.intp)
        self.used = np.zeros((len(missing), len(classes)), np.uint8)
        for place in places[classes.bits].T:
            self.used[place // 8, np.arange(len(classes))] |= (1 << place % 8).astype(np.uint8)

    def spell(self, members: Indexes) -> bytes:
        step = max(1, PIECES_AT_ONCE // len(self.columns))
        return b"".join(self._spell(members[i : i + step].T) for i in range(0, len(members), step))

    def _spell(self, slots: Indexes) -> bytes:
        used = np.bitwise_or.reduce(self.used.take(slots, axis=1), axis=1)
        choices = [*slots, *used] if self.words_first else [*used, *slots]
        pieces = [""] * (len(choices) * slots.shape[1])
        for number, (column, chosen) in enumerate(zip(self.columns, choices, strict=True)):
            pieces[number :: len(choices)] = column.take(chosen).tolist()
        return "".join(pieces).encode()

    def __call__(self, members: Indexes) -> tuple[Indexes, bytes]:
        """The sets with their text. Narrow numbers travel faster between processes."""
        return members.astype(np.min_scalar_type(self.used.shape[1])), self.spell(members)
