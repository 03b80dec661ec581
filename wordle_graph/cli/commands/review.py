import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import INPUT_FILE, OutputFile
from wordle_graph.cli.options.general import (
    contrast_option,
    format_option,
    overruled,
    refuse_together,
    rule_options,
    typed,
)
from wordle_graph.cli.options.likelihood import Likelihood, likelihood_options
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note, plural, show_record, show_rows
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.rules import Rules

if TYPE_CHECKING:
    from wordle_graph.game.game import Game
    from wordle_graph.lists import WordList
    from wordle_graph.reviews.grades import Review
    from wordle_graph.share import Share

COLUMNS = (
    *("guess", "pattern", "before", "after", "best", "given_away", "skill", "luck", "estimate"),
    *("tier", "notes", "words", "legal", "turning_point", "forced"),
)
GUESSES_SHOWN = 8


@click.command("review")
@click.argument("guesses", metavar="[GUESS]...", nargs=-1)
@click.option("--answer", metavar="WORD", help="The word, if it is not the last guess.")
@rule_options
@click.option("--html", type=OutputFile(), help="Also write the review as one web page.")
@click.option("--save", is_flag=True, help="Also record the game, for its day.")
@click.option("--replace", is_flag=True, help="With --save: in place of that day's game.")
@click.option("--share", type=INPUT_FILE, help="Read a pasted share grid instead; - for stdin.")
@contrast_option
@likelihood_options(today=True)
@list_options
@format_option
def command(
    guesses: Sequence[str],
    answer: str | None,
    rules: Rules,
    html: Path | None,
    save: bool,
    replace: bool,
    share: Path | None,
    high_contrast: bool,
    likelihood: Likelihood,
    source: ListSource,
    output_format: str,
) -> None:
    """Grade a game: the guesses given, or else the last one recorded here.

    Guesses are taken for today's puzzle, unless the answer is that of a day just past.

    \b
    wordle-graph review slate crony nervy --save
    wordle-graph review crane moist --answer float --date 2026-03-14
    """
    from wordle_graph.record.games import finished_game, record_game
    from wordle_graph.record.history import History
    from wordle_graph.reviews.grading import review
    from wordle_graph.reviews.puzzles import is_other_site

    refuse_together(["share"], ["guesses", "html", "save"])
    if replace and not save:
        raise click.UsageError("--replace goes with --save.")
    guesses = " ".join(guesses).replace(",", " ").split()
    if share is not None:
        word_list = source.read()
        grid = _read_grid(share, source.encoding, word_list, rules)
        answer = answer or _stored_answer(grid, word_list, likelihood)
        _show_share(grid, word_list, answer, high_contrast, output_format)
        return
    if guesses:
        answer, word_list = _given_game(guesses, answer, source.read(), rules, likelihood, save)
    elif answer is not None or save:
        raise click.UsageError(f"{'--save' if save else '--answer'} goes with the guesses.")
    else:
        game, word_list = _recorded_game(source, likelihood)
        guesses, answer, rules = game.guesses, game.answer, overruled(game.rules, rules)
    if save:
        day, other_site = word_list.day or likelihood.date, is_other_site(word_list)
        game = finished_game(
            guesses, answer, word_list, **rules.options, day=day, other_site=other_site
        )
        with History() as history:
            record_game(history, game, replace=replace, notify=note)
    with progress_bar() as progress:
        grades = review(guesses, answer, word_list, **rules.options, progress=progress, notify=note)
    _show(grades, html, high_contrast, output_format)


def _given_game(
    guesses: Sequence[str],
    answer: str | None,
    word_list: "WordList",
    rules: Rules,
    likelihood: Likelihood,
    save: bool,
) -> tuple[str, "WordList"]:
    """Its answer, and the list with its odds."""
    from wordle_graph.reviews.puzzles import answer_of, likely_day

    words = list(map(word_list.legal, guesses))
    answer = None if answer is None else word_list.legal(answer)
    if typed("today") and not likelihood.today:  # A date then only says when it was played.
        likelihood = likelihood._replace(date=None)
    day = likelihood.day_for(word_list)
    if day and not likelihood.dated:
        day = likely_day(answer or words[-1])
    answer = answer_of(words, answer, day, rules.max_guesses, to_record=save, notify=note)
    return answer, likelihood.apply(word_list, day)


