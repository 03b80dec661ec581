"""Strategy trees and their files. Checking one owes nothing to the search, or to numpy."""

from wordle_graph.strategy.moves import Move
from wordle_graph.strategy.saved import (
    check_replaceable,
    read_strategy,
    save_unless_worse,
    stored_name,
    stored_strategy,
)
from wordle_graph.strategy.tree import TREE_FORMATS, Record, Strategy, verify

__all__ = [
    "TREE_FORMATS",
    "Move",
    "Record",
    "Strategy",
    "check_replaceable",
    "read_strategy",
    "save_unless_worse",
    "stored_name",
    "stored_strategy",
    "verify",
]
