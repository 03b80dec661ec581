"""The connection to Neo4j. The only module that imports the driver, which is slow to load."""

import logging
import math
import queue
import re
import ssl
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import chain
from time import monotonic
from types import MappingProxyType
from typing import Any, Self, TypeVar

import neo4j
from neo4j import exceptions as faults, graph, time

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.address import Address
from wordle_graph.graph.results import Entity, Row, Table
from wordle_graph.machine import is_nearly_full

OUT_OF_MEMORY = (
    "Neo.TransientError.General.MemoryPoolOutOfMemoryError",
    "Neo.TransientError.General.OutOfMemoryError",
    "Neo.TransientError.General.TransactionMemoryLimit",
    "Neo.ClientError.General.TransactionOutOfMemoryError",
)
FAILED_TO_WRITE = re.compile("to log|critical error|[Nn]o space|not enough space|Could not apply")
"""The server's codes for these are general ones, and it keeps the cause for its own log."""
READ_ONLY = "Neo.ClientError.Statement.AccessMode"
CALLS_A_PROCEDURE = "Rehearsal.CallsAProcedure"
URI_FORM = "a URI looks like bolt://127.0.0.1:7687 or neo4j+s://HOST"
UNREADABLE = (
    "the result holds a value that Python can't, such as a date past the year 9999; "
    "return it with toString()"
)


RETRY_SECONDS = 2.5
"""Three tries. With the driver's 30 s, a server that has died would hold a command that long."""
QUERY_SECONDS_TO_CONNECT = 30

ROWS_AT_ONCE = 1000
LONGEST_TIMEOUT = 10**6
REHEARSAL_SECONDS, REHEARSAL_ROWS = 30, 100_000
POLL_SECONDS = 0.2
CHANGES = (
    *("nodes_created", "nodes_deleted", "relationships_created", "relationships_deleted"),
    *("properties_set", "labels_added", "labels_removed", "indexes_added", "indexes_removed"),
    *("constraints_added", "constraints_removed", "system_updates"),
)
NODES = "UNWIND $ids AS id MATCH (node) WHERE elementId(node) = id RETURN node"
TERMINATE = """
SHOW TRANSACTIONS YIELD transactionId AS id, metaData WHERE metaData.wordle_graph = $tag
TERMINATE TRANSACTIONS id YIELD message RETURN message
"""

Result = TypeVar("Result")

logging.getLogger("neo4j").addHandler(logging.NullHandler())


class UnreachableError(WordleGraphError):
    """Nothing answered, or the server went away."""


