"""The Cypher course of course.toml: checking answers, and the guide for Neo4j Browser."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.catalog import require_list
from wordle_graph.graph.cypher_text import fill_in, is_blank, parameter_names, statements_in
from wordle_graph.graph.needs import require
from wordle_graph.graph.queries import Query
from wordle_graph.graph.results import Table, readable
from wordle_graph.machine import state_folder

if TYPE_CHECKING:
    from wordle_graph.graph.database import CypherError, Database

LIST = "nyt"
ROWS_NAMED = 5
DECIMALS = 3
PROJECTIONS = "CALL gds.graph.list() YIELD graphName RETURN collect(graphName)"
DROP = "UNWIND $names AS name CALL gds.graph.drop(name, false) YIELD graphName RETURN count(*)"
OWN_PROFILE = re.compile(r"(?i)\A(\s|//.*\n)*(PROFILE|EXPLAIN)\b")


@dataclass(frozen=True)
class Lesson:
    """course.toml explains the fields."""

    number: int
    id: str
    title: str
    text: str
    exercise: str
    solution: str
    ordered: bool = False
    thrifty: bool = False
    reset: str = ""
    probe: str = ""
    sample: bool = False
    zeroes_optional: bool = False
    parameters: Sequence[Mapping[str, object]] = ({},)
    needs: Sequence[str] = ()
    also_right: Sequence[str] = ()
    mistakes: Sequence[Mapping[str, str]] = ()

    @property
    def passed(self) -> bool:
        return _mark(self).exists()

    @property
    def blocks(self) -> list[tuple[bool, str]]:
        """The paragraphs and queries of its text, each after whether it is a query."""
        found = re.findall(r"```cypher\n([^`]*)\n```|(.+)", self.text)
        return [(bool(query), query or paragraph) for query, paragraph in found]


@dataclass(frozen=True)
class LessonCheck:
    lesson: int
    passed: bool
    db_hits: int | None
    """None if the query did not run."""
    reference_db_hits: int
    remark: str


@cache
def lessons() -> tuple[Lesson, ...]:
    """The course, in order. Each has a `number` from 1, and says whether it is `passed`."""
    course = tomllib.loads(Path(__file__).with_name("course.toml").read_text(encoding="utf-8"))
    return tuple(Lesson(number, **fields) for number, fields in enumerate(course["lesson"], 1))


def lesson_numbered(number: int) -> Lesson:
    if not 1 <= number <= len(lessons()):
        raise WordleGraphError(f"the lessons go from 1 to {len(lessons())}")
    return lessons()[number - 1]


def check_lesson(database: "Database", number: int, cypher: str) -> LessonCheck:
    """Compare the result of `cypher` with the reference's, and remember a pass.

    The graph stays as it was. Columns may have any names, and come in any order.
    """
    from wordle_graph.graph.database import CypherError

    lesson, answer = lesson_numbered(number), Query.parse(cypher)
    if is_blank(answer.cypher):
        raise WordleGraphError("the query is empty")
    require_list(database, LIST)
    require(database, list(lesson.needs), {"list": LIST})
    expected, reference_hits = _outcome(database, lesson, lesson.solution)
    if fault := _fault_of_form(answer, lesson):
        return LessonCheck(number, False, None, reference_hits, fault)
    try:
        found, hits = _outcome(database, lesson, cypher)
    except CypherError as error:
        return LessonCheck(number, False, None, reference_hits, _why_it_failed(error))
    if fault := _difference(found, expected, lesson):
        fault = f"{_known_mistake(database, lesson, found)} {fault}".lstrip()
        if found.warnings:
            fault += f" Neo4j warns: {_as_typed(found.warnings[0])}"
    elif lesson.thrifty and hits > 2 * reference_hits:
        fault = f"The rows are right. Now find them in {2 * reference_hits:,} hits or fewer."
    else:
        _mark(lesson).parent.mkdir(parents=True, exist_ok=True)
        _mark(lesson).touch()
    return LessonCheck(number, not fault, hits, reference_hits, fault or "That is right.")


def _fault_of_form(answer: Query, lesson: Lesson) -> str:
    if (count := len(statements_in(answer.cypher))) > 1:
        return (
            f"That is {count} statements, since a semicolon ends one. Give just one: "
            "`WITH` passes values from one step to the next."
        )
    known = {*answer.defaults, *lesson.parameters[0]}
    unknown = [name for name in parameter_names(answer.cypher) if name not in known]
    return f"This exercise has no parameter ${unknown[0]}." if unknown else ""


def _why_it_failed(error: "CypherError") -> str:
    from wordle_graph.graph import database

    if "TransactionTimedOut" in error.code or isinstance(error, database.TooLargeError):
        limit = "memory" if isinstance(error, database.TooLargeError) else "time"
        return (
            f"It ran out of {limit}, so it was stopped. Look for two patterns that share no name, "
            "which pair every row with every row, or for a path with no limit on its steps."
        )
    why = "this exercise only reads" if error.code == database.READ_ONLY else _as_typed(str(error))
    return f"It did not run: {why}"


def _known_mistake(database: "Database", lesson: Lesson, found: Table) -> str:
    """The remark on the mistake that gives the same rows, if there is one."""
    for mistake in lesson.mistakes:
        if not _difference(found, _outcome(database, lesson, mistake["cypher"])[0], lesson):
            return mistake["remark"]
    return ""


def _mark(lesson: Lesson) -> Path:
    """An empty file, which is there once the lesson is passed."""
    return state_folder() / "course" / lesson.id


def _outcome(database: "Database", lesson: Lesson, cypher: str) -> tuple[Table, int]:
    """The rows to judge an answer by, and its database hits."""
    setup = next(text for is_query, text in lesson.blocks if is_query) if lesson.sample else ""
    before = list(filter(None, [setup, lesson.reset]))
    query, tables, hits = Query.parse(cypher), [], 0
    for parameters in lesson.parameters:
        filled_in = fill_in(OWN_PROFILE.sub("", query.cypher), {**query.defaults, **parameters})
        statements = [*before, f"PROFILE\n{filled_in}", *filter(None, [lesson.probe])]
        with _projections_dropped(database, lesson):
            results = database.rehearse(statements, write=bool(before))
        tables.append(results[-1])
        hits += results[len(before)].db_hits or 0
    return replace(tables[0], rows=[row for table in tables for row in table.rows]), hits


@contextmanager
def _projections_dropped(database: "Database", lesson: Lesson) -> Iterator[None]:
    """A projection outlives its transaction, and would make the same answer fail the next time."""
    if "Graph Data Science" not in lesson.needs:
        yield
        return
    before = database.value(PROJECTIONS)
    try:
        yield
    finally:
        database.value(DROP, names=list(set(database.value(PROJECTIONS)) - set(before)))


def _as_typed(message: str) -> str:
    """The server counts the line with PROFILE too."""
    place = r"line (\d+)(, column \d+)( \(offset: \d+\))?"
    return re.sub(place, lambda found: f"line {int(found[1]) - 1}{found[2]}", message)


def _difference(found: Table, expected: Table, lesson: Lesson) -> str:
    """What is wrong with the rows found; empty if nothing is."""
    if len(found.columns) != len(expected.columns):
        return f"Columns wanted: {len(expected.columns)}. Yours has {len(found.columns)}."
    if any(row != readable(row) for row in found.rows):
        return "Return values, such as w.name, and not whole nodes or paths."
    ours, theirs = _lines(expected, lesson), _lines(found, lesson)
    extra = Counter(theirs) - Counter(ours)
    faults = {
        "Missing": [*(Counter(ours) - Counter(theirs))],
        "Extra": [row for row in extra if row not in ours],
        "Repeated": [row for row in extra if row in ours],
    }
    remarks = [
        f"{kind}: {', '.join(rows[:ROWS_NAMED])}"
        + (f" and {len(rows) - ROWS_NAMED:,} more." if rows[ROWS_NAMED:] else ".")
        for kind, rows in faults.items()
        if rows
    ]
    if not remarks and lesson.ordered and theirs != ours:
        return "The rows are right, but not their order."
    return " ".join(remarks)


def _lines(table: Table, lesson: Lesson) -> list[str]:
    """Each row as text, in which the order of the columns makes no difference."""
    rows = [row for row in table.rows if not (lesson.zeroes_optional and 0 in row.values())]
    return [" ".join(sorted(map(_cell, row.values()), reverse=True)) for row in rows]


def _cell(value: object) -> str:
    """A list's order, and a number's last digits, make no difference either."""
    if isinstance(value, list):
        return f"[{', '.join(sorted(map(_cell, value)))}]"
    if isinstance(value, float):
        return f"{value:.{DECIMALS}f}".rstrip("0").rstrip(".")
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


# The guide in Neo4j Browser


@contextmanager
def serve_guide() -> Iterator[str]:
    """Serve the course to this computer alone, and yield the address for Browser's `:play`."""
    from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

    page = "".join(map(_slide, lessons())).encode()

    class Guide(BaseHTTPRequestHandler):
        def do_OPTIONS(self) -> None:
            """Browser's page is on another port, so it asks for leave first."""
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Access-Control-Allow-Headers", "*")
            self.end_headers()

        def do_GET(self) -> None:
            self.do_OPTIONS()
            self.wfile.write(page)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Guide) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            # By default Browser plays guides from this name, and not from 127.0.0.1.
            yield f"http://localhost:{server.server_port}/course.html"
        finally:
            server.shutdown()


def _slide(lesson: Lesson) -> str:
    from html import escape

    def block(is_query: bool, text: str) -> str:
        if is_query:
            return f'<pre class="code runnable">{escape(text)}</pre>'
        return "<p>" + re.sub("`([^`]*)`", r"<code>\1</code>", escape(text)) + "</p>"

    check = f'Check it in a terminal: `wordle-graph learn {lesson.number} --check "YOUR QUERY"`'
    return (
        f"<slide><h3>{lesson.number}. {escape(lesson.title)}</h3>"
        + "".join(block(*each) for each in lesson.blocks)
        + f"<h4>Exercise</h4>{block(False, lesson.exercise)}{block(False, check)}"
        + f"<details><summary>A solution</summary>{block(True, lesson.solution)}</details></slide>"
    )
