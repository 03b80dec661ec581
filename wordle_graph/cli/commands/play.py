import datetime
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.general import (
    asked_of,
    contrast_option,
    refuse_together,
    rule_options,
    variant_options,
)
from wordle_graph.cli.options.likelihood import Date
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options
from wordle_graph.cli.output import note, say
from wordle_graph.cli.settings import catch_up
from wordle_graph.cli.terminal import ask, at_a_terminal, progress_bar
from wordle_graph.rules import Rules

if TYPE_CHECKING:
    from wordle_graph.cli.line_game import Next
    from wordle_graph.game.game import Game
    from wordle_graph.game.variants import Variant
    from wordle_graph.record.history import History


@click.command("play")
@click.option(
    "--answer", metavar="WORD", help="Play for this word; for boards, join them by commas."
)
@click.option("--seed", type=int, help="The same number gives the same word.")
@click.option("--daily", is_flag=True, help="Today's word (not the New York Times's).")
@click.option("--date", type=Date(), help="Catch up on the Times's puzzle of a stored day.")
@rule_options
@variant_options
@click.option("--new", is_flag=True, help="Don't resume an unfinished game.")
@click.option("--plain", is_flag=True, help="Line by line.")
@click.option("--describe", is_flag=True, help="Line by line, with each row in words.")
@click.option("--graph", is_flag=True, help="Score in Cypher.")
@contrast_option
@list_options
@server_options
def command(
    answer: str | None,
    seed: int | None,
    daily: bool,
    date: datetime.date | None,
    rules: Rules,
    variant: "Variant",
    new: bool,
    plain: bool,
    describe: bool,
    graph: bool,
    high_contrast: bool,
    source: ListSource,
    server: Server,
) -> None:
    """Play Wordle. An unfinished game resumes."""
    from wordle_graph.record.games import start_game
    from wordle_graph.record.history import History
    from wordle_graph.rules.scoring import colour

    if (answer is not None) + (seed is not None) + daily + bool(date) > 1:
        raise click.UsageError("give only one of --answer, --seed, --daily and --date.")
    refuse_together(["boards"], ["graph", "date"])
    refuse_together(["absurd"], ["answer", "seed", "daily", "date"])
    if date:
        catch_up()
    word_list = source.read()
    scorer = colour
    news: list[str] = []
    with ExitStack() as stack:
        history = stack.enter_context(History())
        start = partial(start_game, word_list=word_list, variant=variant, notify=news.append)
        asked = asked_of(variant, rules)
        game = start(history, answer=answer, seed=seed, daily=daily, day=date, new=new, **asked)
        if graph:
            from wordle_graph.graph.queries import score_in_graph

            database = stack.enter_context(server.connect())
            scorer = partial(score_in_graph, database, spelling=word_list.spelling)
        while True:
            game.scorer = scorer
            wanted = _play(game, history, " ".join(news), plain, describe, high_contrast)
            if wanted != "again":
                break
            news.clear()
            # Opening it afresh ends the claim on the last game, of which there can be only so many.
            history.close()
            history = stack.enter_context(History())
            game = start(history, new=True, **game.rules.options)
    if game.over and game.reviewable:
        note(f"`wordle-graph review` grades this game{'' if game.won else ', and tells the word'}.")
    elif game.clues and not game.over:
        note("The game is saved; `wordle-graph play` with the same options resumes it.")


def _play(
    game: "Game", history: "History", news: str, plain: bool, describe: bool, high_contrast: bool
) -> "Next":
    if plain or describe or not at_a_terminal():
        from wordle_graph.cli.line_game import LineGame

        if news:
            note(news)
        lines = LineGame(game, history.save, high_contrast, describe)
        lines.play()
        while (wanted := lines.what_next()) == "review":
            _review(game, high_contrast)
        return wanted
    from wordle_graph.cli.screen_game import ScreenGame
    from wordle_graph.share import share_text

    while (wanted := ScreenGame(game, history.save, high_contrast, news).play()) == "review":
        _review(game, high_contrast)
        if ask("\nPress Enter to return to the game. ") is None:
            break
    if game.over:
        say(share_text(game, high_contrast))
    return wanted


def _review(game: "Game", high_contrast: bool) -> None:
    from wordle_graph.cli.review_text import show_review, show_turn_grades
    from wordle_graph.reviews.grading import review_game
    from wordle_graph.reviews.turns import review_turns

    say()
    if game.variant.classic:
        with progress_bar() as progress:
            review = review_game(game, progress=progress, notify=note)
        show_review(review, high_contrast)
    else:
        with progress_bar() as progress:
            grades = review_turns(game, game.odds().for_advice, progress)
        show_turn_grades(game, grades, high_contrast)
