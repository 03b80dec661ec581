from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import INPUT_FILE
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.settings import sources
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted

if TYPE_CHECKING:
    from wordle_graph.past.answers import PastAnswers

timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=15.0,
    metavar="SECONDS",
    help="How long to wait for the source [default: 15].",
)


@click.group("past")
def command() -> None:
    """Keep the Times's past answers, which advice rests on."""


@command.command("import")
@click.argument("source", metavar="FILE|URL", shell_complete=INPUT_FILE.shell_complete)
@click.option("--replace", is_flag=True, help="Where a stored day disagrees, take this source's.")
@click.option("--column", help="The header, or number from 1, of the column of words.")
@click.option("--encoding", help="The encoding, if it is not UTF-8.")
@timeout_option
@write_option
@server_options
@format_option
def import_command(
    source: str,
    replace: bool,
    column: str | None,
    encoding: str | None,
    timeout: float,
    write: bool,
    server: Server,
    output_format: str,
) -> None:
    """Add past answers from a file or an address.

    Words without a date count as used long ago.
    """
    from wordle_graph.past.importing import ADDRESS, import_past

    context = click.get_current_context()
    place = source if ADDRESS.match(source) else INPUT_FILE.convert(source, None, context)
    if write:
        server.check_writable()
    change = import_past(
        place, replace=replace, column=column, encoding=encoding, timeout=timeout, notify=note
    )
    _finish(change.past, change.added, server if write else None, output_format)


@command.command("update")
@click.option("--source", metavar="URL", help="Has URL/YYYY-MM-DD.json [default: the Times's].")
@click.option("--bulk", metavar="URL", help="One file of many days, which is asked first.")
@timeout_option
@write_option
@server_options
@format_option
def update_command(
    source: str | None,
    bulk: str | None,
    timeout: float,
    write: bool,
    server: Server,
    output_format: str,
) -> None:
    """Fetch the missing days, up to yesterday.

    With --source alone, only that source is asked.
    """
    from wordle_graph.past.updating import update_past

    chosen = sources(source, bulk)
    if write:
        server.check_writable()
    with progress_bar() as progress:
        change = update_past(
            chosen.feed, bulk=chosen.bulk, timeout=timeout, progress=progress, notify=note
        )
    _finish(change.past, change.added, server if write else None, output_format)


@command.command("status")
@write_option
@server_options
@format_option
def status_command(write: bool, server: Server, output_format: str) -> None:
    """Show which days are stored."""
    from wordle_graph.past.answers import past_answers

    _finish(past_answers(), None, server if write else None, output_format)


def _finish(
    past: "PastAnswers", added: int | None, server: Server | None, output_format: str
) -> None:
    from datetime import date

    from wordle_graph.past.model import history_remark

    if server:
        from wordle_graph.graph.write_back import write_puzzles

        with server.writing(counted(len(past.days), "day")) as database:
            write_puzzles(database, past)
    text = f"{counted(len(past.days), 'day')} stored"
    if past.days:
        text += f", from {past.first} to {past.last}"
    if past.undated:
        text += f", and {counted(len(past.undated), 'undated word')}"
    if added is None:
        show_record(past.summary(), output_format, f"{text}.")
    else:
        show_record(past.summary() | {"added": added}, output_format, f"Added {added:,}. {text}.")
    if remark := history_remark(date.today(), past):
        note(remark)
