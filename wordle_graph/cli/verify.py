from pathlib import Path

import click

from wordle_graph.cli import options
from wordle_graph.cli.output import plural, show_record


@click.command("verify")
@click.argument("file", type=options.INPUT_FILE)
@options.list_options
@options.format_option
def command(file: Path, source: options.ListSource, output_format: str) -> None:
    """Replay a strategy tree against every answer.

    A tree for a bundled list finds that list by its digest.
    """
    from wordle_graph.solver.tree import read_strategy, verify

    strategy = read_strategy(file)
    given = source.list_name or source.words or source.answers
    record = verify(strategy, source.read() if given else None)
    text = (
        f"Valid{' in hard mode' if strategy.hard else ''}: {plural(record.total, 'guess')}, "
        f"mean {record.mean:.4f}, worst {record.worst}."
    )
    show_record(record._asdict(), output_format, text)
