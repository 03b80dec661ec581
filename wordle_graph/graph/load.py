"""Putting word lists into the graph and taking them out, each in one transaction."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.capacity import check_capacity, relationships_per_word
from wordle_graph.graph.database import Database, Row, Transaction
from wordle_graph.graph.results import drop_results
from wordle_graph.graph.scripts import (
    check_schema,
    refuse_newer,
    run_script,
    statements,
    write_locked,
)
from wordle_graph.lists import BUNDLED, TIERS, WordList, bundled_list

# These have one sensible plan, and making it again after each big write takes longer than they do.
LISTS = """
CYPHER replan=skip
MATCH (list:WordList) WHERE list.digest IS NOT NULL AND ($list IS NULL OR list.name = $list)
OPTIONAL MATCH (list)<-[member:IN_LIST]-()
RETURN list.name AS name, list.digest AS digest, count(member.tier) AS words,
       count(CASE member.tier WHEN 'answer' THEN 1 END) AS answers
ORDER BY name
"""
DIGEST = "CYPHER replan=skip MATCH (list:WordList {name: $list}) RETURN list.digest"
VERSIONS = """
COLLECT { MATCH (graph:WordleGraph) RETURN max(graph.schema) }[0] AS schema,
COLLECT { MATCH (list:WordList {name: $list}) RETURN list.digest }[0] AS digest
"""
MEMBERS = """
CYPHER replan=skip
MATCH (word:Word)-[:IN_LIST {managed: true}]->(:WordList {name: $list}) RETURN collect(word.name)
"""


def loaded_lists(database: Database) -> list[Row]:
    """The `name`, `digest`, and number of `words` and `answers` of each list in the database."""
    with database.reading() as transaction:
        check_schema(transaction)
        return transaction.run(LISTS, list=None)


def require_list(transaction: Transaction, name: str) -> None:
    check_versions(transaction.run("RETURN" + VERSIONS, list=name)[0], name)


def check_versions(versions: Row, name: str, digest: str | None = None) -> None:
    """Fail unless the VERSIONS columns show the list loaded, with this digest if one is given."""
    refuse_newer(versions["schema"])
    found = versions["digest"]
    if found is None:
        options = f"--list {name}" if name in BUNDLED else "--words FILE"
        raise WordleGraphError(f"the list {name} is not loaded; run `wordle-graph load {options}`")
    if digest not in (None, found):
        raise _name_taken(name)


def load(database: Database, word_list: WordList, replace: bool = False) -> bool:
    """Build both models for a list, and say whether anything changed."""
    with database.reading() as transaction:
        check_schema(transaction)
        if _is_loaded(transaction, word_list):
            return False
    check_load_capacity(database, word_list)
    return write_locked(database, lambda transaction: load_within(transaction, word_list, replace))


def check_load_capacity(database: Database, word_list: WordList) -> None:
    """Refuse a list whose words, and any that they replace, can't fit one transaction."""
    with database.reading() as transaction:
        if transaction.value(DIGEST, list=word_list.name) == word_list.digest:
            return
        old = set(transaction.value(MEMBERS, list=word_list.name))
    changed = sum(relationships_per_word(len(word)) for word in old ^ word_list.tiers.keys())
    whole = len(word_list) * relationships_per_word(word_list.length)
    check_capacity(database, max(changed, whole), f"{len(word_list):,} words")


def load_within(transaction: Transaction, word_list: WordList, replace: bool = False) -> bool:
    """`load`, as part of a transaction that holds the writers' lock."""
    name = word_list.name
    if name in BUNDLED and word_list.digest != bundled_list(name).digest:
        raise WordleGraphError(f"the name {name} is kept for the bundled list; give another --name")
    if _is_loaded(transaction, word_list):
        return False
    if transaction.value(DIGEST, list=name) not in (None, word_list.digest):
        if not replace:
            raise _name_taken(name)
        _remove_words(transaction, name, keep=word_list.tiers)
    run_script(transaction, "list", list=name, digest=word_list.digest)
    _add_words(transaction, word_list)
    return True


def unload(database: Database, name: str) -> int:
    """Remove a list, its results and the words that nothing else uses; return how many words."""

    def check(transaction: Transaction) -> None:
        check_schema(transaction)
        if transaction.value(DIGEST, list=name) is None:
            raise WordleGraphError(f"no list called {name} is loaded; see `wordle-graph lists`")

    def work(transaction: Transaction) -> int:
        check(transaction)
        removed = _remove_words(transaction, name, keep=())
        run_script(transaction, "drop_list", list=name)
        return removed

    with database.reading() as transaction:
        check(transaction)
    return write_locked(database, work)


def _name_taken(name: str) -> WordleGraphError:
    return WordleGraphError(
        f"the list {name} in the database holds other words; "
        "use `wordle-graph load --replace`, or another --name"
    )


def _is_loaded(transaction: Transaction, word_list: WordList) -> bool:
    """Counting as well means that words deleted by hand come back with the next load."""
    found = transaction.run(LISTS, list=word_list.name)
    return any(
        row["digest"] == word_list.digest and row["words"] >= len(word_list) for row in found
    )


def _add_words(transaction: Transaction, word_list: WordList) -> None:
    tiles: list[tuple[int, str]] = []
    columns = []
    for position, letters in enumerate(zip(*word_list.words, strict=True)):
        numbers = {letter: str(n) for n, letter in enumerate(sorted(set(letters)), len(tiles))}
        tiles += [(position, letter) for letter in numbers]
        columns.append([numbers[letter] for letter in letters])
    neighbours = {
        pair for left, right in pairwise(columns) for pair in zip(left, right, strict=True)
    }
    pairs = sorted((int(left), int(right)) for left, right in neighbours)
    run_script(transaction, "letters", tiles=tiles, neighbours=pairs)

    existing = _adopt_existing_words(transaction, word_list)
    tiers = map(word_list.tiers.__getitem__, word_list.words)
    rows = zip(word_list.words, tiers, *columns, strict=True)
    if new := ",".join(" ".join(row) for row in rows if row[0] not in existing):
        build = "".join(statements(name)[0] for name in ("words", "model1", "model2"))
        transaction.run(build, list=word_list.name, tiles=tiles, rows=new)


def _adopt_existing_words(transaction: Transaction, word_list: WordList) -> set[str]:
    if not transaction.value("MATCH (word:Word) RETURN count(word)"):
        return set()
    [found] = run_script(transaction, "existing_words", words=" ".join(word_list.words))
    existing = set(found["existing"])
    if found["incomplete"]:
        run_script(transaction, "complete_words", words=found["incomplete"])
    for tier in TIERS:
        if words := " ".join(word for word in word_list.in_tier(tier) if word in existing):
            run_script(transaction, "join_list", list=word_list.name, tier=tier, words=words)
    return existing


def _remove_words(transaction: Transaction, name: str, keep: Collection[str]) -> int:
    drop_results(transaction, name)
    members: Iterable[str] = transaction.value(MEMBERS, list=name)
    words = " ".join(word for word in members if word not in keep)
    run_script(transaction, "leave_list", list=name, words=words)
    [dropped] = run_script(transaction, "drop_words", words=words)
    run_script(transaction, "drop_letters")
    return int(dropped["removed"])
