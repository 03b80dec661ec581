import click

from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.server import Server, server_options
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted


@click.command("unload")
@click.argument("name")
@server_options
@format_option
def command(name: str, server: Server, output_format: str) -> None:
    """Remove a list and its results from the graph.

    Words that another list uses, and everything that you added yourself, stay.
    """
    from wordle_graph.graph.models import unload

    with server.connect() as database:
        with progress_bar() as progress:
            removed = unload(database, name, progress=progress)
        note(f"Unloaded from {database.address}")
    text = f"Unloaded {name}, and removed {counted(removed.words, 'word')}."
    if removed.kept:
        text += (
            f"\nKept {counted(removed.kept, 'word')} that another list holds, or that you made "
            "(as with LOAD CSV), changed or linked."
        )
    record = {"list": name, "words_removed": removed.words, "words_kept": removed.kept}
    show_record(record, output_format, text)
