"""The rules of Wordle, for any alphabet. Standard library only."""

from wordle_graph.rules.clues import Clue, parse_clue
from wordle_graph.rules.hard_mode import hard_mode_breach
from wordle_graph.rules.knowledge import ContradictionError, Knowledge, deduce
from wordle_graph.rules.scoring import Pattern, score
from wordle_graph.rules.words import LENGTHS, MAX_GUESSES, as_word, capitals, is_word, normalize

__all__ = [
    "LENGTHS",
    "MAX_GUESSES",
    "Clue",
    "ContradictionError",
    "Knowledge",
    "Pattern",
    "as_word",
    "capitals",
    "deduce",
    "hard_mode_breach",
    "is_word",
    "normalize",
    "parse_clue",
    "score",
]
