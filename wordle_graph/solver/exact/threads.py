"""Several threads that share the work of a proof."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from math import inf
from typing import TypeVar

import numpy as np

from wordle_graph.progress import Progress, silent
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import CutShortError, Searcher

MAX_CACHE_BYTES = 2**30
"""For all threads together."""
SECONDS_BETWEEN_CHECKS = 0.05

Task = TypeVar("Task")


class SearchThreads:
    """Each thread has a cache of its own, so none can read what another left unfinished."""

    def __init__(
        self,
        matrix: Matrix,
        count: int,
        time_limit: float | None = None,
        progress: Progress = silent,
        loss: int = IMPOSSIBLE,
    ) -> None:
        self.matrix, self._count, self._progress, self._loss = matrix, count, progress, loss
        self._stop = np.zeros(1, np.uint8)
        self.use_cache(1)
        self.allow(inf if time_limit is None else time_limit)

    def use_cache(self, times_the_matrix: int) -> None:
        """Start afresh. A cache far larger than the job would cost more to touch than it saves."""
        size = min(MAX_CACHE_BYTES, max(2**20, self.matrix.cells.size * times_the_matrix))
        self._searchers = [
            Searcher(self.matrix, cache_bytes=size // self._count, loss=self._loss, stop=self._stop)
            for _ in range(self._count)
        ]

    def allow(self, seconds: float) -> None:
        self._deadline, self._stop[0] = time.monotonic() + seconds, seconds <= 0

    @property
    def stopped(self) -> bool:
        return bool(self._stop[0])

    def run(
        self, activity: str, work: Callable[[Searcher, Task], object], tasks: Sequence[Task]
    ) -> None:
        """Do the tasks, in order of starting, until they are done or the threads are stopped."""
        waiting, done = list(reversed(tasks)), []

        def serve(searcher: Searcher) -> None:
            while not self.stopped:
                try:
                    task = waiting.pop()
                except IndexError:
                    return
                with suppress(CutShortError):
                    done.append(work(searcher, task))

        with ThreadPoolExecutor(self._count) as pool:
            futures = [pool.submit(serve, searcher) for searcher in self._searchers]
            try:
                while wait(futures, SECONDS_BETWEEN_CHECKS, FIRST_EXCEPTION).not_done:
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
