from collections.abc import Sequence
from pathlib import Path

import click

from wordle_graph.cli.options.files import INPUT_FILE
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options
from wordle_graph.cli.output import note, say, show_rows
from wordle_graph.rules import Facts, Letters


@click.command("candidates")
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@click.option("--green", default="", metavar="e___y", help="Letters in place; _ for the others.")
@click.option("--has", default="", metavar="LETTERS", help="Letters that are somewhere in it.")
@click.option("--not", "lacks", default="", metavar="LETTERS", help="Letters that are nowhere.")
@click.option("--shares", type=INPUT_FILE, help="Friends' grids for the same word. A spoiler.")
@click.option("--graph", is_flag=True, help="Ask Neo4j.")
@click.option("--model", type=click.IntRange(1, 2), default=1, help="The graph model to query.")
@click.option("--cypher", is_flag=True, help="Print the query; needs no database.")
@list_options
@server_options
@format_option
def command(
    clues: Sequence[str],
    green: str,
    has: str,
    lacks: str,
    shares: Path | None,
    graph: bool,
    model: int,
    cypher: bool,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """List every legal word that fits the clues.

    A clue is crane=bygbb (g green, y yellow, b grey), or 'C a l! i! H' (capital green, small
    yellow, ! grey).
    """
    from wordle_graph.graph.candidates import candidates_cypher, candidates_in_graph

    word_list = server.loaded_list(source) if graph else source.read()
    parsed: Facts = [*word_list.clues(clues), Letters(green, has, lacks)]
    if cypher:
        if shares:
            raise click.UsageError("--shares is not part of the query; leave out --cypher.")
        say(candidates_cypher(word_list, parsed, model))
        return
    if graph:
        with server.connect() as database:
            rows = candidates_in_graph(database, word_list, parsed, model)
    else:
        rows = [{"word": w, "tier": word_list.tiers[w]} for w in word_list.candidates(parsed)]
    if shares:
        from wordle_graph.files import read_text
        from wordle_graph.share import words_for_shares

        left = set(words_for_shares(read_text(shares), word_list, [row["word"] for row in rows]))
        rows = [row for row in rows if row["word"] in left]
    if not rows:
        note(f"No word in {word_list.name} fits these clues.")
    show_rows(rows, ["word", "tier"], output_format)
