"""Removing results that were written to the graph, and nothing that users added to them."""

from itertools import combinations

from wordle_graph.graph.database import Transaction
from wordle_graph.graph.scripts import run_script

WRITTEN = {
    "DisjointSet": ["id", "label", "size", "missing"],
    "Strategy": ["id", "label", "opener", "hard", "max_guesses", "total", "proven"],
    "Move": ["id", "label"],
    "Game": ["id", "label", "played_at", "hard", "won"],
    "IN_SET": ["slot"],
    "ON": ["pattern"],
    "GUESSED": ["turn", "pattern"],
    **{kind: [] for kind in ("FOUND_IN", "OPENS_WITH", "PLAYS", "SOLVES", "ANSWER", "PLAYED_WITH")},
}
"""The properties that this package writes on each label and type, besides `managed`."""

RESULTS = """
MATCH (:WordList {name: $list})<-[:FOUND_IN|SOLVES|PLAYED_WITH {managed: true}]-(result)
OPTIONAL MATCH (result)-[:OPENS_WITH]->(:Move)-[:ON*0.. {managed: true}]->(move:Move)
WITH collect(DISTINCT result) + collect(DISTINCT move) AS nodes
RETURN [node IN nodes WHERE node.managed | elementId(node)]
"""
STORED_SETS = """
MATCH (word:Word)-[member:IN_SET {managed: true}]->(found:DisjointSet)
WHERE member.slot IS NOT NULL
WITH found, collect(word.name + ' ' + member.slot) AS members
RETURN collect(members)
"""
STORED_PAIRS = """
MATCH (first:Word)-[:DISJOINT_WITH]->(second:Word) RETURN collect(first.name + ' ' + second.name)
"""


def drop_results(transaction: Transaction, name: str) -> None:
    """Remove every result that belongs to a list."""
    run_script(transaction, "drop_openers", list=name)
    if nodes := transaction.value(RESULTS, list=name):
        drop_nodes(transaction, nodes)
        update_disjoint_pairs(transaction)


def drop_nodes(transaction: Transaction, element_ids: list[str]) -> None:
    run_script(transaction, "drop_results", nodes=element_ids, written=WRITTEN)


def update_disjoint_pairs(transaction: Transaction) -> None:
    """Make DISJOINT_WITH join exactly the words that some stored set holds in different slots.

    The pairs are compared here: in Cypher, each would cost a walk over a word's many sets.
    """
    wanted = {
        f"{first} {second}"
        for members in transaction.value(STORED_SETS)
        for (first, slot), (second, other) in combinations(sorted(map(str.split, members)), 2)
        if slot != other
    }
    stored = set(transaction.value(STORED_PAIRS))
    run_script(transaction, "disjoint_pairs", new=list(wanted - stored), old=list(stored - wanted))
