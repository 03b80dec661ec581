"""Building the network, and measuring it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, TypeAlias

import networkx
import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, check_writable, replacing
from wordle_graph.ladders.betweenness import betweenness
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Notify, Progress, silent

if TYPE_CHECKING:
    WordNetwork: TypeAlias = networkx.Graph[str]
else:
    WordNetwork = networkx.Graph

MAX_LINKS = 5_000_000
COMMUNITY_SEED = 0
SEARCHES_AT_ONCE = 64
"""A bit for each, in one machine word."""


@dataclass(frozen=True)
class NetworkSummary:
    words: int
    links: int
    components: int
    largest: int
    """The size of the largest component."""
    aloof: int
    """Words with no neighbour."""
    diameter: int
    """The steps of the longest shortest ladder in the largest component."""


def word_network(word_list: WordList | None = None) -> WordNetwork:
    """A list's legal words, each with its `tier`, joined when they differ only at place `idx`.

    >>> list(word_network(WordList.of(["cold", "cord", "warm"])).edges(data=True))
    [('cold', 'cord', {'idx': 2})]
    """
    word_list = word_list or bundled_list()
    families = list(_families(word_list))
    if (links := sum(len(words) * (len(words) - 1) // 2 for _, words in families)) > MAX_LINKS:
        raise WordleGraphError(
            f"the network of {word_list.name} has {links:,} links; the limit is {MAX_LINKS:,}"
        )
    graph: WordNetwork = networkx.Graph()
    graph.add_nodes_from((word, {"tier": word_list.tiers[word]}) for word in word_list.words)
    for place, words in families:
        graph.add_edges_from(combinations(words, 2), idx=place)
    return graph


def network_summary(graph: WordNetwork, *, progress: Progress = silent) -> NetworkSummary:
    """The figures of a `word_network`.

    >>> network_summary(word_network(WordList.of(["cold", "cord", "card", "warm"])))
    NetworkSummary(words=4, links=2, components=2, largest=3, aloof=1, diameter=2)
    """
    components = _largest_first(networkx.connected_components(graph))
    return NetworkSummary(
        len(graph),
        graph.number_of_edges(),
        len(components),
        len(components[0]),
        networkx.number_of_isolates(graph),
        _diameter(graph, min(components[0]), progress),
    )


def add_measures(
    graph: WordNetwork,
    progress: Progress = silent,
    notify: Notify = silent,
    jobs: int | None = None,
) -> None:
    """Give each word its `degree`, `component`, `community` and `betweenness`, unless it has them.

    Components and Louvain communities are numbered from 0, the largest first.
    """
    if all("community" in node for node in graph.nodes.values()):
        return
    progress("Finding communities", 0, 1)
    words = list(graph)
    # A seed is not enough with words as nodes: the order of a set of strings differs by process.
    numbered = networkx.relabel_nodes(graph, {word: number for number, word in enumerate(words)})
    communities = networkx.community.louvain_communities(numbered, seed=COMMUNITY_SEED)
    groupings = {
        "component": networkx.connected_components(graph),
        "community": ({words[number] for number in group} for group in communities),
    }
    for word in words:
        graph.nodes[word]["degree"] = len(graph[word])
    for measure, groups in groupings.items():
        for number, group in enumerate(_largest_first(groups)):
            for word in group:
                graph.nodes[word][measure] = number
    if (shares := betweenness(graph, jobs, progress)) is None:
        notify("Betweenness is left out: this network is too large to measure it exactly.")
    networkx.set_node_attributes(graph, shares or {}, "betweenness")


def save_network(
    graph: WordNetwork, path: FileName, *, progress: Progress = silent, notify: Notify = silent
) -> None:
    """Write a `word_network` as GraphML, with each word's four measures."""
    check_writable(path)
    add_measures(graph, progress, notify)
    with replacing(path) as scratch, scratch.open("wb") as file:
        networkx.write_graphml(graph, file)


def _families(word_list: WordList) -> Iterator[tuple[int, list[str]]]:
    """Each place with the groups of words that differ only there, such as _ight."""
    for place in range(word_list.length):
        groups: dict[str, list[str]] = {}
        for word, letters in zip(word_list.words, word_list.scored_words, strict=True):
            groups.setdefault(letters[:place] + letters[place + 1 :], []).append(word)
        yield from ((place, group) for group in groups.values() if len(group) > 1)


def _largest_first(groups: Iterable[set[str]]) -> list[set[str]]:
    return sorted(groups, key=lambda group: (-len(group), min(group)))


def _diameter(graph: WordNetwork, word: str, progress: Progress = silent) -> int:
    """That of the component of `word`.

    Two words within d steps of a centre are within 2d of each other. So search from the outermost
    words inwards, and stop when the rest can't beat the longest distance found.
    """
    for _ in range(2):  # The farthest word from the farthest word ends a long ladder.
        source, word = word, list(networkx.single_source_shortest_path_length(graph, word))[-1]
    long_ladder = networkx.shortest_path(graph, source, word)
    depths = networkx.single_source_shortest_path_length(graph, long_ladder[len(long_ladder) // 2])
    words = sorted(depths, key=depths.__getitem__, reverse=True)
    numbers = {word: number for number, word in enumerate(words)}
    neighbours = np.array([numbers[other] for word in words for other in graph[word]], np.intp)
    starts = np.cumsum([0] + [len(graph[word]) for word in words[:-1]])

    longest = len(long_ladder) - 1
    for first in range(0, len(words), SEARCHES_AT_ONCE):
        if longest >= 2 * depths[words[first]]:
            break
        progress("Measuring the diameter", first, len(words))
        reached = np.zeros(len(words), np.uint64)
        sources = reached[first : first + SEARCHES_AT_ONCE]
        sources[:] = np.uint64(1) << np.arange(len(sources), dtype=np.uint64)
        steps = 0
        while (reached != reached[0]).any():
            reached |= np.bitwise_or.reduceat(reached[neighbours], starts)
            steps += 1
        longest = max(longest, steps)
    return longest
