"""A review in the terminal."""

import shutil
import sys
import textwrap

from wordle_graph.cli.output import say
from wordle_graph.cli.rows import in_reading_order, squares, tile_label
from wordle_graph.lists import WordList
from wordle_graph.reviews.grades import Grade, Review
from wordle_graph.reviews.verdict import luck_in_words, skill_label, verdict

MARKS = {"g": "[{}]", "y": "({})", "b": " {} "}
WIDEST = 100


def show_review(review: Review, high_contrast: bool) -> None:
    said = verdict(review)
    lines = [_row(grade, review.word_list, high_contrast) for grade in review]
    lines += ["", _wrapped(f"{said.outcome} {said.summary}"), _wrapped(said.moment), ""]
    for turn, (grade, sentences) in enumerate(zip(review, said.guesses, strict=True), 1):
        lines.append(
            _wrapped(
                f"{turn}. {review.word_list.capitals(grade.guess)}: {' '.join(sentences)}", "   "
            )
        )
    if day := review.word_list.day:
        lines += ["", f"Graded on the odds of the Times's puzzle of {day}."]
    legend = "[A] is in the right place, (A) elsewhere in the word."
    lines += [""] * (not day) + [
        legend + " ~ marks an estimate." * any(grade.estimate for grade in review)
    ]
    say("\n".join(lines))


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
