"""Putting word lists into the graph, as both models, and taking them out.

Both take many transactions, so they work on a *withdrawn* list node: it has no digest and goes by
a name of its own, where no query finds half a list. One transaction then *publishes* it, and
withdraws the list that it replaces. A withdrawn node that a writer finds on getting the lock was
left by one that died.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise
from typing import TypeVar
from uuid import uuid4

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.catalog import (
    LISTS,
    OLD_FINAL_LETTERS,
    check_name,
    stored_digest,
    stored_list,
)
from wordle_graph.graph.database import Database, Transaction
from wordle_graph.graph.kinds import KINDS, Withdrawn, drop_unused_words, remove_results
from wordle_graph.graph.results import Row
from wordle_graph.graph.transactions import (
    commit_script,
    in_batches,
    run_script,
    statements,
    until_done,
    while_locked,
)
from wordle_graph.lists import BUNDLED, TIERS, WordList, bundled_list
from wordle_graph.lists.familiar import familiar_words
from wordle_graph.progress import Progress, silent
from wordle_graph.rules import FINAL_FORMS, scored

# The labels here are those that an earlier release wrote without a caption.
LOOSE_ENDS = f"""
CYPHER replan=skip
RETURN COLLECT {{
  MATCH (list:WordList) WHERE list.name STARTS WITH list.unfinished + ' (unfinished'
  RETURN [list.unfinished, list.name]
}} AS withdrawn, EXISTS {{
  MATCH (node:WordleGraph|Char|CharAtPos|DisjointSet|Strategy|Move|Game|Puzzle)
  WHERE node.name IS NULL AND node.managed
}} OR EXISTS {{
  MATCH (node:Game|Puzzle|Strategy {{managed: true}})
  WHERE node.label = node.id OR node.label =~ '[0-9-]{{10}}'
}} AS uncaptioned, {OLD_FINAL_LETTERS} AS misspelled, COLLECT {{
  MATCH (list:WordList) WHERE list.digest IS NOT NULL AND EXISTS {{
    (list)<-[member:IN_LIST]-() WHERE member.tier IS NOT NULL AND member.familiar IS NULL
  }}
  RETURN list.name
}} AS unmarked
"""
STAND_IN = "MATCH (list:WordList {name: $list, managed: true}) RETURN list.digest"
MEMBERS = """
CYPHER replan=skip
MATCH (list:WordList {name: $list})
OPTIONAL MATCH (list)<-[member:IN_LIST]-(word:Word)
RETURN collect(CASE WHEN member.managed THEN word.name END) AS ours, count(member.tier) AS words
"""

Result = TypeVar("Result")


@dataclass(frozen=True)
class Removed:
    words: int
    """How many of a list's words left the database."""
    kept: int
    """How many stayed, because another list holds them or a user made, changed or linked them."""


def load_list(database: Database, word_list: WordList, replace: bool, progress: Progress) -> bool:
    """Say whether that added anything. With nothing to do, it doesn't wait for the lock."""
    check_name(database, word_list, replace)
    if _is_whole(database, word_list) and not any(_loose_ends(database).values()):
        return False
    return while_locked(database, lambda: load_locked(database, word_list, replace, progress))


def with_list(
    database: Database, word_list: WordList, work: Callable[[], Result], progress: Progress
) -> Result:
    """Do `work` under the writers' lock, with the list loaded."""

    def locked() -> Result:
        load_locked(database, word_list, False, progress)
        return work()

    check_name(database, word_list)
    return while_locked(database, locked)


def load_locked(database: Database, word_list: WordList, replace: bool, progress: Progress) -> bool:
    """`load_list`, for a caller that holds the writers' lock."""
    name = word_list.name
    found = check_name(database, word_list, replace)
    had_loose_ends = any(_loose_ends(database).values())
    if had_loose_ends:
        _tie_loose_ends(database, progress)
    if found == word_list.digest:
        if _is_whole(database, word_list):
            return had_loose_ends
        # Words were deleted by hand. The rest of the list and its results stay in use.
        commit_script(database, "outdate_network", list=name)
        _add_words(database, word_list, name, progress)
        return True
    node = _withdrawn_name(name)
    # A list that is being replaced stays in use meanwhile. A node that holds none is used again.
    [begun] = commit_script(database, "withdraw_list", list=name, node=node, fresh=bool(found))
    if begun["used"]:
        _empty_list(database, name, node, progress)
    if replaced := _fill(database, word_list, node, progress):
        _retire(database, name, replaced, progress)
    if not begun["managed"]:
        until_done(database, "earlier_names", adopted=True)
    return True


