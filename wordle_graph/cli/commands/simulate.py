import datetime
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import INPUT_FILE, plot_option
from wordle_graph.cli.options.general import (
    boards_option,
    format_option,
    position_weight_option,
    refuse_together,
    rule_options,
    strategy_option,
    typed,
    typed_limit,
)
from wordle_graph.cli.options.likelihood import (
    DATE,
    Likelihood,
    likelihood_options,
    open_tree,
    tree_option,
)
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import bar_chart, note, say, show_record, show_rows
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted
from wordle_graph.rules import Rules

if TYPE_CHECKING:
    from wordle_graph.lists import WordList
    from wordle_graph.solver.simulation import Simulation

LOSSES_SHOWN = 20
SPOTS = 5


@click.command("simulate")
@strategy_option
@tree_option
@click.option(
    "--opener", metavar="WORD[,WORD...]", help="The first guesses [default: the strategy's own]."
)
@rule_options
@boards_option
@click.option(
    "--sample",
    type=click.IntRange(1),
    default=100,
    metavar="K",
    help="Games on several boards [default: 100].",
)
@click.option("--seed", type=int, default=0, help="Which of the random games.")
@click.option("--targets", type=INPUT_FILE, help="Words to play for [default: the answers].")
@click.option("--from", "first", type=DATE, help="Play the stored past answers from this day,")
@click.option("--to", "last", type=DATE, help="to this one, each with its own day's advice.")
@click.option("--games", "each_game", is_flag=True, help="Print a row for each game.")
@position_weight_option
@plot_option
@likelihood_options()
@list_options
@format_option
def command(
    strategy: str,
    tree: Path | None,
    opener: str | None,
    rules: Rules,
    boards: int | None,
    sample: int,
    seed: int,
    targets: Path | None,
    first: datetime.date | None,
    last: datetime.date | None,
    each_game: bool,
    position_weight: float,
    plot: Path | None,
    likelihood: Likelihood,
    source: ListSource,
    output_format: str,
) -> None:
    """Follow `solve`'s advice for every answer, and count the guesses.

    A game that passes the guess limit is played out, and counts as failed.
    """
    if boards:
        single = "hard ultra strategy tree targets first last date today weights plot"
        refuse_together(["boards"], single.split())
        word_list = likelihood.apply(source.read())
        _boards(
            boards, word_list, sample, seed, opener, typed_limit(rules), each_game, output_format
        )
        return
    if typed("sample") or typed("seed"):
        raise click.UsageError(
            "--sample and --seed go with --boards; one board plays every answer."
        )
    refuse_together(["tree"], ["strategy", "opener"])
    refuse_together(["first", "last"], ["targets", "date", "today", "weights", "words", "answers"])
    if (first or last) and source.given and source.list_name != "nyt":
        raise click.UsageError("--from and --to play the answers of nyt, and of no other list.")
    if first and last and first > last:
        raise click.UsageError(f"--from {first} is after --to {last}.")
    from wordle_graph.solver.simulation import Player, find_weak_spots, play_days, play_words

    saved = None
    if tree:
        saved, word_list = open_tree(tree, rules, source, likelihood)
        rules = saved.rules
    elif not (first or last):
        word_list = likelihood.apply(source.read())
    player = Player(saved or strategy, opener, position_weight, note)
    with progress_bar() as progress:
        if first or last:
            familiar = likelihood.familiar is not False
            played = play_days(first, last, rules, player, familiar=familiar, progress=progress)
        else:
            hidden = source.read_words(targets, word_list) if targets else None
            played = play_words(word_list, rules, player, hidden, progress)
    if plot:
        from wordle_graph.export.charts import plot_simulation

        plot_simulation(played.summary(), _title(played), plot, note)
    if each_game:
        from wordle_graph.solver.simulation import COLUMNS

        columns = played.columns() if output_format == "table" else COLUMNS
        show_rows(played.rows(), columns, output_format)
        return
    record, spots = played.summary()._asdict(), []
    if tree and not (targets or first or last) and output_format != "csv":
        with progress_bar() as progress:
            spots = [each._asdict() for each in find_weak_spots(played, player, SPOTS, progress)]
        record["weak_spots"] = spots
    show_record(record, output_format, _report(played))
    if spots and output_format == "table":
        say("\nWhere it gives away most, in guesses over all games:")
        show_rows(spots, list(spots[0]), output_format)


def _boards(
    boards: int,
    word_list: "WordList",
    sample: int,
    seed: int,
    opener: str | None,
    limit: int | None,
    each_game: bool,
    output_format: str,
) -> None:
    from wordle_graph.solver.boards import COLUMNS, play_boards

    with progress_bar() as progress:
        rows = play_boards(boards, word_list, sample, seed, opener or (), limit, progress)
    if each_game:
        show_rows(rows, COLUMNS, output_format)
        return
    turns = Counter(sorted(row["guesses"] for row in rows))
    total, failed = sum(turns.elements()), sum(not row["won"] for row in rows)
    record = {"games": sample, "total": total, "mean": total / sample, "worst": max(turns)}
    record |= {"failed": failed}
    lines = [
        f"{boards} boards, on {word_list.name}: {total:,} guesses in {counted(sample, 'game')}",
        f"mean {total / sample:.4f}, worst {max(turns)}, failed {failed:,}",
        *bar_chart(turns)[boards - 1 :],
    ]
    first_guess, *_ = rows[0]["path"]
    more = {"distribution": turns, "opener": first_guess, "list": word_list.name}
    show_record({**record, **more, "boards": boards}, output_format, "\n".join(lines))


def _title(played: "Simulation") -> str:
    result = played.summary()
    start = f" from {result.opener}" if result.opener else ""
    mode = f", {played.rules.mode_name}" if result.hard else ""
    return f"{result.strategy}{start}, on {result.list}{mode}"


def _report(played: "Simulation") -> str:
    result = played.summary()
    total = (
        f"weighted total {result.total:,}" if played.weighted else counted(result.total, "guess")
    )
    lost = " ".join(result.lost[:LOSSES_SHOWN]) + (" ..." if result.failed > LOSSES_SHOWN else "")
    lines = [
        f"{_title(played)}: {total} in {counted(result.games, 'game')}",
        f"mean {result.mean:.4f}, worst {result.worst}, failed {result.failed:,}"
        + (f" ({lost})" if lost else ""),
        *bar_chart(result.distribution),
    ]
    return "\n".join(lines)