class CypherError(WordleGraphError):
    """The server refused a statement."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class LoginError(CypherError):
    """The server refused the password."""


class BrokenDatabaseError(CypherError):
    """The server runs, but its database has failed, or did not open."""


class TooLargeError(CypherError):
    """A transaction needed more memory than the server allows, and was undone."""


class Transaction:
    def __init__(self, transaction: neo4j.ManagedTransaction) -> None:
        self._transaction = transaction

    def run(self, cypher: str, /, **parameters: Any) -> list[Row]:
        return [plain(dict(record)) for record in self._transaction.run(cypher, parameters)]

    def value(self, cypher: str, /, **parameters: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        records = list(self._transaction.run(cypher, parameters))
        return records[0][0] if records else None


class Database:
    """Our own statements run in managed transactions, which the driver repeats after a deadlock."""

    def __init__(self, address: Address, timeout: float = 30) -> None:
        self.address = address
        with explained(address):
            self._driver = neo4j.GraphDatabase.driver(
                **_route(address.uri),
                auth=(address.username, address.password),
                connection_timeout=timeout,
                connection_acquisition_timeout=timeout,
                max_transaction_retry_time=RETRY_SECONDS,
                warn_notification_severity="OFF",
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

    def read(self, cypher: str, /, **parameters: Any) -> list[Row]:
        """One statement that returns only JSON types."""
        with self.session() as session:
            return session.execute_read(lambda tx: list(map(dict, tx.run(cypher, parameters))))

    def value(self, cypher: str, /, **parameters: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        with self.session() as session:
            return session.execute_read(lambda tx: Transaction(tx).value(cypher, **parameters))

    def write(self, work: Callable[[Transaction], Result], timeout: float | None = None) -> Result:
        """Do `work` in one transaction. A `timeout` of 0 lifts the server's own."""

        @neo4j.unit_of_work(timeout=timeout)
        def unit(transaction: neo4j.ManagedTransaction) -> Result:
            with memory_faults_final(self.address):
                return work(Transaction(transaction))

        with self.session() as session:
            return session.execute_write(unit)

    def rehearse(self, statements: Sequence[str], write: bool = False) -> list[Table]:
        """Run them in one transaction, and undo it.

        A procedure that may write may also commit a transaction of its own, which nothing undoes.
        The server refuses those unless `write` is set, and then we refuse every procedure.
        """
        tables = []
        with self.session(notifications=True, write=write) as session:
            transaction = session.begin_transaction(timeout=REHEARSAL_SECONDS)
            for statement in statements:
                if write and _calls_a_procedure(transaction, statement):
                    raise CypherError("this exercise can't call a procedure", CALLS_A_PROCEDURE)
                result = transaction.run(statement)
                columns, records = list(result.keys()), result.fetch(REHEARSAL_ROWS)
                ending = _ending(result.consume())
                tables.append(
                    replace(ending, columns=columns, rows=_rows(transaction, columns, records))
                )
            transaction.rollback()
        return tables

    @contextmanager
    def session(self, notifications: bool = False, write: bool = False) -> Iterator[neo4j.Session]:
        """Without `write` the server refuses writes in it, except by way of `execute_write`."""
        with (
            explained(self.address),
            self._driver.session(
                database=self.address.database,
                default_access_mode=neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS,
                bookmark_manager=self._driver.execute_query_bookmark_manager,
                connection_acquisition_timeout=QUERY_SECONDS_TO_CONNECT,
                notifications_min_severity="WARNING" if notifications else "OFF",
            ) as session,
        ):
            yield session


def _calls_a_procedure(transaction: neo4j.Transaction, statement: str) -> bool:
    def calls(step: Row) -> bool:
        return "ProcedureCall" in step["operatorType"] or any(map(calls, step.get("children", ())))

    plan = transaction.run(f"EXPLAIN {statement.removeprefix('PROFILE')}").consume().plan
    return bool(plan and calls(plan))


def _route(uri: str) -> dict[str, Any]:
    """The driver takes a context of ours only beside a scheme that doesn't ask for encryption."""
    scheme, secure, rest = uri.partition("+s://")
    if not secure:
        return {"uri": uri}
    from wordle_graph.fetching import system_trust

    return {"uri": f"{scheme}://{rest}", "ssl_context": system_trust()}


# Users' queries


