"""Running the scripts in loader/, under the schema check and the writers' lock.

Scripts that look up a node for each row say USING INDEX SEEK. Just after a big write the index's
statistics are stale, and the planner would scan the label, or the whole index, for each row.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.catalog import SCHEMA, SCHEMA_FOUND, refuse_newer
from wordle_graph.graph.database import CypherError, Database, Row, Transaction
from wordle_graph.machine import shipped

ALREADY_THERE = (
    "Neo.ClientError.Schema.ConstraintAlreadyExists",
    "Neo.ClientError.Schema.ConstraintWithNameAlreadyExists",
    "Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists",
    "Neo.ClientError.Schema.IndexAlreadyExists",
    "Neo.ClientError.Schema.IndexWithNameAlreadyExists",
)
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
    refuse_newer(database.value(SCHEMA_FOUND))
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
