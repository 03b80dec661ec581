"""Running the clique search on several cores, with its results in one fixed order.

The work is cut into *tasks*: runs of small cliques to grow. They go to processes and not threads,
since on arrays small enough for the cache, threads spend their time queueing for the GIL.
A *test* is one check of a word against a clique.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from itertools import count, islice
from threading import Thread
from typing import Any, Generic, TypeVar

from wordle_graph.disjoint.cliques import AnagramClasses, Cliques, CliqueSearch, Indexes
from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import cores
from wordle_graph.progress import Progress, silent

MAX_SIZE = 100
SHORT_SEARCH_TESTS = 2**23
LONGEST_FIRST_TASK = 2**14
TESTS_PER_TASK = 2**21
SETS_PER_TASK = 2**17
MOST_SETS_SENT = 2**19
"""A task that finds more is done again by the main process, which needn't hold them all at once."""
TASKS_WHILE_WORKERS_START = 10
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

    A short search ends in this process. A longer one builds a larger table, and uses `jobs`
    processes.
    """
    check_size(size)
    if classes.spare_letters(size) < 0:
        return
    search = CliqueSearch(classes, size)
    cliques_done = sets_found = 0
    for task in _tasks(search, size, 0, 16, growth=2):
        if search.tests > SHORT_SEARCH_TESTS:
            break
        for members in _sets(search, task, size):
            sets_found += len(members)
            yield finish(members)
        cliques_done += len(task.used)
    else:
        return
    scale = min(TESTS_PER_TASK / search.tests, SETS_PER_TASK / max(1, sets_found))
    cliques_per_task = max(1, int(cliques_done * scale))
    plan = classes, size, finish, cliques_done, cliques_per_task
    rest = _LongSearch(*plan)
    with closing(_from_workers(plan, cores(jobs))) as sent:
        for task in rest.tasks:
            results = next(sent, None)
            yield from map(finish, rest.sets(task)) if results is None else results
            progress("Searching", *rest.search.progress(task))


class _LongSearch(Generic[Result]):
    """Every process cuts the same tasks, so a task's number is enough to name it."""

    def __init__(
        self,
        classes: AnagramClasses,
        size: int,
        finish: Callable[[Indexes], Result],
        skip: int,
        length: int,
    ) -> None:
        self.size, self.finish = size, finish
        self.search = CliqueSearch(classes, size, LONG_SEARCH_KEY_LETTERS)
        self.tasks = _tasks(self.search, size, skip, length)
        self._numbered = enumerate(self.tasks)

    def sets(self, task: Cliques) -> Iterator[Indexes]:
        return _sets(self.search, task, self.size)

    def results(self, wanted: int) -> list[Result] | None:
        """None if there are too many to send. Tasks must be asked for in increasing order."""
        task = next((task for number, task in self._numbered if number == wanted), None)
        results, found = [], 0
        for members in self.sets(task) if task else ():
            found += len(members)
            if found > MOST_SETS_SENT:
                return None
            results.append(self.finish(members))
        return results


def _from_workers(plan: tuple[Any, ...], workers: int) -> Generator[list[Any] | None, None, None]:
    """The results of one task after another, worked out a few ahead.

    None means that the main process runs that task. With one core nothing is yielded, so it runs
    them all.
    """
    if workers == 1:
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin, plan)
    try:
        futures = (pool.submit(_results, number) for number in count(TASKS_WHILE_WORKERS_START))
        ahead = deque(islice(futures, 4 * workers))
        yield from [None] * TASKS_WHILE_WORKERS_START
        for future in futures:
            ahead.append(future)
            yield ahead.popleft().result()
    except BrokenExecutor:
        raise WordleGraphError("a search process ended early; try `jobs=` 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


_workers_search: _LongSearch[Any]


def _begin(*plan: Any) -> None:
    """Set up a worker. It leaves Ctrl-C to the main process, and ends if that is killed."""
    global _workers_search
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    _workers_search = _LongSearch(*plan)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _results(number: int) -> list[Any] | None:
    return _workers_search.results(number)


def _sets(search: CliqueSearch, task: Cliques, size: int) -> Iterator[Indexes]:
    return (search.members(found) for found in search.grow(task, size) if len(found.used))


def _tasks(
    search: CliqueSearch, size: int, skip: int, length: int, growth: int = 1
) -> Iterator[Cliques]:
    """Cliques at most four words short of a set, so that no one of them is a vast search."""
    seed_size = min(size - 1, max(2, size - 4))
    for cliques in search.grow(search.empty(), seed_size):
        start, skip = min(skip, len(cliques.used)), max(0, skip - len(cliques.used))
        while start < len(cliques.used):
            yield cliques.part(start, start + length)
            start, length = start + length, min(length * growth, max(length, LONGEST_FIRST_TASK))
