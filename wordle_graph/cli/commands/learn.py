import textwrap
import time
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.server import Server, cypher_argument, server_options
from wordle_graph.cli.output import note, say, show_record, show_rows

if TYPE_CHECKING:
    from wordle_graph.graph.course import Lesson, LessonCheck

WIDTH = 80


@click.command("learn")
@click.argument("number", metavar="[N]", type=int, required=False)
@click.option("--check", metavar="CYPHER", help="Your answer to lesson N; or a file, or -.")
@click.option("--solution", is_flag=True, help="Print the reference answer to lesson N.")
@click.option("--browser", is_flag=True, help="Take the course in Neo4j Browser.")
@server_options
@format_option
def command(
    number: int | None,
    check: str | None,
    solution: bool,
    browser: bool,
    server: Server,
    output_format: str,
) -> None:
    """Learn Cypher on the word graph, in short lessons.

    With no number, lists the lessons and which you have passed. They use the graph that
    `load --with-results` builds. --check leaves it as it was, and exits with 1 unless you pass.
    """
    from wordle_graph.graph.course import check_lesson, lesson_numbered, lessons

    if (check is not None) + solution + browser > 1:
        raise click.UsageError("give one of --check, --solution and --browser.")
    if browser:
        _serve(server)
    elif number is None:
        if check is not None or solution:
            raise click.UsageError("give the lesson's number, as in `learn 1 --solution`.")
        show_rows(map(_row, lessons()), ["lesson", "title", "passed"], output_format)
        note(_next_step())
    elif check is not None:
        lesson, cypher = lesson_numbered(number), cypher_argument(check)
        with server.connect() as database:
            result = check_lesson(database, lesson.number, cypher)
        show_record(asdict(result), output_format, _verdict(result))
        if not result.passed:
            raise click.exceptions.Exit(1)
        note(_next_step(number))
    elif solution:
        say(lesson_numbered(number).solution)
    else:
        lesson = lesson_numbered(number)
        record = _row(lesson) | {"text": lesson.text, "exercise": lesson.exercise}
        show_record(record, output_format, _page(lesson))


def _row(lesson: "Lesson") -> dict[str, object]:
    return {"lesson": lesson.number, "title": lesson.title, "passed": lesson.passed}


def _next_step(after: int = 0) -> str:
    from wordle_graph.graph.course import lessons

    left = [lesson.number for lesson in lessons() if not lesson.passed]
    if left:
        return f"Next: wordle-graph learn {next((n for n in left if n > after), left[0])}"
    return "You have passed every lesson. `wordle-graph query` lists more queries to read."


def _page(lesson: "Lesson") -> str:
    blocks = [(False, f"Lesson {lesson.number}: {lesson.title}"), *lesson.blocks]
    blocks.append((False, f"Exercise: {lesson.exercise}"))
    commands = (
        'Try a query:  wordle-graph query "MATCH ..."\n'
        f'Check yours:  wordle-graph learn {lesson.number} --check "MATCH ..."\n'
        f"If stuck:     wordle-graph learn {lesson.number} --solution"
    )
    shown = (
        textwrap.indent(text, "    ") if is_query else textwrap.fill(text, WIDTH)
        for is_query, text in blocks
    )
    return "\n\n".join([*shown, commands])


def _verdict(result: "LessonCheck") -> str:
    text = result.remark if result.passed else f"Not yet. {result.remark}"
    if result.db_hits is None:
        return text
    hits = f"Database hits: {result.db_hits:,}; the reference takes {result.reference_db_hits:,}."
    return f"{text}\n{hits}"


def _serve(server: Server) -> None:
    from wordle_graph.graph.connect import browser_login
    from wordle_graph.graph.course import serve_guide

    with server.connect() as database:
        login = browser_login(database.address)
    with serve_guide() as guide, suppress(KeyboardInterrupt):
        for line in login:
            note(line)
        note("Run this in the classic Neo4j Browser. Press Ctrl-C here when you have finished.")
        say(f":play {guide}")
        while True:
            time.sleep(3600)
