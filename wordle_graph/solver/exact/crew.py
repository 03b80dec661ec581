"""Threads that share out a search, and stop together on a time limit or Ctrl-C."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from math import inf
from typing import TypeVar

import numpy as np

from wordle_graph.progress import Progress
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import Searcher

CACHE_BYTES = 2**30
"""For all threads together."""

Task = TypeVar("Task")


class Crew:
    """Each thread has a cache of its own, so none can read what another left unfinished."""

    def __init__(
        self, matrix: Matrix, left: int, threads: int, time_limit: float | None, progress: Progress
    ) -> None:
        self._matrix, self._left, self._threads, self._progress = matrix, left, threads, progress
        self._stop = np.zeros(1, np.uint8)
        self.allow(inf if time_limit is None else time_limit)

    def allow(self, seconds: float) -> None:
        self._deadline, self._stop[0] = time.monotonic() + seconds, 0

    @property
    def stopped(self) -> bool:
        return bool(self._stop[0])

    def run(
        self,
        activity: str,
        work: Callable[[Searcher, Task], object],
        tasks: Sequence[Task],
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        """Do the tasks, in order of starting, until they are done or the crew is stopped."""
        waiting, done = list(reversed(tasks)), []

        def serve() -> None:
            share = cache_bytes // self._threads
            searcher = Searcher(self._matrix, self._left, cache_bytes=share, stop=self._stop)
            while not self.stopped:
                try:
                    task = waiting.pop()
                except IndexError:
                    return
                done.append(work(searcher, task))

        with ThreadPoolExecutor(self._threads) as pool:
            futures = [pool.submit(serve) for _ in range(self._threads)]
            try:
                while wait(futures, 0.05, FIRST_EXCEPTION).not_done:
                    self._progress(activity, len(done), len(tasks))
                    failed = any(future.done() and future.exception() for future in futures)
                    if failed or time.monotonic() > self._deadline:
                        self._stop[0] = 1
            except KeyboardInterrupt:
                self._stop[0] = 1
            except BaseException:
                self._stop[0] = 1
                raise
        for future in futures:
            future.result()
