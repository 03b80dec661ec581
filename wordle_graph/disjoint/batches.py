"""Running the clique search on several cores, with its results in one fixed order."""

from collections.abc import Callable, Generator, Iterator
from contextlib import nullcontext
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from wordle_graph.disjoint.cliques import AnagramClasses, Cliques, CliqueSearch, Indexes
from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import cores
from wordle_graph.progress import Progress, silent

MAX_SIZE = 100
SHORT_SEARCH_TESTS = 2**23
LONGEST_FIRST_TASK = 2**14
TESTS_PER_TASK = 2**21
LONG_SEARCH_KEY_LETTERS = 13

Result = TypeVar("Result")


def check_size(size: int) -> None:
    if not 1 <= size <= MAX_SIZE:
        raise WordleGraphError(f"the size of a set must be from 1 to {MAX_SIZE}")


def member_batches(
    classes: AnagramClasses,
    size: int,
    finish: Callable[[Indexes], Result],
    jobs: int | None = 1,
    progress: Progress = silent,
) -> Generator[Result, None, None]:
    """What `finish` makes of each batch of sets, given as rows of class numbers.

    The work is cut into *tasks*: runs of small cliques to grow. A short search ends right here.
    One that goes on earns a bigger table and, with `jobs`, processes that take tasks in turn.
    """
    check_size(size)
    if classes.spare_letters(size) < 0:
        return
    search = CliqueSearch(classes, size)
    done = 0
    for task in _tasks(search, size, 0, 16, growth=2):
        if search.tests > SHORT_SEARCH_TESTS:
            break
        yield from (finish(search.members(found)) for found in _sets(search, task, size))
        done += len(task.used)
    else:
        return
    length = max(1, done * TESTS_PER_TASK // search.tests)
    count = cores(jobs)
    shares = [
        partial(_share, classes, size, finish, done, length, turn, count) for turn in range(count)
    ]
    if count > 1:
        from wordle_graph.disjoint.workers import in_processes
    with in_processes(shares) if count > 1 else nullcontext([shares[0]()]) as streams:
        for stream in cycle(streams):
            for item in stream:
                if isinstance(item, _TaskDone):
                    progress("Searching", *item)
                    break
                yield item
            else:
                return


class _TaskDone(NamedTuple):
    first_words_done: int
    first_words: int


def _share(
    classes: AnagramClasses,
    size: int,
    finish: Callable[[Indexes], Result],
    skip: int,
    length: int,
    turn: int,
    turns: int,
) -> Iterator[Result | _TaskDone]:
    search = CliqueSearch(classes, size, LONG_SEARCH_KEY_LETTERS)
    for task in islice(_tasks(search, size, skip, length), turn, None, turns):
        yield from (finish(search.members(found)) for found in _sets(search, task, size))
        yield _TaskDone(*search.progress(task))


def _sets(search: CliqueSearch, task: Cliques, size: int) -> Iterator[Cliques]:
    return (found for found in search.grow(task, size) if len(found.used))


def _tasks(
    search: CliqueSearch, size: int, skip: int, length: int, growth: int = 1
) -> Iterator[Cliques]:
    """Cliques at most four words short of a set, so that no one of them is a vast search."""
    for cliques in search.grow(search.empty(), max(min(2, size - 1), size - 4)):
        start, skip = min(skip, len(cliques.used)), max(0, skip - len(cliques.used))
        while start < len(cliques.used):
            yield cliques.part(start, start + length)
            start, length = start + length, min(length * growth, max(length, LONGEST_FIRST_TASK))
