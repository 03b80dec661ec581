"""What this computer offers: folders and cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Literal, TypeVar

APP = "wordle-graph"

Task = TypeVar("Task")
Result = TypeVar("Result")


def state_folder() -> Path:
    """For what can't be made again: game history and the local server's data."""
    if home := os.environ.get("WORDLE_GRAPH_HOME"):
        return Path(home).expanduser().resolve()
    import platformdirs

    return platformdirs.user_data_path(APP, appauthor=False)


def cache_folder() -> Path:
    """For downloads and compiled code."""
    import platformdirs

    return platformdirs.user_cache_path(APP, appauthor=False)


def is_nearly_full(folder: Path) -> bool:
    """Whether the folder's disk has so little room that a failed write is likely due to that."""
    import shutil

    return shutil.disk_usage(folder).free < 8 * 2**20


def cores(jobs: int | None = None) -> int:
    """How many threads to run: `jobs`, but no more than the cores this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(jobs or usable or 1, usable or 1)


def map_in_threads(
    work: Callable[[Task], Result], tasks: Sequence[Task], threads: int
) -> Iterator[Result]:
    """Like `map`. Tasks that have not begun are dropped if the caller stops or is interrupted."""
    if threads == 1 or len(tasks) < 2:
        yield from map(work, tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        yield from pool.map(work, tasks)


def shipped(folder: Literal["cypher", "data", "extension", "loader", "web"]) -> Path:
    """A real path, which Neo4j needs for data/. It also spares every start importlib.resources."""
    return Path(import_module(f"wordle_graph.{folder}").__path__[0])
