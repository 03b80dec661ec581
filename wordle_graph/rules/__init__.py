"""The rules of Wordle, for any alphabet. Standard library only."""

from wordle_graph.rules.clues import Clue, Clues, parse_clue, parse_clues
from wordle_graph.rules.knowledge import ContradictionError, Facts, Knowledge, Letters, deduce
from wordle_graph.rules.modes import (
    BOARDS,
    MAX_GUESS_LIMIT,
    MAX_GUESSES,
    MODES,
    RuleOptions,
    Rules,
    boards_limit,
    hard_mode_breach,
)
from wordle_graph.rules.scoring import Pattern, is_colours, score
from wordle_graph.rules.spelling import FINAL_FORMS, PLAIN, Spelling, capitals, scored
from wordle_graph.rules.words import LENGTHS, as_word, is_word, normalize

__all__ = [
    "BOARDS",
    "FINAL_FORMS",
    "LENGTHS",
    "MAX_GUESSES",
    "MAX_GUESS_LIMIT",
    "MODES",
    "PLAIN",
    "Clue",
    "Clues",
    "ContradictionError",
    "Facts",
    "Knowledge",
    "Letters",
    "Pattern",
    "RuleOptions",
    "Rules",
    "Spelling",
    "as_word",
    "boards_limit",
    "capitals",
    "deduce",
    "hard_mode_breach",
    "is_colours",
    "is_word",
    "normalize",
    "parse_clue",
    "parse_clues",
    "score",
    "scored",
]
