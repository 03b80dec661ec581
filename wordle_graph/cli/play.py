import sys
from contextlib import ExitStack
from functools import partial

import click

from wordle_graph.cli.options import ListSource, Server, hard_option, list_options, server_options
from wordle_graph.cli.output import note, say
from wordle_graph.errors import WordleGraphError


@click.command("play")
@click.option("--answer", metavar="WORD", help="Play for this word.")
@click.option("--seed", type=int, help="The same number gives the same word.")
@click.option("--daily", is_flag=True, help="Today's word (not the New York Times's).")
@hard_option
@click.option("--plain", is_flag=True, help="Line by line.")
@click.option("--graph", is_flag=True, help="Score in Cypher.")
@click.option("--high-contrast", is_flag=True, help="Orange and blue for green and yellow.")
@list_options
@server_options
def command(
    answer: str | None,
    seed: int | None,
    daily: bool,
    hard: bool,
    plain: bool,
    graph: bool,
    high_contrast: bool,
    source: ListSource,
    server: Server,
) -> None:
    """Play Wordle."""
    from datetime import date

    from wordle_graph.game import state
    from wordle_graph.game.share import share_text

    if (answer is not None) + (seed is not None) + daily > 1:
        raise click.UsageError("give only one of --answer, --seed and --daily.")
    word_list = source.read()
    if daily:
        answer = state.daily_answer(word_list, date.today())
    elif seed is not None:
        answer = state.seeded_answer(word_list, seed)
    puzzle = state.puzzle_number(date.today()) if daily else None
    game = state.Game(word_list, answer or state.random_answer(word_list), hard, puzzle)
    with ExitStack() as stack:
        if graph:
            from wordle_graph.graph.library import score_in_graph

            game.scorer = partial(score_in_graph, stack.enter_context(server.connect()))
        for line in filter(str.strip, sys.stdin):
            try:
                word = game.check(line)
            except WordleGraphError as refusal:
                note(str(refusal))
                continue
            say(f"{game.guess(word).pattern.emoji(high_contrast)} {word}")
            if game.over:
                say("\n" + share_text(game, high_contrast))
                break
