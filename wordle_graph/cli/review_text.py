"""A review in the terminal."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean
from typing import TYPE_CHECKING

from wordle_graph.cli.output import say, screen_width
from wordle_graph.cli.rows import in_reading_order, squares, tile_label
from wordle_graph.lists import WordList
from wordle_graph.reviews.grades import Grade, Review, shown_skill
from wordle_graph.reviews.verdict import luck_in_words, skill_in_words, skill_label, verdict
from wordle_graph.rules import Pattern
from wordle_graph.solver.reasons import SLIGHT

if TYPE_CHECKING:
    from wordle_graph.game.game import Game
    from wordle_graph.reviews.turns import TurnGrade

MARKS = {"g": "[{}]", "y": "({})", "b": " {} "}
WIDEST = 100
BOARDS_DRAWN = 4
"""The colours of more would not fit on a line."""


def show_review(review: Review, high_contrast: bool) -> None:
    said = verdict(review)
    lines = [*_games(review, high_contrast), ""]
    lines += map(_wrapped, [f"{said.outcome} {said.summary}", said.moment, said.solver])
    if review.typical_guesses:
        lines.append(_wrapped(_against_typical(review, review.typical_guesses)))
    lines.append("")
    for turn, (grade, sentences) in enumerate(zip(review, said.guesses, strict=True), 1):
        word = review.word_list.capitals(grade.guess)
        lines.append(_wrapped(f"{turn}. {word}: {' '.join(sentences)}", "   "))
    legend = "[A] is in the right place, (A) elsewhere in the word."
    if any(grade.estimate for grade in review):
        legend += " ~ marks an estimate."
    say("\n".join([*lines, "", _wrapped(said.basis), legend]))


def show_turn_grades(game: "Game", grades: Sequence["TurnGrade"], high_contrast: bool) -> None:
    word_list, capitals = game.word_list, game.word_list.capitals
    rows = []
    for grade in grades:
        colours = (
            squares(Pattern(each), word_list, high_contrast) if each else "  " * word_list.length
            for each in grade.patterns
        )
        judgement = skill_in_words(grade.skill, grade.estimate)
        if grade.given_away:
            margin = "a little" if grade.given_away < SLIGHT else f"{grade.given_away:.1f} guesses"
            judgement = f"{judgement:<10}  {capitals(grade.best)} was {margin} better"
        boards = f"{' '.join(colours)}  " if len(grade.patterns) <= BOARDS_DRAWN else ""
        rows.append(f"{boards}{capitals(grade.guess)}  {judgement}")
    outcome = f"Solved in {len(grades)}"
    if not game.won:
        words = game.variant.answer_message(", ".join(map(capitals, game.answers)))
        outcome = f"{'Lost' if len(grades) >= game.rules.max_guesses else 'Not solved'}. {words}"
    mean_skill = shown_skill(fmean(grade.skill for grade in grades))
    given_away = sum(grade.given_away for grade in grades)
    summary = f"{outcome}. Skill {mean_skill}, with {given_away:.1f} guesses given away in all."
    legend = " ~ marks an estimate." if any(grade.estimate for grade in grades) else ""
    say("\n".join([*rows, "", _wrapped(summary + legend)]))


def _against_typical(review: Review, typical: float) -> str:
    word = review.word_list.capitals(review.answer)
    said = f"A typical player takes about {typical:.1f} guesses for {word}"
    if not review.won:
        return f"{said}."
    ahead = round(typical, 1) - len(review)
    if not ahead:
        return f"{said}, as you did."
    return f"{said}, so you took {abs(ahead):.1f} {'fewer' if ahead > 0 else 'more'}."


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
