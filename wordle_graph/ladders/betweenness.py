"""Exact betweenness, by Brandes's method: a search from every word.

networkx measures the small components. It would take many minutes for the large one of `nyt`, so
numba compiles the same sums, which run 3.3 times as fast as rustworkx's. That is still as long as
the rest of a load, so data/rebuild_betweenness.py stores the figures of `nyt` and `original`.
"""

import hashlib
from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

import networkx
import numpy as np
from numpy.typing import NDArray

from wordle_graph.machine import cores, map_in_threads, shipped
from wordle_graph.progress import Progress, silent

# A component's work is its words times its links. That of `nyt` is 750 million.
SMALL_WORK = 200_000
MOST_WORK = 20_000_000_000
MOST_WORK_WITHOUT_NUMBA = 50_000_000
SOURCES_AT_ONCE = 256

Numbers = NDArray[np.uint32]
Sums = NDArray[np.float64]


def betweenness(
    graph: "networkx.Graph[str]", jobs: int | None = None, progress: Progress = silent
) -> dict[str, float] | None:
    """As `networkx.betweenness_centrality` gives it. None if that would take too long."""
    if (stored := stored_file(graph)).exists():
        return dict(zip(sorted(graph), np.load(stored).tolist(), strict=True))
    return measure(graph, jobs, progress)


def stored_file(graph: "networkx.Graph[str]") -> Path:
    """It is named for the words and links, so no other network finds it."""
    lines = (" ".join([word, *sorted(graph[word])]) for word in sorted(graph))
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    return shipped("data") / f"betweenness-{digest[:16]}.npy"


def measure(
    graph: "networkx.Graph[str]", jobs: int | None = None, progress: Progress = silent
) -> dict[str, float] | None:
    components = [sorted(words) for words in networkx.connected_components(graph)]
    works = [len(words) * sum(len(graph[word]) for word in words) // 2 for words in components]
    can_compile = find_spec("numba") is not None
    if sum(works) > (MOST_WORK if can_compile else MOST_WORK_WITHOUT_NUMBA):
        return None
    sums: dict[str, float] = {}
    for words, work in zip(components, works, strict=True):
        numbers = {word: number for number, word in enumerate(words)}
        neighbours = [[numbers[other] for other in graph[word]] for word in words]
        if can_compile and work > SMALL_WORK:
            sums.update(
                zip(words, _compiled_sums(neighbours, jobs, progress).tolist(), strict=True)
            )
        else:
            part = networkx.from_dict_of_lists(dict(enumerate(neighbours)))
            # networkx counts each pair of words once, and these sums count both directions.
            halves = networkx.betweenness_centrality(part, normalized=False)
            sums.update((words[number], 2 * half) for number, half in halves.items())
    pairs = max(1, (len(graph) - 1) * (len(graph) - 2))
    return {word: total / pairs for word, total in sums.items()}


def _compiled_sums(neighbours: list[list[int]], jobs: int | None, progress: Progress) -> Sums:
    starts = np.cumsum([0, *map(len, neighbours)], dtype=np.uint32)
    search = partial(_compiled(), starts, np.concatenate(neighbours).astype(np.uint32))
    firsts = range(0, len(neighbours), SOURCES_AT_ONCE)
    sums = np.zeros(len(neighbours))
    # The parts are added in one order, so the last digits don't depend on the number of cores.
    for done, part in enumerate(map_in_threads(search, firsts, cores(jobs)), 1):
        sums += part
        progress("Measuring betweenness", done, len(firsts))
    return sums


@cache
def _compiled() -> Callable[[Numbers, Numbers, int], Sums]:
    import numba

    compiled: Callable[[Numbers, Numbers, int], Sums] = numba.njit(nogil=True, error_model="numpy")(
        _search
    )
    return compiled


def _search(starts: Numbers, neighbours: Numbers, first: int) -> Sums:
    """Each word's share of the shortest paths from some sources, in a connected graph.

    A word's neighbours begin at its place in `starts`. `onward` is Brandes's dependency, divided
    by the number of shortest paths to the word.
    """
    count = len(starts) - 1
    sums, queue = np.zeros(count), np.empty(count + 1, np.uint32)
    nearer, farther = np.empty_like(neighbours), np.empty_like(neighbours)
    for source in range(first, min(first + SOURCES_AT_ONCE, count)):
        depth, paths, onward = np.full(count, count, np.uint32), np.zeros(count), np.zeros(count)
        depth[source], paths[source], queue[0] = 0, 1, source
        queued, links = np.uint64(1), np.uint64(0)  # Unsigned indexes need no test for wrapping.
        for word in queue[:count]:  # This view fills as the search goes, up to every word.
            step = depth[word] + 1
            for other in neighbours[starts[word] : starts[word + 1]]:
                # Always write, and count only what is wanted: the processor can't predict an `if`.
                queue[queued], nearer[links], farther[links] = other, word, other
                queued += np.uint64(depth[other] == count)
                links += np.uint64(depth[other] >= step)
                depth[other] = min(depth[other], step)
        for link in range(int(links)):
            paths[farther[link]] += paths[nearer[link]]
        for link in range(int(links) - 1, -1, -1):
            onward[nearer[link]] += onward[farther[link]] + 1 / paths[farther[link]]
        onward[source] = 0
        sums += onward * paths
    return sums
