from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.general import (
    contrast_option,
    format_option,
    position_weight_option,
    refuse_together,
    rule_options,
    strategy_option,
)
from wordle_graph.cli.options.likelihood import (
    Likelihood,
    likelihood_options,
    open_tree,
    tree_option,
)
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.rules import Clue, Rules

if TYPE_CHECKING:
    from wordle_graph.solver.advice import Advice


@click.command("solve")
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@click.option("--try", "own_word", metavar="WORD", help="Also say how good this word would be.")
@click.option("-i", "--interactive", is_flag=True, help="Keep asking for clues, with undo.")
@rule_options
@strategy_option
@tree_option
@click.option(
    "--top", type=click.IntRange(0), default=5, help="Suggestions to show; 0 for all [default: 5]."
)
@position_weight_option
@contrast_option
@likelihood_options(today=True)
@list_options
@format_option
def command(
    clues: Sequence[str],
    own_word: str | None,
    rules: Rules,
    strategy: str,
    tree: Path | None,
    top: int,
    position_weight: float,
    interactive: bool,
    high_contrast: bool,
    likelihood: Likelihood,
    source: ListSource,
    output_format: str,
) -> None:
    """Advise on the next guess, in today's puzzle.

    A clue is crane=bygbb or crane bygbb (g green, y yellow, b or x grey), or 'C a l! i! H' (capital
    green, small yellow, ! grey). Where a --tree has no move, --strategy takes over.

    \b
    wordle-graph solve crane=bygbb
    wordle-graph solve crane=bygbb --try party
    wordle-graph solve -i --hard
    """
    refuse_together(["own_word"], ["interactive"])
    if interactive and Path("-") in (tree, likelihood.weights, source.words, source.answers):
        raise click.UsageError("-i reads its clues from standard input, so no file can be `-`.")
    from wordle_graph.cli.advice_view import show_advice
    from wordle_graph.solver.advice import advise, advise_by_tree, try_word
    from wordle_graph.solver.reasons import guess_remarks

    saved = None
    if tree:
        saved, word_list = open_tree(
            tree, rules, source, likelihood._replace(today=likelihood.dated and likelihood.today)
        )
        rules = saved.rules
    else:
        word_list = source.read()
        word_list.clues(clues)  # A slip in them is reported before any question or download.
        word_list = likelihood.apply(word_list)
    given = word_list.clues(clues)

    def advice_for(clues: Sequence[Clue]) -> "Advice":
        if saved and (found := advise_by_tree(saved, clues, word_list, notify=note)):
            return found
        with progress_bar() as progress:
            return advise(
                clues,
                word_list,
                **rules.options,
                strategy=strategy,
                top=top,
                position_weight=position_weight,
                progress=progress,
                notify=note,
            )

    if interactive:
        from wordle_graph.cli.conversation import Conversation

        Conversation(advice_for, word_list, rules, output_format, high_contrast).run(given)
        return
    for turn, clue in enumerate(given):
        for remark in guess_remarks(clue.guess, given[:turn], word_list, rules):
            note(remark)
    tried = None
    if own_word is not None:
        tried = try_word(own_word, given, word_list, **rules.options, notify=note)
    show_advice(advice_for(given), word_list, given, output_format, tried)
