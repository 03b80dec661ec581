"""Each kind of result that is stored with a list: what it writes, and how that is removed.

Removal takes only what is declared here, so whatever a user added stays. Each step finds its work
in the graph, and so can be repeated after a kill.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from wordle_graph.graph.database import Database, Transaction
from wordle_graph.graph.results import Row
from wordle_graph.graph.transactions import BATCH_RELATIONSHIPS, in_batches, run_script, until_done
from wordle_graph.progress import Progress
from wordle_graph.rules import Rules

PUZZLES_LIST = "nyt"
"""Puzzles and players belong to this list, and go with it."""
LINKS_PER_NODE = 10
"""Roughly how many relationships a result node has, which sets the size of a batch."""


class Withdrawn(NamedTuple):
    """A list that is being removed."""

    name: str
    temporary_name: str
    """What its WordList node is called during the removal."""


Step = Callable[[Database, Withdrawn, Progress], None]


@dataclass(frozen=True)
class Kind:
    script: str
    """The file in loader/ that writes it."""
    removal: Sequence[Step]
    written: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Its labels and relationship types, each with its properties besides `managed` and `name`."""
    caption: str | None = None
    """The file in loader/ that names its nodes for Neo4j Browser, if `script` doesn't."""

    def write(self, transaction: Transaction, /, **parameters: object) -> list[Row]:
        rows = run_script(transaction, self.script, **parameters)
        if self.caption:
            run_script(transaction, self.caption, batch=BATCH_RELATIONSHIPS)
        return rows


def remove_by_script(script: str) -> Step:
    """For properties and relationships, which a script removes a batch at a time."""
    return lambda database, withdrawn, _: until_done(
        database, script, list=withdrawn.temporary_name
    )


def remove_nodes(match: str, only_for_list: str | None = None) -> Step:
    """For nodes. `match` finds each `node` from the `list`, in the order of their removal."""
    cypher = f"""
    CYPHER replan=skip
    MATCH (list:WordList {{name: $list}})
    {match}
    RETURN collect(elementId(node))
    """

    def remove(database: Database, withdrawn: Withdrawn, progress: Progress) -> None:
        if only_for_list in (None, withdrawn.name):
            found = database.value(cypher, list=withdrawn.temporary_name)
            in_batches(database, found, drop_nodes, LINKS_PER_NODE, progress, "Removing results")

    return remove


def _remove_stale_pairs(database: Database, withdrawn: Withdrawn, progress: Progress) -> None:
    _, stale = database.write(pair_changes)
    in_batches(database, stale, lambda tx, old: run_script(tx, "disjoint_pairs", new=[], old=old))


RULES = list(Rules().options)

OPENERS = Kind("openers", [remove_by_script("drop_openers")])
WEIGHTED_OPENERS = Kind("weighted_openers", [remove_by_script("drop_weighted_openers")])
DIFFICULTY = Kind("difficulty", [remove_by_script("drop_difficulty")])
LINKS = Kind("links", [remove_by_script("drop_links")], {"ONE_APART": ["idx"]})
NETWORK = Kind(
    "network", [remove_by_script("drop_network"), remove_by_script("drop_network_marks")]
)
SETS = Kind(
    "sets",
    [
        remove_nodes("MATCH (list)<-[:FOUND_IN {managed: true}]-(node {managed: true})"),
        _remove_stale_pairs,
    ],
    {
        "DisjointSet": ["id", "label", "size", "missing"],
        "FOUND_IN": [],
        "IN_SET": ["slot"],
        "DISJOINT_WITH": [],
    },
)
STRATEGIES = Kind(
    "strategy",
    [
        # The deepest moves go first, so that the rest can still be found from the list.
        remove_nodes("""
        MATCH (list)<-[:SOLVES {managed: true}]-(strategy)
        MATCH path = (strategy)-[:OPENS_WITH]->(:Move)-[:ON*0.. {managed: true}]->(node:Move)
        WITH node, length(path) AS depth ORDER BY depth DESC WHERE node.managed
        """),
        remove_nodes("MATCH (list)<-[:SOLVES {managed: true}]-(node {managed: true})"),
    ],
    {
        "Strategy": ["id", "label", "opener", *RULES, "total", "proven", "key", "clues"],
        "Move": ["id", "label"],
        "SOLVES": [],
        "OPENS_WITH": [],
        "ON": ["pattern"],
        "PLAYS": [],
    },
    caption="caption_strategies",
)
GAMES = Kind(
    "games",
    [remove_nodes("MATCH (list)<-[:PLAYED_WITH {managed: true}]-(node {managed: true})")],
    {
        "Game": ["id", "label", "played_at", "won", *RULES],
        "PLAYED_WITH": [],
        "ANSWER": [],
        "GUESSED": ["turn", "pattern"],
    },
    caption="caption_games",
)
GAMES_PUZZLES = Kind("game_puzzles", [], {"OF": []})
"""These go with their games."""
LEAGUE = Kind(
    "league",
    [remove_nodes("MATCH (node:Player {managed: true})", only_for_list=PUZZLES_LIST)],
    {"Player": ["label"], "PLAYED": ["guesses", "won", "hard"], "OPENER": []},
)
PUZZLES = Kind(
    "puzzles",
    [remove_nodes("MATCH (node:Puzzle {managed: true})", only_for_list=PUZZLES_LIST)],
    {"Puzzle": ["label", "date", "number"], "ANSWER": []},
    caption="caption_puzzles",
)

KINDS = (
    OPENERS,
    WEIGHTED_OPENERS,
    DIFFICULTY,
    LINKS,
    NETWORK,
    SETS,
    STRATEGIES,
    GAMES,
    GAMES_PUZZLES,
    LEAGUE,
    PUZZLES,
)
"""In the order of their removal."""
WRITTEN = {name: keys for kind in KINDS for name, keys in kind.written.items()}

STORED_SETS = """
MATCH (word:Word)-[member:IN_SET {managed: true}]->(found:DisjointSet)
WHERE member.slot IS NOT NULL
WITH found, collect(word.name + ' ' + member.slot) AS members
RETURN collect(members)
"""
STORED_PAIRS = """
MATCH (first:Word)-[:DISJOINT_WITH]->(second:Word) RETURN collect(first.name + ' ' + second.name)
"""


def remove_results(database: Database, withdrawn: Withdrawn, progress: Progress) -> None:
    for kind in KINDS:
        for step in kind.removal:
            step(database, withdrawn, progress)


def drop_nodes(transaction: Transaction, element_ids: Sequence[str]) -> None:
    """Remove result nodes, and the words in no list that were there only for them."""
    [found] = run_script(transaction, "unlisted_words", nodes=element_ids)
    run_script(transaction, "drop_results", nodes=element_ids, written=WRITTEN)
    drop_unused_words(transaction, found["words"])


def drop_unused_words(transaction: Transaction, words: Sequence[str]) -> int:
    if not words:
        return 0
    return int(run_script(transaction, "drop_words", words=" ".join(words))[0]["removed"])


def pair_changes(transaction: Transaction) -> tuple[list[str], list[str]]:
    """The DISJOINT_WITH pairs to add and to remove, so that they match the stored sets.

    The pairs are compared here: in Cypher, each would cost a walk over a word's many sets.
    """
    wanted = {
        f"{first} {second}"
        for members in transaction.value(STORED_SETS)
        for (first, slot), (second, other_slot) in combinations(sorted(map(str.split, members)), 2)
        if slot != other_slot  # The words of one slot are anagrams, and so are not disjoint.
    }
    stored = set(transaction.value(STORED_PAIRS))
    return sorted(wanted - stored), sorted(stored - wanted)
