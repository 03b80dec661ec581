"""Wordle as a graph. The names below are the public API; every submodule is internal.

>>> import wordle_graph
>>> str(wordle_graph.score("diver", "elder"))
'ybbgg'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordle_graph.errors import WordleGraphError as WordleGraphError

_HOMES = {
    "errors": ("WordleGraphError",),
    "rules": ("Clue", "ContradictionError", "Pattern", "hard_mode_breach", "parse_clue", "score"),
    "lists": ("WordList", "bundled_list", "read_list"),
    "disjoint.search": ("DisjointSet", "disjoint_sets"),
    "disjoint.counting": ("SetCount", "count_disjoint_sets"),
    "disjoint.network": ("disjoint_graph",),
    "solver.openers": ("rank_openers",),
    "solver.simulation": ("simulate",),
    "solver.advice": ("Advice", "Suggestion", "advise"),
    "solver.exact.optimal": ("Optimum", "optimal"),
    "solver.tree": ("Move", "Strategy", "read_strategy", "verify"),
    "game.state": ("Game",),
    "game.review": ("Grade", "review"),
    "graph.connect": ("connect",),
    "graph.load": ("load", "unload"),
    "graph.library": ("query",),
    "graph.candidates": ("candidates_cypher",),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> object:
    """Import on first use: numba, pandas and the Neo4j driver are slow to load."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
