"""Storing results in the graph: each in one transaction, with its list if that is not there yet."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.capacity import check_capacity
from wordle_graph.graph.database import Database, Transaction
from wordle_graph.graph.load import check_load_capacity, load_within
from wordle_graph.graph.results import drop_nodes, update_disjoint_pairs
from wordle_graph.graph.scripts import run_script, write_locked
from wordle_graph.lists import WordList

if TYPE_CHECKING:
    from wordle_graph.disjoint.search import DisjointSet

MAX_SETS = 10_000


def check_set_count(count: int) -> None:
    if count > MAX_SETS:
        raise WordleGraphError(
            f"there are over {MAX_SETS:,} sets, the most that --write stores; "
            f"add --limit {MAX_SETS}"
        )


def write_sets(
    database: Database, word_list: WordList, size: int, sets: "Sequence[DisjointSet]"
) -> None:
    """Make these the stored sets of `size` words for the list."""
    check_set_count(len(sets))
    rows = []
    members = pairs = 0
    for found in sets:
        words = " ".join(map("/".join, found.words))
        rows.append({"id": f"{word_list.name}: {words}", "missing": found.missing, "words": words})
        count = sum(map(len, found.words))
        members += count + 1
        pairs += (count**2 - sum(len(anagrams) ** 2 for anagrams in found.words)) // 2
    distinct = len({word for found in sets for anagrams in found.words for word in anagrams})

    def work(transaction: Transaction) -> None:
        ids = [row["id"] for row in rows]
        [result] = run_script(
            transaction, "sets", list=word_list.name, size=size, sets=rows, ids=ids
        )
        drop_nodes(transaction, result["stale"])
        update_disjoint_pairs(transaction)

    relationships = members + min(pairs, distinct**2 // 2)
    _write(database, word_list, work, relationships, f"{len(sets):,} sets")


def _write(
    database: Database,
    word_list: WordList,
    work: Callable[[Transaction], object],
    relationships: int,
    what: str,
) -> None:
    check_load_capacity(database, word_list)
    check_capacity(database, relationships, what)

    def with_list(transaction: Transaction) -> None:
        load_within(transaction, word_list)
        work(transaction)

    write_locked(database, with_list)
