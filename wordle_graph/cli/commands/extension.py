from collections.abc import Sequence
from pathlib import Path

import click

from wordle_graph.cli.options.files import OutputFolder
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note, say
from wordle_graph.cli.settings import catch_up, sources
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.tables.guard import printable


@click.command("extension")
@click.argument("folder", metavar="DIR", type=OutputFolder())
@click.option(
    "--match", "matches", metavar="PATTERN", multiple=True, help="One more site to run on."
)
@click.option(
    "--time-limit",
    type=click.FloatRange(0),
    default=60,
    metavar="SECONDS",
    help="For each of the two searches that your own list needs [default: 60].",
)
@list_options
def command(folder: Path, matches: Sequence[str], time_limit: float, source: ListSource) -> None:
    """Write the browser extension, ready to load unpacked."""
    from wordle_graph.export.extension import write_extension

    catch_up()
    word_list, bulk = source.read(), sources().bulk
    with progress_bar() as progress:
        write_extension(folder, word_list, matches, time_limit, progress, note, bulk=bulk)
    say(printable(f"Wrote the extension for {word_list.name} to {folder.resolve()}"))
    note("Open chrome://extensions, turn on Developer mode, and choose it with Load unpacked.")
    note("If it is loaded already, press its Reload button there.")
