"""Strategy trees and their files. Checking one owes nothing to the search, or to numpy."""

from wordle_graph.solver.tree.moves import Move
from wordle_graph.solver.tree.replay import Record, verify
from wordle_graph.solver.tree.saved import (
    check_replaceable,
    read_strategy,
    save_unless_worse,
    stored_name,
    stored_strategy,
)
from wordle_graph.solver.tree.strategy import TREE_FORMATS, Strategy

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
