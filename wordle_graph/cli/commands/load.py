import click

from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted


@click.command("load")
@click.option("--replace", is_flag=True, help="Replace a list of this name that has other words.")
@click.option(
    "--with-results",
    is_flag=True,
    help="Also store the network, five-word sets, words' scores and bundled strategies.",
)
@list_options
@server_options
@format_option
def command(
    replace: bool, with_results: bool, source: ListSource, server: Server, output_format: str
) -> None:
    """Build both graph models for a word list."""
    word_list = source.read()
    from wordle_graph.graph.connect import browser_login
    from wordle_graph.graph.load import load

    with server.connect() as database:
        address = database.address
        note(f"Loading {word_list.name} into {address}")
        with progress_bar() as progress:
            changed = load(
                database,
                word_list,
                replace,
                with_results=with_results,
                progress=progress,
                notify=note,
            )
    words = counted(len(word_list), "word") + (", with results" if with_results else "")
    show_record(
        {"list": word_list.name, "words": len(word_list), "changed": changed},
        output_format,
        f"Loaded {word_list.name}: {words}."
        if changed
        else f"{word_list.name} is already loaded: {words}.",
    )
    for line in browser_login(address):
        note(line)
    if with_results and word_list.name == "nyt":
        note("New to Cypher? `wordle-graph learn` is a course on this graph.")