def unload(database: Database, name: str, *, progress: Progress = silent) -> Removed:
    """Remove a list, its results and the words that nothing else uses."""

    def check() -> None:
        # In this order, a list that another writer is finishing or withdrawing is never missed.
        if not (is_withdrawn() or stored_digest(database, name) or is_withdrawn()):
            raise WordleGraphError(f"no list called {name} is loaded; see `wordle-graph lists`")

    def is_withdrawn() -> bool:
        return name in dict(_loose_ends(database)["withdrawn"])

    def work() -> Removed:
        check()
        left_over = _tie_loose_ends(database, progress)
        if not stored_digest(database, name):
            return left_over[name]
        node = _withdrawn_name(name)
        commit_script(database, "withdraw_list", list=name, node=node, fresh=False)
        return _retire(database, name, node, progress)

    check()
    return while_locked(database, work)


def _withdrawn_name(name: str) -> str:
    return f"{name} (unfinished {uuid4()})"


def _fill(database: Database, word_list: WordList, node: str, progress: Progress) -> str | None:
    """Give a withdrawn node the words, and publish it. Returns the node that it displaced."""
    _add_words(database, word_list, node, progress)
    aside = _withdrawn_name(word_list.name)
    [done] = commit_script(
        database, "publish_list", node=node, digest=word_list.digest, aside=aside
    )
    return aside if done["displaced"] else None


def _retire(database: Database, name: str, node: str, progress: Progress) -> Removed:
    """Remove a withdrawn node of the list `name`, with all that it holds."""
    removed = _empty_list(database, name, node, progress)
    [left] = commit_script(database, "drop_list", node=node)
    if left["stays"] and database.value(STAND_IN, list=name):
        # What a user hung on the node belongs with the name, so it takes over the new words.
        node = _fill(database, stored_list(database, name), node, progress) or node
        _empty_list(database, name, node, progress)
        [left] = commit_script(database, "drop_list", node=node)
    if left["stays"]:
        commit_script(database, "release_list", node=node)
    return removed


def _is_whole(database: Database, word_list: WordList) -> bool:
    """Counting as well means that words deleted by hand come back with the next load."""
    found = database.read(LISTS, list=word_list.name)
    return any(
        row["digest"] == word_list.digest and row["words"] >= len(word_list) for row in found
    )


def _loose_ends(database: Database) -> Row:
    return database.read(LOOSE_ENDS)[0]


def _tie_loose_ends(database: Database, progress: Progress) -> dict[str, Removed]:
    """Bring an older graph up to date, and remove what dead writers left of each list."""
    found = _loose_ends(database)
    if found["uncaptioned"]:
        until_done(database, "earlier_names", adopted=False)
        for caption in (kind.caption for kind in KINDS if kind.caption):
            until_done(database, caption)
    if found["misspelled"]:
        _respell_final_letters(database, found["misspelled"])
    for name in found["unmarked"]:
        word_list = bundled_list(name) if name in BUNDLED else stored_list(database, name)
        in_batches(database, word_list.words, partial(_mark_members, word_list, name), 3)
    return {name: _retire(database, name, node, progress) for name, node in found["withdrawn"]}


# Building both models


def _add_words(database: Database, word_list: WordList, name: str, progress: Progress) -> None:
    """Make the words members of the list node called `name`, reusing what is there."""
    _add_letters(database, word_list.words)
    any_stored = database.value("CYPHER replan=skip MATCH (word:Word) RETURN count(word)")

    def add(transaction: Transaction, words: Sequence[str]) -> None:
        existing = _adopt(transaction, word_list, name, words) if any_stored else set()
        if new := [word for word in words if word not in existing]:
            _create(transaction, word_list, name, new)
            _mark_final_letters(transaction, new)

    each = _relationships_per_word(word_list.length)
    in_batches(database, word_list.words, add, each, progress, f"Loading {word_list.name}")


