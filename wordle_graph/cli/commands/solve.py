from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.general import (
    absurd_option,
    boards_option,
    contrast_option,
    format_option,
    position_weight_option,
    refuse_together,
    rule_options,
    strategy_option,
    typed_limit,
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
from wordle_graph.rules import MAX_GUESS_LIMIT, Clue, Rules

if TYPE_CHECKING:
    from wordle_graph.lists import WordList
    from wordle_graph.solver.advice import Advice


@click.command("solve")
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@click.option("--try", "own_word", metavar="WORD", help="Also say how good this word would be.")
@click.option("-i", "--interactive", is_flag=True, help="Keep asking for clues, with undo.")
@rule_options
@boards_option
@absurd_option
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
    boards: int | None,
    absurd: bool,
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
    wordle-graph solve --boards 2 crane=bygbb/ggggg moist=bbybb/
    """
    refuse_together(["own_word"], ["interactive"])
    refuse_together(["boards"], ["absurd", "hard", "ultra"])
    refuse_together(
        ["boards", "absurd"], ["own_word", "strategy", "tree", "date", "today", "weights"]
    )
    if interactive and Path("-") in (tree, likelihood.weights, source.words, source.answers):
        raise click.UsageError("-i reads its clues from standard input, so no file can be `-`.")
    if not boards and (joins := max((c.rpartition("=")[2].count("/") for c in clues), default=0)):
        raise click.UsageError(
            f"those are the colours of several boards; add --boards {joins + 1}."
        )
    if boards or absurd:  # These draw from the whole answer list.
        likelihood = Likelihood(familiar=likelihood.familiar is not False)
    if boards:
        word_list, limit = likelihood.apply(source.read()), typed_limit(rules)
        _solve_boards(
            clues, boards, word_list, limit, top, interactive, high_contrast, output_format
        )
        return
    if absurd:
        rules = Rules(rules.mode, typed_limit(rules) or MAX_GUESS_LIMIT)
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
        if absurd:
            from wordle_graph.solver.absurd import advise_absurd

            return advise_absurd(clues, word_list, **rules.options)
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
        from wordle_graph.cli.conversation import Conversation, PuzzleConversation

        # A program that reads JSON may play any number of games, and none is the player's own.
        kind = PuzzleConversation if output_format == "table" and not absurd else Conversation
        kind(advice_for, word_list, rules, output_format, high_contrast).run(given)
        return
    for turn, clue in enumerate(given):
        for remark in guess_remarks(clue.guess, given[:turn], word_list, rules):
            note(remark)
    tried = None
    if own_word is not None:
        tried = try_word(own_word, given, word_list, **rules.options, notify=note)
    show_advice(advice_for(given), word_list, given, output_format, tried)


def _solve_boards(
    clues: Sequence[str],
    boards: int,
    word_list: "WordList",
    limit: int | None,
    top: int,
    interactive: bool,
    high_contrast: bool,
    output_format: str,
) -> None:
    from wordle_graph.cli.advice_view import show_boards
    from wordle_graph.solver.boards import advise_boards, read_turns
    from wordle_graph.solver.reasons import guess_remarks

    turns = read_turns(clues, boards, word_list)
    advice_for = partial(
        advise_boards, boards=boards, word_list=word_list, max_guesses=limit, top=top
    )
    if interactive:
        from wordle_graph.cli.conversation import BoardsConversation

        BoardsConversation(advice_for, word_list, Rules(), output_format, high_contrast).run(turns)
        return
    guesses = [turn.guess for turn in turns]
    for remark in (r for guess in guesses for r in guess_remarks(guess, [], word_list, Rules())):
        note(remark)
    show_boards(advice_for(turns), word_list, guesses, output_format)