class Stream:
    """Iterate over it once, inside `with`. Leaving early ends the query on the server too.

    A thread waits for the server, so that a time-out or Ctrl-C never has to. The transaction is
    not a managed one: that would be committed, and its retries would repeat rows.
    """

    def __init__(
        self,
        database: Database,
        cypher: str,
        parameters: Mapping[str, object],
        timeout: float | None = None,
        write: bool = False,
    ) -> None:
        if timeout is not None and not 0 < timeout <= LONGEST_TIMEOUT:
            raise WordleGraphError(f"a time-out is above 0 and at most {LONGEST_TIMEOUT:,} seconds")
        self.columns: list[str] = []
        self.count = 0
        """The rows so far."""
        self.ending = Table([], [])
        """The plan, warnings and changes, once the rows have ended."""
        self._database, self._timeout, self._tag = database, timeout, uuid.uuid4().hex
        self._committed = False
        self._chunks: queue.Queue[list[Row] | BaseException | None] = queue.Queue(2)
        self._ended, self._unwanted = threading.Event(), threading.Event()
        arguments = (cypher, dict(parameters), write)
        self._reader = threading.Thread(target=self._read, args=arguments, daemon=True)

    def __enter__(self) -> Self:
        self._deadline = monotonic() + (self._timeout or float("inf"))
        self._reader.start()
        try:
            # Most faults come with the first rows, and so before a caller has printed anything.
            self.first_rows = self._next_chunk()
        except BaseException as error:
            self.__exit__()
            if self._committed and isinstance(error, Exception):
                changes = self.ending.changes_text or "nothing changed"
                raise WordleGraphError(
                    f"the query was committed ({changes}), but its rows can't be shown: {error}"
                ) from error
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._unwanted.set()
        if not self._ended.is_set():
            with suppress(WordleGraphError):  # Closing the connection ends it too, if later.
                self._database.read(TERMINATE, tag=self._tag)
        self._reader.join(1)

    def __iter__(self) -> Iterator[Row]:
        chunk = self.first_rows
        while chunk is not None:
            self.count += len(chunk)
            yield from chunk
            chunk = self._next_chunk()

    @property
    def plan(self) -> str | None:
        return self.ending.plan

    def table(self) -> Table:
        rows = list(self)
        return replace(self.ending, columns=self.columns, rows=rows)

    def _next_chunk(self) -> list[Row] | None:
        while self._ended.is_set() or monotonic() < self._deadline:
            with suppress(queue.Empty):
                chunk = self._chunks.get(timeout=POLL_SECONDS)
                if not isinstance(chunk, BaseException):
                    return chunk
                if not (isinstance(chunk, CypherError) and monotonic() >= self._deadline):
                    raise chunk
                break
        raise WordleGraphError(f"the query was stopped: it timed out after {self._timeout:g} s")

    def _read(self, cypher: str, parameters: dict[str, Any], write: bool) -> None:
        ending: BaseException | None = None
        try:
            with self._database.session(notifications=True, write=write) as session:
                for chunk in (self._written if write else self._fetched)(
                    session, cypher, parameters
                ):
                    if not self._hand_over(chunk):
                        return
        except BaseException as error:
            ending = error
        finally:
            self._ended.set()
        self._hand_over(ending)

    def _fetched(self, session: neo4j.Session, cypher: str, values: Row) -> Iterator[list[Row]]:
        transaction = session.begin_transaction({"wordle_graph": self._tag}, self._timeout)
        result = transaction.run(cypher, values)
        self.columns = list(result.keys())
        while records := result.fetch(ROWS_AT_ONCE):
            yield _rows(transaction, self.columns, records)
        self.ending = _ending(result.consume())

    def _written(self, session: neo4j.Session, cypher: str, values: Row) -> Iterator[list[Row]]:
        """The rows come after the commit, so that a reader who leaves early undoes nothing."""
        result = session.run(
            neo4j.Query(cypher, {"wordle_graph": self._tag}, self._timeout), values
        )
        self.columns, records = list(result.keys()), list(result)
        self.ending, self._committed = _ending(result.consume()), True
        if records:
            yield _rows(session, self.columns, records)

    def _hand_over(self, chunk: list[Row] | BaseException | None) -> bool:
        while not self._unwanted.is_set():
            with suppress(queue.Full):
                self._chunks.put(chunk, timeout=POLL_SECONDS)
                return True
        return False


def _ending(summary: neo4j.ResultSummary) -> Table:
    """All of a result but its columns and rows."""
    warnings = []
    for status in summary.gql_status_objects:
        if status.is_notification:
            place = status.position
            where = f" (line {place.line}, column {place.column})" if place else ""
            warnings.append(status.status_description.removeprefix("warn: ") + where)
    steps = summary.profile or summary.plan
    plan = steps["args"]["string-representation"].strip() if steps else None
    changes = {kind: count for kind in CHANGES if (count := getattr(summary.counters, kind))}
    return Table([], [], plan, _profile(summary.profile), changes, warnings)


