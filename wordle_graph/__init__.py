"""Wordle as a graph. The names below are the public API; every submodule is internal.

>>> import wordle_graph
>>> str(wordle_graph.score("diver", "elder"))
'ybbgg'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordle_graph.disjoint.counting import (
        SetCount as SetCount,
        count_disjoint_sets as count_disjoint_sets,
    )
    from wordle_graph.disjoint.network import disjoint_graph as disjoint_graph
    from wordle_graph.disjoint.search import (
        DisjointSet as DisjointSet,
        disjoint_sets as disjoint_sets,
    )
    from wordle_graph.errors import WordleGraphError as WordleGraphError
    from wordle_graph.game.review import Grade as Grade, review as review
    from wordle_graph.game.state import Game as Game
    from wordle_graph.graph.candidates import candidates_cypher as candidates_cypher
    from wordle_graph.graph.connect import connect as connect
    from wordle_graph.graph.library import query as query
    from wordle_graph.graph.load import load as load, unload as unload
    from wordle_graph.lists import (
        WordList as WordList,
        bundled_list as bundled_list,
        read_list as read_list,
    )
    from wordle_graph.rules import (
        Clue as Clue,
        ContradictionError as ContradictionError,
        Pattern as Pattern,
        hard_mode_breach as hard_mode_breach,
        parse_clue as parse_clue,
        score as score,
    )
    from wordle_graph.solver.advice import (
        Advice as Advice,
        Suggestion as Suggestion,
        advise as advise,
    )
    from wordle_graph.solver.exact.optimal import Optimum as Optimum, optimal as optimal
    from wordle_graph.solver.openers import rank_openers as rank_openers
    from wordle_graph.solver.simulation import simulate as simulate
    from wordle_graph.solver.tree import (
        Move as Move,
        Strategy as Strategy,
        read_strategy as read_strategy,
        verify as verify,
    )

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
