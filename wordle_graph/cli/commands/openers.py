from collections.abc import Sequence
from pathlib import Path

import click

from wordle_graph.cli.options.files import plot_option
from wordle_graph.cli.options.general import (
    format_option,
    jobs_option,
    position_weight_option,
    rule_options,
)
from wordle_graph.cli.options.likelihood import Likelihood, likelihood_options
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import note, show_rows
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted
from wordle_graph.rules import Rules
from wordle_graph.solver.measures import MEASURES

TOP = 10


@click.command("openers")
@click.argument("chosen", metavar="[WORD]...", nargs=-1)
@click.option(
    "--by",
    type=click.Choice([*MEASURES, "optimal"]),
    default="mean-left",
    help="[default: mean-left]",
)
@click.option(
    "--top", type=click.IntRange(0), help=f"How many; 0 for all [default: {TOP}, or every WORD]."
)
@click.option("--pairs", is_flag=True, help="Find the best two words to open with.")
@click.option("--sets", type=int, metavar="K", help="Find the best K words to open with, 2 to 6.")
@click.option("--seed", type=int, default=0, help="Another search for --sets.")
@rule_options
@position_weight_option
@plot_option
@write_option
@jobs_option
@likelihood_options()
@list_options
@server_options
@format_option
def command(
    chosen: Sequence[str],
    by: str,
    top: int | None,
    pairs: bool,
    sets: int | None,
    seed: int,
    rules: Rules,
    position_weight: float,
    plot: Path | None,
    write: bool,
    jobs: int | None,
    likelihood: Likelihood,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """Rank first guesses: every legal word, or those given.

    `--by optimal` ranks by the exact total of the best strategy that follows. It alone depends on
    --hard and --max-guesses. `parse,clint` is a pair, played in turn whatever its colours.
    """
    from wordle_graph.solver.openers import opener_table

    word_list = likelihood.apply(source.read())
    words = [entry.strip(",") for entry in " ".join(chosen).split() if entry.strip(",")]
    joined = ["," in word for word in words]
    if top is None:
        top = 0 if words and (all(joined) or not pairs) else TOP
    if sets is not None and (words or pairs or by != "mean-left"):
        raise click.UsageError("--sets goes by mean-left, and takes no words and no --pairs.")
    if sets is not None or pairs or any(joined):
        from wordle_graph.solver.fixed_sets import set_rows
        from wordle_graph.solver.pairs import COLUMNS, pair_rows

        if plot or write or not (pairs or all(joined)):
            raise click.UsageError("pairs can't be plotted, written, or ranked among single words.")
        with progress_bar() as progress:
            if sets is None:
                rows = pair_rows(word_list, rules, by, words, top, jobs, progress, note)
            else:
                rows = set_rows(word_list, rules, sets, top, seed, jobs, progress, note)
        if output_format != "json":
            rows = [row | {"words": ",".join(row["words"])} for row in rows]
        show_rows(rows, list(rows[0] if rows else COLUMNS), output_format)
        return
    if write:
        server.check_writable(word_list)
    with progress_bar() as progress:
        table = opener_table(
            word_list, rules, by, words or None, top, position_weight, jobs, progress, note
        )
    if plot:
        from wordle_graph.export.charts import plot_openers

        plot_openers(table, plot, note)
    if write:
        from wordle_graph.graph.write_back import write_openers

        what = f"the scores of {counted(len(word_list), 'word')}"
        with server.writing(what) as database, progress_bar() as progress:
            write_openers(
                database, word_list, position_weight=position_weight, jobs=jobs, progress=progress
            )
    columns = table.columns
    if output_format == "table" and all(row["rank"] is None for row in table.rows):
        columns = [column for column in columns if column != "rank"]
    show_rows(table.rows, columns, output_format)
    if unfit := sum(row.get("total", 0) is None for row in table.rows):
        limit = counted(rules.max_guesses, "guess")
        note(f"No strategy wins within {limit} after {unfit:,} of these.")