def _profile(step: Row | None, depth: int = 0) -> list[Row] | None:
    """A step of a plan, then those that feed it."""
    if not step:
        return None
    own = {
        "operator": step["operatorType"].partition("@")[0],
        "depth": depth,
        "details": step["args"].get("Details", ""),
        "rows": step.get("rows", 0),  # A step that never ran has neither figure.
        "db_hits": step.get("dbHits", 0),
    }
    sources = (_profile(source, depth + 1) or [] for source in step.get("children", ()))
    return [own, *chain.from_iterable(sources)]


def _rows(
    source: neo4j.Transaction | neo4j.Session,
    columns: Sequence[str],
    records: Sequence[neo4j.Record],
) -> list[Row]:
    values = [list(record) for record in records]
    found = list(entities(values))
    # The server sends only the ids of a relationship's ends.
    bare = {
        node.element_id
        for entity in found
        if isinstance(entity, neo4j.graph.Relationship)
        for node in entity.nodes
        if node is not None and not node.labels
    }
    fetched = source.run(NODES, ids=list(bare)).value() if bare else []
    ends = {node.element_id: node for node in fetched}
    rows = [dict(zip(columns, plain(row, ends), strict=True)) for row in values]
    if found:  # The driver keeps every entity of a result, and has no public way to let them go.
        found[0].graph._nodes.clear()
        found[0].graph._relationships.clear()
    return rows


# The driver's values as JSON types


def plain(value: Any, ends: Mapping[str, graph.Node] = MappingProxyType({})) -> Any:
    """`ends` holds the relationships' nodes that the result itself lacks, by element id."""
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)  # JSON has no such numbers.
    match value:
        case None | bool() | int() | float() | str():
            return value
        case graph.Node():
            node = ends.get(value.element_id, value)
            labels = sorted(
                node.labels, key=lambda label: (label == "Answer", label)
            )  # Word leads.
            return Entity(node.element_id, labels=labels, properties=plain(dict(node)))
        case graph.Relationship():
            start, end = plain(list(value.nodes), ends)
            properties = plain(dict(value))
            return Entity(
                value.element_id, type=value.type, properties=properties, start=start, end=end
            )
        case graph.Path():
            nodes, relationships = plain([list(value.nodes), list(value.relationships)])
            return Entity(nodes=nodes, relationships=relationships)
        case dict():
            return {key: plain(item, ends) for key, item in value.items()}
        case list() | bytes() | bytearray():
            return [plain(item, ends) for item in value]
        case time.DateTime() if zone := getattr(value.tzinfo, "zone", None):
            return f"{value}[{zone}]" if zone != "UTC" else str(value)
    if type(value).__name__ == "BrokenHydrationObject":  # In a list or map, nothing raises for it.
        raise WordleGraphError(UNREADABLE)
    return str(value)


def entities(value: Any) -> Iterator[graph.Entity]:
    """The nodes and relationships in a value."""
    match value:
        case graph.Node() | graph.Relationship():
            yield value
        case graph.Path():
            yield from value.nodes
        case dict():
            yield from entities(list(value.values()))
        case list():
            for item in value:
                if not isinstance(item, str | int):
                    yield from entities(item)


# The driver's faults as one line that says what to do


@contextmanager
def explained(address: Address) -> Iterator[None]:
    try:
        yield
    except faults.Neo4jError as error:
        raise _refusal(error, address) from error
    except faults.DriverError as error:
        raise _driver_fault(error, address) from error


@contextmanager
def memory_faults_final(address: Address) -> Iterator[None]:
    """The driver takes them for passing faults, and would repeat the same work."""
    try:
        yield
    except faults.Neo4jError as error:
        if error.code in OUT_OF_MEMORY:
            raise _refusal(error, address) from error
        raise


