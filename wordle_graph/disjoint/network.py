"""The disjointness graph, as networkx holds graphs."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from wordle_graph.disjoint.classes import AnagramClasses, Indexes
from wordle_graph.disjoint.search import member_batches
from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list

if TYPE_CHECKING:
    import networkx

MAX_EDGES = 5_000_000


def disjoint_graph(
    word_list: WordList | None = None, *, solutions_only: bool = False, size: int = 5
) -> "networkx.Graph[str]":
    """Words with no letter twice, joined when they share none.

    Anagrams are one node, named by the first of them, with all in its `words`. `solutions_only`
    keeps the words that are in a set of `size`, and says in `sets` how many each is in.

    >>> list(disjoint_graph(WordList.of(["tea", "eat", "fox", "fez"])).edges)
    [('eat', 'fox')]
    """
    classes = AnagramClasses(word_list or bundled_list())
    if not solutions_only:
        return graph_of(classes)
    sets = np.zeros(len(classes), np.intp)
    for members in member_batches(classes, size, np.ravel):
        np.add.at(sets, members, 1)
    return graph_of(classes, sets)


def graph_of(classes: AnagramClasses, sets: Indexes | None = None) -> "networkx.Graph[str]":
    """The whole graph or, given the number of sets that each class is in, those in any."""
    import networkx

    chosen = np.arange(len(classes)) if sets is None else np.flatnonzero(sets)
    masks = classes.masks[chosen]

    def later_neighbours() -> Iterator[Indexes]:
        for index, mask in enumerate(masks):
            yield index + 1 + np.flatnonzero((masks[index + 1 :] & mask) == 0)

    edges = 0
    for neighbours in later_neighbours():
        if (edges := edges + len(neighbours)) > MAX_EDGES:
            raise WordleGraphError(
                f"the graph of these {len(chosen):,} words has over {MAX_EDGES:,} edges, which is "
                "the limit; use fewer words, or fewer sets (--limit)"
            )
    graph: networkx.Graph[str] = networkx.Graph()
    for index in chosen.tolist():
        counted = {} if sets is None else {"sets": int(sets[index])}
        graph.add_node(classes.words[index][0], words="/".join(classes.words[index]), **counted)
    names = list(graph)
    for name, neighbours in zip(names, later_neighbours(), strict=True):
        graph.add_edges_from((name, names[other]) for other in neighbours.tolist())
    return graph
