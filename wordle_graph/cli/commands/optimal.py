from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import OutputFile
from wordle_graph.cli.options.general import (
    absurd_option,
    format_option,
    jobs_option,
    refuse_together,
    rule_options,
    typed,
    within_option,
)
from wordle_graph.cli.options.likelihood import Likelihood, likelihood_options
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted
from wordle_graph.rules import Clues, Rules
from wordle_graph.strategy import TREE_FORMATS, check_replaceable, save_unless_worse

if TYPE_CHECKING:
    from wordle_graph.lists import WordList
    from wordle_graph.solver.optimal import Optimum

STOPPED = "Not proven: the search was stopped early."


@click.command("optimal")
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@click.option(
    "--opener",
    metavar="WORD[,WORD...]",
    help="The first guess, or several to play whatever their colours [default: try them all].",
)
@rule_options
@within_option
@absurd_option
@click.option("--any", "first_found", is_flag=True, help="Stop at any strategy within the limit.")
@click.option("--time-limit", type=click.FloatRange(0), metavar="SECONDS", help="Then stop.")
@click.option("--output", type=OutputFile(), help="Write the tree, unless a better one is there.")
@click.option("--certificate", type=OutputFile(), help="Write a proof that anyone can check.")
@click.option("--replace", is_flag=True, help="Let --output overwrite a tree for another problem.")
@click.option(
    "--tree-format", type=click.Choice(TREE_FORMATS), default="json", help="[default: json]"
)
@write_option
@jobs_option
@likelihood_options()
@list_options
@server_options
@format_option
def command(
    clues: Sequence[str],
    opener: str | None,
    rules: Rules,
    within: int | None,
    absurd: bool,
    first_found: bool,
    time_limit: float | None,
    output: Path | None,
    certificate: Path | None,
    replace: bool,
    tree_format: str,
    write: bool,
    jobs: int | None,
    likelihood: Likelihood,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """Find the strategy with the fewest total guesses, and prove it.

    With clues, it starts from that position, and counts the guesses still to come. After
    --time-limit or Ctrl-C, gives the best found so far, marked as not proven.

    --within finds the most games that can be won early instead.
    """
    given = [] if opener is None else opener.replace(",", " ").split() or [opener]
    if rules.hard and len(given) > 1:
        raise click.UsageError("hard mode may forbid a fixed second guess; give one --opener.")
    if typed("tree_format") and not output:
        raise click.UsageError("--tree-format goes with --output; `--output -` prints the tree.")
    refuse_together(["absurd", "first_found"], ["certificate"])
    refuse_together(
        ["absurd"], ["first_found", "output", "write", "max_guesses", "date", "today", "weights"]
    )
    refuse_together(["within"], ["absurd", "first_found", "output", "certificate", "write"])
    if certificate and certificate == output:
        raise click.UsageError("--certificate and --output need a file each.")
    word_list = likelihood.apply(source.read())
    openers, position = list(map(word_list.legal, given)), word_list.clues(clues)
    if absurd:
        _show_shortest_win(word_list, openers, position, rules, time_limit, output_format)
        return
    if within:
        _show_within(within, word_list, openers, position, rules, time_limit, jobs, output_format)
        return
    if output and not replace:
        check_replaceable(output, word_list, rules, position, openers)
    if write:
        server.check_writable(word_list)
    from wordle_graph.solver.optimal import optimal

    with progress_bar() as progress:
        best = optimal(
            word_list,
            openers or None,
            clues=position,
            **rules.options,
            any_strategy=first_found,
            time_limit=time_limit,
            certificate=certificate,
            jobs=jobs,
            progress=progress,
            notify=note,
        )
    record = dict(vars(best))
    tree = record.pop("strategy")
    if tree is None:
        if output or write:
            note("There is no tree to write.")
        show_record(record, output_format, _no_strategy(best, openers, rules.max_guesses))
        return
    if output:
        save_unless_worse(
            tree,
            output,
            tree_format,
            word_list,
            openers=openers,
            proven=best.proven,
            replace=replace,
            notify=note,
        )
    if write:
        from wordle_graph.graph.write_back import write_strategy

        with server.writing("the strategy") as database, progress_bar() as progress:
            write_strategy(
                database,
                word_list,
                tree,
                record["total"],
                best.proven,
                openers=openers,
                progress=progress,
                notify=note,
            )
    answers = len(word_list.words_left(position)[1])
    unproven = "Not proven: --any takes the first that fits." if first_found else STOPPED
    standing = _proven(openers, position, word_list) if best.proven else unproven
    show_record(record, output_format, f"{_figures(best, openers, word_list, answers)}\n{standing}")


def _show_shortest_win(
    word_list: "WordList",
    openers: Sequence[str],
    clues: Clues,
    rules: Rules,
    time_limit: float | None,
    output_format: str,
) -> None:
    from wordle_graph.solver.absurd import shortest_win

    with progress_bar() as progress:
        win = shortest_win(
            word_list,
            openers,
            clues=clues,
            time_limit=time_limit,
            progress=progress,
            **rules.options,
        )
    standing = "Proven shortest" if win.proven else "Not proven shortest: the search was stopped"
    text = f"{' '.join(win.path)}: a win in {win.guesses}.\n{standing}."
    show_record(vars(win), output_format, text)


def _show_within(
    within: int,
    word_list: "WordList",
    openers: Sequence[str],
    clues: Clues,
    rules: Rules,
    time_limit: float | None,
    jobs: int | None,
    output_format: str,
) -> None:
    from wordle_graph.solver.reasons import close_percent
    from wordle_graph.solver.within import best_within

    with progress_bar() as progress:
        best = best_within(
            within,
            word_list,
            openers or None,
            clues=clues,
            time_limit=time_limit,
            jobs=jobs,
            progress=progress,
            notify=note,
            **rules.options,
        )
    chance = "by their weights a chance" if word_list.weighted else "a chance"
    figures = (
        f"{', '.join(openers) or best.opener}: wins {best.wins:,} of {counted(best.games, 'game')} "
        f"within {counted(within, 'guess')}, {chance} of {close_percent(best.chance)}."
    )
    standing = _proven(openers, clues, word_list) if best.proven else STOPPED
    show_record(vars(best), output_format, f"{figures}\n{standing}")


def _no_strategy(best: "Optimum", openers: Sequence[str], max_guesses: int) -> str:
    start = f" that opens with {', '.join(openers)}" if openers else ""
    limit = counted(max_guesses, "guess")
    if best.proven:
        return f"No strategy{start} fits the limit of {limit}."
    return f"No strategy{start} within {limit} was found before the search stopped."


def _figures(best: "Optimum", openers: Sequence[str], word_list: "WordList", answers: int) -> str:
    total = (
        f"weighted total {best.total:,}"
        if word_list.weighted
        else counted(best.total or 0, "guess")
    )
    return (
        f"{', '.join(openers) or best.opener}: {total} for {counted(answers, 'answer')}, "
        f"mean {best.mean:.4f}, worst {best.worst}."
    )


def _proven(openers: Sequence[str], clues: Clues, word_list: "WordList") -> str:
    free = "from this position" if clues else "over all openers"
    scope = {0: free, 1: "for this opener"}.get(len(openers), "for these openers")
    among = "" if word_list.probes is None else ", among familiar words"
    return f"Proven optimal {scope}{among}."