def _refusal(error: faults.Neo4jError, address: Address) -> CypherError:
    """By type where the driver has one, else by the server's status code."""
    server, user, code = f"Neo4j at {address.uri}", address.username, error.code
    said = (error.message or str(error)).strip().splitlines()[0]
    match error:
        case faults.AuthError():
            advice = "set NEO4J_PASSWORD (and `username=`) to its login"
            if address.uri.rstrip("/").endswith(":7687") or address.uri.count(":") == 1:
                advice += ", or run `wordle-graph db start` for a server of this project's own"
            return LoginError(f"{server} refused the password for {user}: {advice}", code)
        case faults.Neo4jError(code="Neo.ClientError.Security.CredentialsExpired"):
            message = (
                f"the password of {user} on {server} has expired: change it in Neo4j Browser, "
                "then set NEO4J_PASSWORD"
            )
        case faults.Neo4jError(code="Neo.ClientError.Security.AuthenticationRateLimit"):
            message = f"{server} saw too many wrong passwords: wait 5 s, and check NEO4J_PASSWORD"
        case faults.Neo4jError(code="Neo.ClientError.Database.DatabaseNotFound"):
            message = f"{server} has no database {address.database!r}: check `database=`"
        case _ if code == READ_ONLY or "overridden by READ" in said:  # The second is a procedure's.
            message = "this query would change the graph, and is read-only without `write=True`"
            code = READ_ONLY
        case faults.Forbidden():
            message = f"{server} does not let {user} do this: {said}"
        case faults.DatabaseUnavailable():
            remedy = "`wordle-graph db start` mends it" if address.home else "its log says why"
            return BrokenDatabaseError(
                f"{server} runs, but its database is not open; {remedy}", code
            )
        case faults.DatabaseError() if FAILED_TO_WRITE.search(said):
            return BrokenDatabaseError(_after_a_failed_write(address), code)
        case _ if code in OUT_OF_MEMORY:
            return TooLargeError(
                f"{server} ran out of memory and undid the transaction: give it a larger heap "
                "(WORDLE_GRAPH_HEAP=4g for the local and compose servers)",
                code,
            )
        case _:
            message = f"Neo4j says: {said}"
    return CypherError(message, code)


def _after_a_failed_write(address: Address) -> str:
    if not address.home:
        return (
            f"Neo4j at {address.uri} has stopped after a write that failed, most likely on a full "
            "disk; free some space there, and restart it"
        )
    cause = "is full" if is_nearly_full(address.home) else "was most likely full"
    return (
        f"the local server could not write: the disk that holds {address.home} {cause}. Free some "
        "space, and run `wordle-graph db start`, which keeps all that was committed"
    )


def _driver_fault(error: faults.DriverError, address: Address) -> WordleGraphError:
    uri = address.uri
    match error:
        case faults.ConfigurationError():
            return WordleGraphError(f"can't use {uri!r} ({error}); {URI_FORM}")
        case faults.BrokenRecordError():
            return WordleGraphError(UNREADABLE)
        case faults.ServiceUnavailable() | faults.SessionExpired() | faults.ConnectionPoolError():
            return _connection_fault(error, uri)
    return WordleGraphError(f"the Neo4j driver says: {error}")


def _connection_fault(error: faults.DriverError, uri: str) -> WordleGraphError:
    for cause in _causes(error):
        if isinstance(cause, ssl.SSLCertVerificationError):
            return WordleGraphError(
                f"the certificate of {uri} is not trusted ({cause.verify_message}); add its signer "
                f"to the system's or, for a self-signed one, use {uri.replace('+s:', '+ssc:', 1)}"
            )
        if isinstance(cause, ssl.SSLError):
            return WordleGraphError(
                f"{uri} answers, but not with TLS; check the port, or leave out the +s or +ssc"
            )
        if "looks like HTTP" in str(cause):  # The driver has no type for this.
            return WordleGraphError(
                f"{uri} is an HTTP port, such as Neo4j Browser's; give the Bolt port, usually 7687"
            )
    return UnreachableError(
        f"no answer from Neo4j at {uri}: start it (`docker compose up` or "
        "`wordle-graph db start`), or check `uri=` and NEO4J_URI"
    )


def _causes(error: BaseException) -> Iterator[BaseException]:
    yield error
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in filter(None, [*members, error.__cause__]):
        yield from _causes(cause)