def _recorded_game(source: ListSource, likelihood: Likelihood) -> tuple["Game", "WordList"]:
    """A game of the Times's keeps its own day. Any other takes the odds that the flags ask for."""
    from wordle_graph.record.games import last_game
    from wordle_graph.record.history import History
    from wordle_graph.reviews.grading import odds_of
    from wordle_graph.reviews.puzzles import times_day

    with History() as history:
        game = last_game(history, source.recorded(history), likelihood.date)
    own = likelihood._replace(date=times_day(game))
    if own.date and not likelihood.weights and (likelihood.today or not typed("today")):
        return game, own._replace(today=False).apply(game.word_list)
    if likelihood.familiar is None and not (
        likelihood.date or likelihood.weights or typed("today")
    ):
        return game, odds_of(game)
    return game, likelihood._replace(today=likelihood.today and typed("today")).apply(
        game.word_list
    )


def _stored_answer(grid: "Share", word_list: "WordList", likelihood: Likelihood) -> str:
    """That of the day asked for, or else of the puzzle in the grid's heading."""
    from wordle_graph.past.answers import past_answers, times_number

    day, days = likelihood.day_for(word_list), past_answers().days
    if day and not likelihood.dated:
        day = next((each for each in days if times_number(each) == grid.puzzle), None)
    if not day or day not in days:
        lacking = f"no answer is stored for {day}, so " if day else ""
        raise click.UsageError(f"{lacking}--share needs --answer, or the --date of a stored day.")
    if grid.puzzle not in (None, times_number(day)):
        note(f"The grid is of puzzle {grid.puzzle:,}, but {day} had puzzle {times_number(day):,}.")
    note(f"Taking the Times's answer of {day}.")
    return days[day]


def _show(grades: "Review", html: Path | None, high_contrast: bool, output_format: str) -> None:
    if html:
        from wordle_graph.export.pages import review_page
        from wordle_graph.files import write_text

        write_text(html, review_page(grades, high_contrast))
    if output_format == "table":
        from wordle_graph.cli.review_text import show_review

        show_review(grades, high_contrast)
    else:
        day = {"date": grades.word_list.day}
        rows = ({name: getattr(grade, name) for name in COLUMNS} | day for grade in grades)
        show_rows(rows, [*COLUMNS, *day], output_format)


def _read_grid(file: Path, encoding: str | None, word_list: "WordList", rules: Rules) -> "Share":
    from wordle_graph.files import is_standard, read_text
    from wordle_graph.share import read_share

    if is_standard(file) and sys.stdin.isatty():
        note("Paste the grid, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
    # The player's own habit of hard mode says nothing about a grid from someone else.
    hard = overruled(Rules(), rules).hard
    text = read_text(file, encoding)
    return read_share(text, word_list.length, hard=hard, max_guesses=rules.max_guesses, notify=note)


def _show_share(
    share: "Share", word_list: "WordList", answer: str, high_contrast: bool, output_format: str
) -> None:
    from wordle_graph.cli.rows import squares
    from wordle_graph.lists.familiar import nameable
    from wordle_graph.share import share_guesses

    pairs = list(zip(share.patterns, share_guesses(share, answer, word_list), strict=True))
    if not all(words for _, words in pairs):
        note(f"No legal guess gives one of these rows for {answer}; is it the right word?")
    rows = [{"pattern": pattern, "guesses": words} for pattern, words in pairs]
    if output_format == "csv":
        show_rows(rows, ["pattern", "guesses"], output_format)
        return
    lines = [
        f"{squares(pattern, word_list, high_contrast)}  {plural(len(words), 'word'):>11}  "
        + " ".join(nameable(words, word_list, [answer])[:GUESSES_SHOWN])
        + " ..." * (len(words) > GUESSES_SHOWN)
        for pattern, words in pairs
    ]
    record = {"puzzle": share.puzzle, "hard": share.hard, "won": share.won, "rows": rows}
    show_record(record | {"max_guesses": share.max_guesses}, output_format, "\n".join(lines))
