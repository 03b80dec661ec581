from collections.abc import Sequence

import click

from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note, show_rows


@click.command("difficulty")
@click.argument("chosen", metavar="[WORD]...", nargs=-1)
@list_options
@format_option
def command(chosen: Sequence[str], source: ListSource, output_format: str) -> None:
    """Say how hard words are for a typical player.

    With no word, ranks every answer, hardest first.
    """
    from wordle_graph.solver.difficulty import Difficulty, difficulty

    rows = difficulty(" ".join(chosen).replace(",", " ").split(), source.read(), notify=note)
    show_rows((row._asdict() for row in rows), list(Difficulty._fields), output_format, decimals=2)
