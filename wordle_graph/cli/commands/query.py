import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.shell_completion import CompletionItem

from wordle_graph.cli.options.files import OutputFile, plot_option
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, cypher_argument, server_options
from wordle_graph.cli.output import note, say, show_rows
from wordle_graph.cli.settings import from_settings
from wordle_graph.errors import WordleGraphError
from wordle_graph.phrases import counted
from wordle_graph.rules import PLAIN
from wordle_graph.tables.guard import printable

if TYPE_CHECKING:
    from wordle_graph.graph.database import Stream
    from wordle_graph.graph.results import Row


def _completions(ctx: click.Context, param: click.Parameter, start: str) -> list[CompletionItem]:
    from wordle_graph.graph.queries import library

    names = [CompletionItem(name) for name in library() if name.startswith(start)]
    return names or [CompletionItem(start, type="file")]


@click.command("query")
@click.argument(
    "text", metavar="[NAME | CYPHER | FILE]", required=False, shell_complete=_completions
)
@click.option("--param", "params", metavar="K=V", multiple=True, help="A value: JSON, else text.")
@click.option("--show", is_flag=True, help="Print the query for Neo4j Browser; don't run it.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="Then stop the query.",
)
@click.option("--write", is_flag=True, help="Let the query change the graph.")
@click.option("--graphml", type=OutputFile(), help="Write the nodes and relationships for Gephi.")
@plot_option
@list_options
@server_options
@format_option
def command(
    text: str | None,
    params: Sequence[str],
    show: bool,
    timeout: float | None,
    write: bool,
    graphml: Path | None,
    plot: Path | None,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """Run a library query, or your own Cypher.

    With no argument, lists the library. - reads Cypher from standard input. --list takes the name
    of any loaded list. --plot draws the nodes and paths that the query returns.
    """
    from wordle_graph.graph import queries

    if (plot or graphml) and (show or text is None):
        raise click.UsageError(f"{'--plot' if plot else '--graphml'} needs a query to run.")
    if text is None:
        listed = [
            {"name": q.name, "description": q.description} for q in queries.library().values()
        ]
        show_rows(listed, ["name", "description"], output_format)
        return
    name = text.removesuffix(".cypher")
    wanted = name if name in queries.library() else cypher_argument(text)
    query = queries.Query.of(wanted)
    spelled = source.spelling != PLAIN
    described = source.words or source.answers or source.length or (spelled and source.list_name)
    word_list = server.loaded_list(source) if described else None
    values = dict(_parameter(param, query.defaults) for param in params)
    # A list in the settings is a habit, which gives way to the one that a user's file names.
    overruled = from_settings("list_name") and "list" in query.defaults and not query.name
    if not word_list and (chosen := source.name or (not overruled and source.list_name)):
        values.setdefault("list", chosen)
    try:
        query.values(values, word_list)  # Faults in these should not wait for a server to start.
    except queries.MissingValueError as error:
        raise WordleGraphError(f"{error}: give it with --param {error.name}=VALUE") from None
    if show:
        say(queries.query_cypher(wanted, values, word_list=word_list))
        return
    with (
        server.connect() as database,
        queries.stream_query(
            database, wanted, values, word_list=word_list, write=write, timeout=timeout, notify=note
        ) as stream,
    ):
        if write:
            note(f"In {database.address}, {stream.ending.changes_text or 'nothing changed'}.")
        rows: Iterable[Row] = stream
        if plot:
            from wordle_graph.export.graph_picture import plot_rows

            rows = plot_rows(rows, plot, query.name, note)
        if graphml:
            rows = list(rows)
            _export(stream.columns, rows, graphml)
        if not graphml or output_format != "table":
            _show(rows, stream, output_format)


def _export(columns: list[str], rows: list["Row"], path: Path) -> None:
    from wordle_graph.graph.results import Table

    if not rows:
        note("There is nothing to export, so no file was written.")
        return
    graph = Table(columns, rows).to_graphml(path)
    note(f"Wrote {counted(len(graph), 'node')} and {counted(len(graph.edges), 'relationship')}.")


def _show(rows: Iterable["Row"], stream: "Stream", output_format: str) -> None:
    from wordle_graph.graph.results import readable

    if output_format != "table":
        show_rows(rows, stream.columns, output_format)
        for line in (stream.plan or "").splitlines():
            note(line)
        return
    if stream.columns and (stream.first_rows or not stream.plan):
        show_rows(map(readable, rows), stream.columns, output_format, decimals=None)
    if stream.plan:
        if stream.first_rows:
            say()
        say("\n".join(map(printable, stream.plan.splitlines())))


def _parameter(param: str, defaults: Mapping[str, object]) -> tuple[str, object]:
    key, equals, text = param.partition("=")
    if not (key and equals):
        raise click.UsageError(f"--param takes K=V, not {param!r}.")
    return key, _value(text, defaults.get(key, "" if key == "list" else None))


def _value(text: str, default: object) -> object:
    if isinstance(default, bool):
        return click.BOOL(text)
    try:
        value = json.loads(text, parse_int=_integer, parse_constant=int)
    except (ValueError, RecursionError):
        return text
    # Where a word is expected, `false` is one.
    return text if isinstance(default, str) and not isinstance(value, str) else value


def _integer(digits: str) -> int | float:
    return int(digits) if abs(int(digits)) < 2**63 else float(digits)
