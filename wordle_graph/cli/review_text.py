"""A review in the terminal."""

import shutil
import sys
import textwrap
from itertools import zip_longest

from wordle_graph.cli.output import say, screen_width
from wordle_graph.cli.rows import in_reading_order, squares, tile_label
from wordle_graph.lists import WordList
from wordle_graph.reviews.grades import Grade, Review
from wordle_graph.reviews.verdict import luck_in_words, skill_label, verdict

MARKS = {"g": "[{}]", "y": "({})", "b": " {} "}
WIDEST = 100


def show_review(review: Review, high_contrast: bool) -> None:
    said = verdict(review)
    lines = [*_games(review, high_contrast), ""]
    lines += map(_wrapped, [f"{said.outcome} {said.summary}", said.moment, said.solver, ""])
    for turn, (grade, sentences) in enumerate(zip(review, said.guesses, strict=True), 1):
        word = review.word_list.capitals(grade.guess)
        lines.append(_wrapped(f"{turn}. {word}: {' '.join(sentences)}", "   "))
    legend = "[A] is in the right place, (A) elsewhere in the word."
    if any(grade.estimate for grade in review):
        legend += " ~ marks an estimate."
    say("\n".join([*lines, "", _wrapped(said.basis), legend]))


def _games(review: Review, high_contrast: bool) -> list[str]:
    """The player's rows and, if there is room, the solver's beside them."""
    word_list = review.word_list
    mine = [_row(grade, word_list, high_contrast) for grade in review]
    solvers = [
        f"{squares(pattern, word_list, high_contrast)} {word_list.capitals(guess)}"
        for guess, pattern in review.solver_game
    ]
    width = max(map(screen_width, mine)) + 3
    if width + screen_width(solvers[0]) > shutil.get_terminal_size().columns:
        return mine
    pairs = zip_longest(["You", *mine], ["The solver", *solvers], fillvalue="")
    return [(left + " " * (width - screen_width(left)) + right).rstrip() for left, right in pairs]


def _row(grade: Grade, word_list: WordList, high_contrast: bool) -> str:
    tiles = in_reading_order(zip(grade.guess, grade.pattern, strict=True), word_list)
    letters = "".join(
        MARKS[colour].format(tile_label(letter, word_list)) for letter, colour in tiles
    )
    luck = luck_in_words(grade.luck) if grade.chancy and grade.guesses_left else ""
    colours = squares(grade.pattern, word_list, high_contrast)
    return f"{colours}  {letters}  {skill_label(grade):<10}  {luck}".rstrip()


def _wrapped(text: str, indent: str = "") -> str:
    """Only a terminal has a width; a pipe gets whole lines."""
    if not sys.stdout.isatty():
        return text
    width = min(WIDEST, shutil.get_terminal_size().columns)
    return textwrap.fill(text, width, subsequent_indent=indent)
