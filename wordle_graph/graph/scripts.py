"""Running the scripts in loader/, under the schema check and the writers' lock.

Scripts that look up a node for each row say USING INDEX SEEK. Just after a big write the index's
statistics are stale, and the planner would scan the label, or the whole index, for each row.
"""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.database import CypherError, Database, Row, Transaction
from wordle_graph.resources import shipped

SCHEMA = 1
Result = TypeVar("Result")


def statements(name: str) -> list[str]:
    text = (shipped("loader") / f"{name}.cypher").read_text(encoding="utf-8")
    code = re.sub(r"(?m)^//.*\n", "", text)
    return [statement for statement in re.split(r"(?m);$", code) if statement.strip()]


def run_script(transaction: Transaction, name: str, /, **parameters: Any) -> list[Row]:
    """Run each statement of a script, and return the rows of the last."""
    return [transaction.run(statement, **parameters) for statement in statements(name)][-1]


def check_schema(transaction: Transaction) -> None:
    refuse_newer(transaction.value("MATCH (graph:WordleGraph) RETURN max(graph.schema)"))


def refuse_newer(found: object) -> None:
    if isinstance(found, int | float) and found > SCHEMA:
        raise WordleGraphError(
            f"this database has graph schema {found}, which is newer than this version of "
            f"wordle-graph knows ({SCHEMA}); upgrade wordle-graph"
        )


def write_locked(database: Database, work: Callable[[Transaction], Result]) -> Result:
    """Do `work` in one transaction, after any other writer has finished."""
    with database.reading() as transaction:
        check_schema(transaction)
    for statement in statements("schema"):
        _define(database, statement)

    def locked(transaction: Transaction) -> Result:
        run_script(transaction, "lock", schema=SCHEMA)
        check_schema(transaction)
        return work(transaction)

    return database.write(locked)


def _define(database: Database, statement: str) -> None:
    try:
        database.write(lambda transaction: transaction.run(statement))
    except CypherError as error:
        if error.code.endswith("ConstraintCreationFailed"):
            label = re.findall(r":(\w+)\)", statement)[0]
            raise WordleGraphError(
                f"this database holds other {label} nodes that repeat a key, so it can't take the "
                "word graph; no data was changed. Use another database"
            ) from error
        # Another writer got there first, or the user's own index serves just as well.
        if "AlreadyExists" not in error.code:
            raise
