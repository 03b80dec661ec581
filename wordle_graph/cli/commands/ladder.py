from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.general import format_option, refuse_together, typed
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options
from wordle_graph.cli.output import note, show_record
from wordle_graph.phrases import counted
from wordle_graph.rules import LENGTHS, normalize

if TYPE_CHECKING:
    from wordle_graph.lists import Tier


@click.command("ladder")
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@click.option(
    "--tier",
    type=click.Choice(["answer", "plausible", "guess"]),
    default="guess",
    help="The lowest tier of the words between [default: guess].",
)
@click.option("--all", "every", is_flag=True, help="Every shortest ladder, up to 1,000.")
@click.option("--graph", is_flag=True, help="Ask Neo4j, after `network --write`.")
@list_options
@server_options
@format_option
def command(
    start: str,
    end: str,
    tier: "Tier",
    every: bool,
    graph: bool,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """Find a shortest word ladder, changing one letter at a time."""
    from wordle_graph.ladders.search import MOST_LADDERS, all_ladders, ladder

    refuse_together(["every"], ["graph"])
    length, named = len(normalize(start.strip())), typed("list_name")
    if length in LENGTHS and not (source.length or named):
        source = source._replace(length=length)
    word_list = server.loaded_list(source) if graph else source.read()
    start, end = word_list.legal(start), word_list.legal(end)
    if graph:
        from wordle_graph.graph.queries import ladder_in_graph

        with server.connect() as database:
            found = ladder_in_graph(database, start, end, word_list, tier)
    else:
        found = ladder(start, end, word_list, tier)
    if found.steps is None:
        through = "" if tier == "guess" else f" through words of tier {tier} or higher"
        text = f"No ladder leads from {start} to {end}{through}."
    else:
        text = "\n".join([*found.words, counted(found.steps, "step") + "."])
    record = asdict(found)
    if every:
        record["ladders"] = ladders = all_ladders(start, end, word_list, tier)
        if len(ladders) == MOST_LADDERS:
            note(f"These are the first {MOST_LADDERS:,}; there may be more.")
        if found.steps is not None:
            summary = f"{counted(len(ladders), 'ladder')} of {counted(found.steps, 'step')}."
            text = "\n".join([*map(" ".join, ladders), summary])
    show_record(record, output_format, text)
