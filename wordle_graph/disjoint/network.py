"""The disjointness graph, for networkx and as GraphML."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import numpy as np

from wordle_graph.disjoint.batches import check_size, member_batches
from wordle_graph.disjoint.cliques import AnagramClasses, Indexes, Masks
from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, replacing
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Progress, silent

if TYPE_CHECKING:
    import networkx

MAX_EDGES = 5_000_000
HEADING = """\
<?xml version='1.0' encoding='utf-8'?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" \
xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" \
xsi:schemaLocation="http://graphml.graphdrawing.org/xmlns \
http://graphml.graphdrawing.org/xmlns/1.0/graphml.xsd">
  <key id="d1" for="node" attr.name="sets" attr.type="long" />
  <key id="d0" for="node" attr.name="words" attr.type="string" />
  <graph edgedefault="undirected">
"""
NODE = """\
    <node id="{}">
      <data key="d0">{}</data>
      <data key="d1">{}</data>
    </node>
"""


def _later_neighbours(masks: Masks) -> Iterator[Indexes]:
    for index, mask in enumerate(masks):
        yield index + 1 + np.flatnonzero((masks[index + 1 :] & mask) == 0)


def _check_edge_count(masks: Masks) -> None:
    edges = 0
    for neighbours in _later_neighbours(masks):
        if (edges := edges + len(neighbours)) > MAX_EDGES:
            raise WordleGraphError(
                f"the graph of these {len(masks):,} words has over {MAX_EDGES:,} edges, which is "
                "the limit; use fewer words, or fewer sets (`limit=`)"
            )


def write_graphml(
    path: FileName, classes: AnagramClasses, sets: Indexes, progress: Progress = silent
) -> None:
    """The classes that are in any set. Words hold only letters, so nothing needs escaping."""
    chosen = np.flatnonzero(sets)
    _check_edge_count(masks := classes.masks[chosen])
    names = np.array([classes.words[index][0] for index in chosen], object)
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.write(HEADING)
        for name, index in zip(names, chosen, strict=True):
            file.write(NODE.format(name, "/".join(classes.words[index]), sets[index]))
        for done, neighbours in enumerate(_later_neighbours(masks)):
            progress("Writing edges", done, len(names))
            start = f'    <edge source="{names[done]}" target="'
            file.write("".join([f'{start}{other}" />\n' for other in names[neighbours]]))
        file.write("  </graph>\n</graphml>\n")


def sets_by_class(classes: AnagramClasses, batches: Iterable[Indexes]) -> Indexes:
    sets = np.zeros(len(classes), np.intp)
    for members in batches:
        np.add.at(sets, members.ravel(), 1)
    return sets


def disjoint_graph(
    word_list: WordList | None = None, *, solutions_only: bool = False, size: int = 5
) -> "networkx.Graph[str]":
    """Words with no letter twice, joined when they share none.

    Anagrams are one node, named by the first of them, with all in its `words`. `solutions_only`
    keeps the words that are in a set of `size`, and says in `sets` how many each is in.

    >>> list(disjoint_graph(WordList.of(["tea", "eat", "fox", "fez"])).edges)
    [('eat', 'fox')]
    """
    import networkx

    check_size(size)
    classes = AnagramClasses(word_list or bundled_list())
    batches = member_batches(classes, size, np.asarray)
    sets = sets_by_class(classes, batches) if solutions_only else None
    chosen = np.arange(len(classes)) if sets is None else np.flatnonzero(sets)
    _check_edge_count(masks := classes.masks[chosen])
    graph: networkx.Graph[str] = networkx.Graph()
    for index in chosen.tolist():
        counted = {} if sets is None else {"sets": int(sets[index])}
        graph.add_node(classes.words[index][0], words="/".join(classes.words[index]), **counted)
    names = list(graph)
    for name, neighbours in zip(names, _later_neighbours(masks), strict=True):
        graph.add_edges_from((name, names[other]) for other in neighbours.tolist())
    return graph
