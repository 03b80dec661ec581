import sys
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import INPUT_FILE, OutputFile
from wordle_graph.cli.options.general import (
    boards_option,
    contrast_option,
    format_option,
    overruled,
    refuse_together,
    rule_options,
    typed,
    typed_limit,
)
from wordle_graph.cli.options.likelihood import Likelihood, likelihood_options
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note, show_record, show_rows
from wordle_graph.cli.terminal import ask, at_a_terminal, progress_bar
from wordle_graph.errors import WordleGraphError
from wordle_graph.phrases import counted
from wordle_graph.rules import Rules

if TYPE_CHECKING:
    from wordle_graph.game.game import Game
    from wordle_graph.lists import WordList
    from wordle_graph.past.odds import Odds
    from wordle_graph.reviews.grades import Review
    from wordle_graph.share import Share

COLUMNS = (
    *("guess", "pattern", "before", "after", "best", "given_away", "skill", "luck", "estimate"),
    *("tier", "notes", "words", "legal", "turning_point", "forced", "fits", "advised"),
)
GUESSES_SHOWN = 8
ONE_BOARD_OPTIONS = ("hard", "ultra", "html", "save", "date", "today", "weights")


@click.command("review")
@click.argument("guesses", metavar="[GUESS]...", nargs=-1)
@click.option(
    "--answer",
    metavar="WORD[,WORD...]",
    help="The word, if it is not the last guess, or each board's.",
)
@rule_options
@boards_option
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
    boards: int | None,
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
    wordle-graph review --boards 2 crane moist float nervy --answer float,nervy
    """
    from wordle_graph.reviews.grading import review
    from wordle_graph.reviews.puzzles import wrong_day

    refuse_together(["share"], ["guesses", "html", "save"])
    refuse_together(["boards"], ["share", *ONE_BOARD_OPTIONS])
    if replace and not save:
        raise click.UsageError("--replace goes with --save.")
    guesses = " ".join(guesses).replace(",", " ").split()
    if share is not None:
        word_list = source.read()
        grid = _read_grid(share, source.encoding, word_list, rules)
        answer = answer or _stored_answer(grid, word_list, likelihood)
        _show_share(grid, word_list, answer, high_contrast, output_format)
        return
    if boards:
        game = _given_boards(guesses, answer, boards, source.read(), rules)
        _review_turns(game, likelihood, high_contrast, output_format)
        return
    if guesses and answer and (words := answer.count(",") + 1) > 1:
        raise click.UsageError(f"those are the words of several boards; add --boards {words}.")
    if guesses:
        answer, odds = _given_game(guesses, answer, source.read(), rules, likelihood)
    elif answer is not None or save:
        raise click.UsageError(f"{'--save' if save else '--answer'} goes with the guesses.")
    else:
        game = _last_game(source, likelihood)
        if not game.variant.classic:
            _review_turns(game, likelihood, high_contrast, output_format)
            return
        guesses, answer, odds = game.guesses, game.answer, likelihood.odds_of(game)
        rules = overruled(game.rules, rules)
    if save:
        from wordle_graph.record.games import record_played
        from wordle_graph.record.history import History

        with History() as history:
            day = likelihood.date
            record_played(
                history, guesses, answer, odds, rules, day=day, replace=replace, notify=note
            )
    elif doubt := wrong_day(answer, odds):
        note(f"{doubt}; the game is graded as a puzzle of the Times's all the same.")
    with progress_bar() as progress:
        grades = review(guesses, answer, odds, **rules.options, progress=progress, notify=note)
    _show(grades, html, high_contrast, output_format)


def _last_game(source: ListSource, likelihood: Likelihood) -> "Game":
    from wordle_graph.record.games import last_game
    from wordle_graph.record.history import History

    any_variant = not any(map(typed, [*ONE_BOARD_OPTIONS, "max_guesses"]))
    with History() as history:
        word_list = source.recorded(history)
        return last_game(history, word_list, likelihood.date, any_variant=any_variant)


def _given_boards(
    guesses: Sequence[str], answer: str | None, boards: int, word_list: "WordList", rules: Rules
) -> "Game":
    from wordle_graph.game.game import Game
    from wordle_graph.game.variants import variant_of
    from wordle_graph.reviews.turns import played

    if not guesses or not (answers := (answer or "").replace(",", " ").split()):
        raise click.UsageError("--boards needs the guesses, and each board's word in --answer.")
    first, *others = answers
    variant, limit = variant_of(boards), typed_limit(rules)
    game = Game(word_list, first, other_answers=others, variant=variant, max_guesses=limit)
    return played(game, guesses)


def _review_turns(
    game: "Game", likelihood: Likelihood, high_contrast: bool, output_format: str
) -> None:
    from wordle_graph.cli.review_text import show_turn_grades
    from wordle_graph.reviews.turns import TurnGrade, review_turns

    word_list = Likelihood(familiar=likelihood.familiar is not False).apply(game.word_list)
    with progress_bar() as progress:
        grades = review_turns(game, word_list, progress)
    if output_format == "table":
        show_turn_grades(game, grades, high_contrast)
    else:
        show_rows(map(vars, grades), [field.name for field in fields(TurnGrade)], output_format)


def _given_game(
    guesses: Sequence[str],
    answer: str | None,
    word_list: "WordList",
    rules: Rules,
    likelihood: Likelihood,
) -> tuple[str, "Odds"]:
    """The answer and the odds of a game whose guesses were typed."""
    from wordle_graph.reviews.puzzles import implied_answer

    if typed("today") and not likelihood.today:  # A date then only says when it was played.
        likelihood = likelihood._replace(date=None)
    words = list(map(word_list.legal, guesses))
    answer = None if answer is None else word_list.legal(answer)
    odds = likelihood.odds(word_list)

    def odds_for(word: str) -> "Odds":
        return odds.on_recent_day_of(word) if odds.day and not likelihood.dated else odds

    answer = answer or implied_answer(words, odds_for(words[-1]), rules.max_guesses, note)
    answer = answer or _ask_for_answer(words[-1], word_list)
    return answer, odds_for(answer)


def _ask_for_answer(last_guess: str, word_list: "WordList") -> str:
    question = f"Was {word_list.capitals(last_guess)} the word?"
    prompt = f"Every guess was used. {question} Type y, or else the word: "
    while at_a_terminal() and (reply := ask(prompt)) is not None:
        try:
            return last_guess if reply.lower() in ("y", "yes") else word_list.legal(reply)
        except WordleGraphError as error:
            said_no = reply.lower() in ("n", "no", "")
            prompt = "What was the word? " if said_no else f"{error}. What was the word? "
    raise WordleGraphError(
        f"every guess was used, so the game may be won or lost. {question} Give the word with "
        "`answer=`"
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
        game = {
            "date": grades.day,
            "solver_game": [clue.guess for clue in grades.solver_game],
            "typical_guesses": grades.typical_guesses,
        }
        rows = ({name: getattr(grade, name) for name in COLUMNS} | game for grade in grades)
        show_rows(rows, [*COLUMNS, *game], output_format)


def _read_grid(file: Path, encoding: str | None, word_list: "WordList", rules: Rules) -> "Share":
    from wordle_graph.files import is_standard, read_text
    from wordle_graph.share import read_share

    if is_standard(file) and sys.stdin.isatty():
        note("Paste the grid, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
    # The player's own habit of hard mode says nothing about a grid from someone else.
    hard = overruled(Rules(), rules).hard
    text = read_text(file, encoding)
    return read_share(
        text,
        word_list.length,
        hard=hard,
        max_guesses=rules.max_guesses,
        symbols=word_list.spelling.symbols,
        notify=note,
    )


def _show_share(
    share: "Share", word_list: "WordList", answer: str, high_contrast: bool, output_format: str
) -> None:
    from wordle_graph.cli.rows import squares
    from wordle_graph.lists.familiar import nameable
    from wordle_graph.share import share_guesses

    pairs = list(zip(share.patterns, share_guesses(share, answer, word_list), strict=True))
    for row, (_, words) in enumerate(pairs, 1):
        if not words:
            raise WordleGraphError(
                f"the grid rules out {word_list.capitals(word_list.word(answer))}: no legal guess "
                f"gets the colours of row {row} from it"
            )
    rows = [{"pattern": pattern, "guesses": words} for pattern, words in pairs]
    if output_format == "csv":
        show_rows(rows, ["pattern", "guesses"], output_format)
        return
    lines = [
        f"{squares(pattern, word_list, high_contrast)}  {counted(len(words), 'word'):>11}  "
        + " ".join(nameable(words, word_list, [answer])[:GUESSES_SHOWN])
        + (" ..." if len(words) > GUESSES_SHOWN else "")
        for pattern, words in pairs
    ]
    record = {"puzzle": share.puzzle, "hard": share.hard, "won": share.won, "rows": rows}
    show_record(record | {"max_guesses": share.max_guesses}, output_format, "\n".join(lines))
