from dataclasses import asdict
from pathlib import Path

import click

from wordle_graph.cli.options.files import OutputFile
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted


@click.command("network")
@click.option("--graphml", type=OutputFile(), help="Write the network for Gephi.")
@write_option
@list_options
@server_options
@format_option
def command(
    graphml: Path | None, write: bool, source: ListSource, server: Server, output_format: str
) -> None:
    """Measure the network of words that differ in one position."""
    from wordle_graph.ladders.network import network_summary, save_network, word_network

    word_list = source.read()
    if write:
        server.check_writable(word_list)
    with progress_bar() as progress:
        graph = word_network(word_list)
        summary = network_summary(graph, progress=progress)
        if graphml:
            save_network(graph, graphml, progress=progress, notify=note)
    if write:
        from wordle_graph.graph.write_back import write_network

        with server.writing(counted(summary.links, "link")) as database, progress_bar() as progress:
            write_network(database, word_list, graph, progress=progress, notify=note)
    text = (
        f"{word_list.name}: {counted(summary.words, 'word')}, {counted(summary.links, 'link')}, "
        f"{counted(summary.components, 'component')}.\n"
        f"The largest has {counted(summary.largest, 'word')} and a diameter of "
        f"{counted(summary.diameter, 'step')}.\n"
        f"Aloof, with no neighbour: {counted(summary.aloof, 'word')}."
    )
    show_record(asdict(summary), output_format, text)
