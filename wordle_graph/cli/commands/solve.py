from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.general import (
    asked_of,
    contrast_option,
    format_option,
    position_weight_option,
    refuse_together,
    rule_options,
    strategy_option,
    variant_options,
    within_option,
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
from wordle_graph.rules import Rules

if TYPE_CHECKING:
    from wordle_graph.game.variants import Variant


@click.command("solve")
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@click.option("--try", "own_word", metavar="WORD", help="Also say how good this word would be.")
@click.option("-i", "--interactive", is_flag=True, help="Keep asking for clues, with undo.")
@rule_options
@within_option
@variant_options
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
    within: int | None,
    variant: "Variant",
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
    wordle-graph solve crane=bygbb --within 3
    wordle-graph solve -i --hard
    wordle-graph solve --boards 2 crane=bygbb/ggggg moist=bbybb/
    """
    refuse_together(["own_word"], ["interactive"])
    refuse_together(["within"], ["own_word", "interactive", "strategy", "tree", "boards", "absurd"])
    refuse_together(["own_word"], ["absurd"])
    refuse_together(["boards", "absurd"], ["strategy", "tree", "date", "today", "weights"])
    if interactive and Path("-") in (tree, likelihood.weights, source.words, source.answers):
        raise click.UsageError("-i reads its clues from standard input, so no file can be `-`.")
    boards_typed = 1 + max((clue.rpartition("=")[2].count("/") for clue in clues), default=0)
    if variant.boards == 1 and boards_typed > 1:
        raise click.UsageError(
            f"those are the colours of several boards; add --boards {boards_typed}."
        )
    from wordle_graph.cli.advice_view import remark_on, show_advice
    from wordle_graph.game.variants import AdviceOptions

    if not variant.classic:  # The others draw from the whole answer list.
        likelihood = Likelihood(familiar=likelihood.familiar is not False)
    saved = None
    if tree:
        saved, word_list = open_tree(
            tree, rules, source, likelihood._replace(today=likelihood.dated and likelihood.today)
        )
        rules, turns = saved.rules, variant.read(clues, word_list)
    else:
        rules, word_list = variant.rules(**asked_of(variant, rules)), source.read()
        turns = variant.read(clues, word_list)  # A slip is reported before any download.
        word_list = likelihood.apply(word_list)
    wanted = AdviceOptions(top, strategy, position_weight, saved, within, notify=note)

    if interactive:
        from wordle_graph.cli.conversation import Conversation, PuzzleConversation

        # A program that reads JSON may play any number of games, and none is the player's own.
        is_own_puzzle = variant.classic and output_format == "table"
        kind = PuzzleConversation if is_own_puzzle else Conversation
        kind(variant, word_list, rules, wanted, output_format, high_contrast).run(turns)
        return
    for number, turn in enumerate(turns):
        remark_on(turn.guess, turns[:number], word_list, rules)
    tried = None
    if own_word is not None:
        tried = variant.try_word(own_word, turns, word_list, rules, note)
    with progress_bar() as progress:
        advice = variant.advise(turns, word_list, rules, wanted._replace(progress=progress))
    show_advice(advice, word_list, [turn.guess for turn in turns], output_format, tried)
