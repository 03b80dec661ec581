"""The connection to Neo4j. The only module that imports the driver, which is slow to load."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Self, TypeVar

import neo4j
from neo4j import exceptions as faults, graph as entities

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.address import Address

DEADLOCK_RETRIES = 8
QUERY_SECONDS_TO_CONNECT = 30

Row = dict[str, Any]
Result = TypeVar("Result")

logging.getLogger("neo4j").addHandler(logging.NullHandler())


class UnreachableError(WordleGraphError):
    """Nothing answered, or the server went away."""


class CypherError(WordleGraphError):
    """The server refused a statement."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class Table(NamedTuple):
    columns: list[str]
    rows: list[Row]


class Transaction:
    def __init__(self, transaction: neo4j.Transaction) -> None:
        self._transaction = transaction

    def run(self, cypher: str, /, **parameters: Any) -> list[Row]:
        return self.table(cypher, parameters).rows

    def value(self, cypher: str, /, **parameters: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        records = list(self._transaction.run(cypher, parameters))
        return records[0][0] if records else None

    def table(self, cypher: str, parameters: dict[str, Any]) -> Table:
        result = self._transaction.run(cypher, parameters)
        columns = list(result.keys())
        return Table(columns, [dict(zip(columns, map(_plain, row), strict=True)) for row in result])


class Database:
    """Transactions are explicit because the driver's own retries block for half a minute."""

    def __init__(self, address: Address, timeout: float = 30) -> None:
        self.address = address
        with self._faults_explained():
            self._driver = neo4j.GraphDatabase.driver(
                address.uri,
                auth=(address.username, address.password),
                connection_timeout=timeout,
                connection_acquisition_timeout=timeout,
                warn_notification_severity="OFF",
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
            try:
                self._driver.verify_connectivity()
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._driver.close()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """A transaction in which the server refuses writes, and which is never committed."""
        with self._transaction(neo4j.READ_ACCESS) as transaction:
            yield Transaction(transaction)

    def read(self, cypher: str, /, **parameters: Any) -> list[Row]:
        """One of our own statements, in one round trip where a transaction takes three."""
        with self._session(neo4j.READ_ACCESS) as session:
            return [dict(record) for record in session.run(cypher, parameters)]

    def write(self, work: Callable[[Transaction], Result]) -> Result:
        """Do `work` in one transaction, again if the server chose it as a deadlock's loser."""
        attempt = 0
        while True:
            try:
                with self._transaction(neo4j.WRITE_ACCESS) as transaction:
                    result = work(Transaction(transaction))
                    transaction.commit()
                    return result
            except CypherError as error:
                attempt += 1
                if not error.code.endswith("DeadlockDetected") or attempt > DEADLOCK_RETRIES:
                    raise
                time.sleep(0.1 * attempt)

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[neo4j.Transaction]:
        with self._session(mode) as session:
            yield session.begin_transaction()

    @contextmanager
    def _session(self, mode: str) -> Iterator[neo4j.Session]:
        with (
            self._faults_explained(),
            self._driver.session(
                database=self.address.database,
                default_access_mode=mode,
                bookmark_manager=self._driver.execute_query_bookmark_manager,
                connection_acquisition_timeout=QUERY_SECONDS_TO_CONNECT,
            ) as session,
        ):
            yield session

    @contextmanager
    def _faults_explained(self) -> Iterator[None]:
        try:
            yield
        except faults.Neo4jError as error:
            raise CypherError(self._advice(error), error.code or "") from error
        except faults.ConfigurationError as error:
            raise WordleGraphError(
                f"can't use {self.address.uri!r} ({error}); "
                "a URI looks like bolt://127.0.0.1:7687 or neo4j+s://HOST"
            ) from error
        except faults.DriverError as error:
            raise UnreachableError(
                f"no answer from Neo4j at {self.address.uri}: start it (`docker compose up` or "
                "`wordle-graph db start`), or check --uri and NEO4J_URI"
            ) from error

    def _advice(self, error: faults.Neo4jError) -> str:
        server = f"Neo4j at {self.address.uri}"
        message = (error.message or str(error)).strip().splitlines()[0]
        match (error.code or "").rpartition(".")[2]:
            case "Unauthorized":
                return (
                    f"{server} refused the password for {self.address.username}: "
                    "set NEO4J_PASSWORD (and --username) to its login"
                )
            case "AuthenticationRateLimit":
                return f"{server} saw too many wrong passwords: wait 5 s, and check NEO4J_PASSWORD"
            case "DatabaseNotFound":
                return f"{server} has no database {self.address.database!r}: check --database"
            case "AccessMode":
                return "queries are read-only here; use Neo4j Browser to write"
            case "MemoryPoolOutOfMemoryError" | "OutOfMemoryError":
                return f"{server} ran out of memory and changed nothing: give it a larger heap"
        return f"Neo4j says: {message}"


def _plain(value: Any) -> Any:
    """A value from the driver as JSON types."""
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)  # JSON has no such numbers.
    match value:
        case None | bool() | int() | float() | str():
            return value
        case entities.Node():
            return {"labels": sorted(value.labels), "properties": _plain(dict(value))}
        case entities.Relationship():
            return {"type": value.type, "properties": _plain(dict(value))}
        case entities.Path():
            return _plain({"nodes": list(value.nodes), "relationships": list(value.relationships)})
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case list() | bytes() | bytearray():
            return [_plain(item) for item in value]
    return str(value)
