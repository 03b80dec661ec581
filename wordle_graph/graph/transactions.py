"""How writes are made: the scripts in loader/, the writers' lock, and batches that fit a server.

Scripts that look up a node for each row say USING INDEX SEEK. Just after a big write the index's
statistics are stale, and the planner would scan the label, or the whole index, for each row.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.catalog import SCHEMA, check_schema, refuse_newer
from wordle_graph.graph.database import CypherError, Database, TooLargeError, Transaction
from wordle_graph.graph.results import Row
from wordle_graph.machine import shipped
from wordle_graph.progress import Progress, silent

ALREADY_THERE = (
    "Neo.ClientError.Schema.ConstraintAlreadyExists",
    "Neo.ClientError.Schema.ConstraintWithNameAlreadyExists",
    "Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists",
    "Neo.ClientError.Schema.IndexAlreadyExists",
    "Neo.ClientError.Schema.IndexWithNameAlreadyExists",
)
BATCH_RELATIONSHIPS = 60_000
"""Deleting this many takes about 115 MiB of a transaction, and creating them about 70."""

Item = TypeVar("Item")
Result = TypeVar("Result")


@cache
def statements(name: str) -> list[str]:
    text = (shipped("loader") / f"{name}.cypher").read_text(encoding="utf-8")
    code = re.sub(r"(?m)^//.*\n", "", text)
    return [statement for statement in re.split(r"(?m);$", code) if statement.strip()]


def run_script(transaction: Transaction, name: str, /, **parameters: Any) -> list[Row]:
    """Run each statement of a script, and return the rows of the last."""
    return [transaction.run(statement, **parameters) for statement in statements(name)][-1]


def commit_script(database: Database, name: str, /, **parameters: Any) -> list[Row]:
    return database.write(lambda transaction: run_script(transaction, name, **parameters))


def while_locked(database: Database, work: Callable[[], Result]) -> Result:
    """Do `work`, in as many transactions as it likes, after any other writer has finished.

    One more transaction stays open meanwhile and holds the lock, so a writer that dies lets go.
    """
    check_schema(database)
    for statement in statements("schema"):
        _define(database, statement)

    def locked(transaction: Transaction) -> Result:
        [graph] = run_script(transaction, "lock", schema=SCHEMA)
        refuse_newer(graph["schema"])
        return work()

    return database.write(locked, timeout=0)


def _define(database: Database, statement: str) -> None:
    try:
        database.write(lambda transaction: transaction.run(statement))
    except CypherError as error:
        if error.code == "Neo.DatabaseError.Schema.ConstraintCreationFailed":
            label = re.findall(r":(\w+)\)", statement)[0]
            raise WordleGraphError(
                f"this database holds other {label} nodes that repeat a key, so it can't take the "
                "word graph; no data was changed. Use another database"
            ) from error
        # Another writer got there first, or the user's own index serves just as well.
        if error.code not in ALREADY_THERE:
            raise


def in_batches(
    database: Database,
    items: Sequence[Item],
    work: Callable[[Transaction, Sequence[Item]], Result],
    relationships_each: int = 1,
    progress: Progress = silent,
    activity: str = "",
) -> list[Result]:
    """Commit `work` for one slice of the items after another."""

    def next_slice(transaction: Transaction, size: int) -> Result:
        return work(transaction, items[done : done + size])

    size, done, results = max(1, BATCH_RELATIONSHIPS // relationships_each), 0, []
    while done < len(items):
        progress(activity, done, len(items))
        result, size = _as_large_as_fits(database, next_slice, min(size, len(items)))
        results.append(result)
        done += size
    if items:
        progress(activity, len(items), len(items))
    return results


def until_done(database: Database, script: str, /, **parameters: Any) -> None:
    """Repeat a script that handles `$batch` things at most, and returns how many as `done`."""

    def once(transaction: Transaction, size: int) -> int:
        return int(run_script(transaction, script, batch=size, **parameters)[0]["done"])

    done = size = BATCH_RELATIONSHIPS // 2
    while done == size:
        done, size = _as_large_as_fits(database, once, size)


def _as_large_as_fits(
    database: Database, work: Callable[[Transaction, int], Result], size: int
) -> tuple[Result, int]:
    """Servers may hide their limit, or share it with others, so it is found by trying."""

    def attempt(transaction: Transaction) -> Result:
        return work(transaction, size)

    while True:
        try:
            return database.write(attempt), size
        except TooLargeError:
            if size == 1:
                raise
            size //= 2
