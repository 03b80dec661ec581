from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from wordle_graph.cli.options.files import INPUT_FILE
from wordle_graph.cli.options.general import format_option, rule_options
from wordle_graph.cli.options.likelihood import Likelihood, likelihood_options, open_tree
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import show_record
from wordle_graph.phrases import counted
from wordle_graph.rules import Rules


@click.command("verify")
@click.argument("file", type=INPUT_FILE)
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@rule_options
@likelihood_options()
@list_options
@format_option
def command(
    file: Path,
    clues: Sequence[str],
    rules: Rules,
    likelihood: Likelihood,
    source: ListSource,
    output_format: str,
) -> None:
    """Replay a strategy tree against every answer.

    The file is JSON, paths or Selby's format. JSON names its list, rules and position. For the
    other two, the options say which, and the clues give the position at which the tree starts.
    """
    from wordle_graph.strategy import verify

    tree, word_list = open_tree(file, rules, source, likelihood, clues)
    record = verify(tree, word_list)
    where = f" after {' '.join(map(str, tree.clues))}" if tree.clues else ""
    total = (
        f"weighted total {record.total:,}" if word_list.weighted else counted(record.total, "guess")
    )
    mode = f" in {tree.rules.mode_name}" if tree.rules.hard else ""
    text = f"Valid{mode}{where}: {total}, mean {record.mean:.4f}, worst {record.worst}."
    show_record(asdict(record), output_format, text)