def _respell_final_letters(database: Database, words: Sequence[str]) -> None:
    """Link the words that an earlier release gave letters such as ς to the ordinary forms."""

    def respell(transaction: Transaction, some: Sequence[str]) -> None:
        _mark_final_letters(transaction, some)
        run_script(transaction, "complete_words", words=some)
        run_script(transaction, "final_letters", words=some, finals=list(FINAL_FORMS))

    for length, same in groupby(sorted(words, key=len), len):
        some = list(same)
        _add_letters(database, some)
        in_batches(database, some, respell, _relationships_per_word(length))
    until_done(database, "drop_next")
    until_done(database, "drop_letters")


def _relationships_per_word(length: int) -> int:
    """HAS and POSn for each letter, STARTS, and IN_LIST."""
    return 2 * length + 2


def _add_letters(database: Database, words: Sequence[str]) -> None:
    columns = list(zip(*map(scored, words), strict=True))
    tiles = [(place, c) for place, letters in enumerate(columns) for c in sorted(set(letters))]
    in_batches(database, tiles, lambda tx, some: run_script(tx, "letters", tiles=some), 4)
    pairs = [
        f"{place} {left} {right}"
        for place, neighbours in enumerate(pairwise(columns))
        for left, right in sorted(set(zip(*neighbours, strict=True)))
    ]
    in_batches(database, pairs, lambda tx, some: run_script(tx, "next", pairs=",".join(some)))


def _mark_final_letters(transaction: Transaction, words: Sequence[str]) -> None:
    if pairs := [[word, scored(word)] for word in words if scored(word) != word]:
        run_script(transaction, "scored_words", words=pairs)


def _create(transaction: Transaction, word_list: WordList, name: str, words: list[str]) -> None:
    tiles: list[tuple[int, str]] = []
    columns = []
    for place, letters in enumerate(zip(*map(scored, words), strict=True)):
        numbers = {letter: str(n) for n, letter in enumerate(sorted(set(letters)), len(tiles))}
        tiles += [(place, letter) for letter in numbers]
        columns.append([numbers[letter] for letter in letters])
    tiers = map(word_list.tiers.__getitem__, words)
    rows = zip(words, tiers, _familiar_flags(word_list, words), *columns, strict=True)
    build = "".join(statements(script)[0] for script in ("words", "model1", "model2"))
    transaction.run(build, list=name, tiles=tiles, rows=",".join(map(" ".join, rows)))


def _adopt(
    transaction: Transaction, word_list: WordList, name: str, words: Sequence[str]
) -> set[str]:
    """Put those words that are in the database already in the list, and return them."""
    script = partial(run_script, transaction)
    _mark_final_letters(transaction, words)
    [found] = script("existing_words", words=" ".join(words))
    if found["incomplete"]:
        script("complete_words", words=found["incomplete"])
    for tier in TIERS:
        if members := [word for word in found["existing"] if word_list.tiers[word] == tier]:
            script("join_list", list=name, tier=tier, words=" ".join(members))
    _mark_members(word_list, name, transaction, found["existing"])
    return set(found["existing"])


def _mark_members(
    word_list: WordList, name: str, transaction: Transaction, words: Sequence[str]
) -> None:
    if words:
        rows = map(" ".join, zip(words, _familiar_flags(word_list, words), strict=True))
        run_script(transaction, "mark_members", list=name, words=",".join(rows))


def _familiar_flags(word_list: WordList, words: Sequence[str]) -> list[str]:
    familiar = familiar_words(word_list)
    return ["1" if word in familiar else "0" for word in words]


# Removing what was written, and nothing that users added. Each step finds its work in the graph,
# and undoes nothing that a later step needs to find its own, so after a kill they can be repeated.


def _empty_list(database: Database, name: str, node: str, progress: Progress) -> Removed:
    """Remove the results of the list `name`, whose node is now called `node`, and its words."""
    remove_results(database, Withdrawn(name, node), progress)
    [members] = database.read(MEMBERS, list=node)

    def drop(transaction: Transaction, some: Sequence[str]) -> int:
        run_script(transaction, "leave_list", list=node, words=" ".join(some))
        return drop_unused_words(transaction, some)

    words = sorted(members["ours"])
    each = _relationships_per_word(max(map(len, words), default=0))
    removed = sum(in_batches(database, words, drop, each, progress, f"Removing {name}"))
    until_done(database, "drop_next")
    until_done(database, "drop_letters")
    return Removed(removed, max(0, members["words"] - removed))
