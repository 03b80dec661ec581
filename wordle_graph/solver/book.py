"""The best guesses at each position of the stored strategies, so that advice there needs no search.

A book has a line for each position with more than one word left: the patterns that lead to it,
then its best guesses as `word:total`, all exact. data/rebuild_strategies.py writes them.
"""

from functools import cache

from wordle_graph.lists.sources import is_bundled
from wordle_graph.resources import shipped
from wordle_graph.solver.position import Position
from wordle_graph.solver.tree import stored_name, stored_strategy

ENTRIES = 5


def key(position: Position) -> str:
    return "/" + "/".join(clue.pattern for clue in position.clues)


def look_up(position: Position) -> list[tuple[str, int]]:
    """Guesses with their totals, best first; none if the position is off the tree."""
    name = position.word_list.name
    if not is_bundled(position.word_list):
        return []
    if not stored_strategy(name, position.hard).follow(position.clues):
        return []
    entries = _book(stored_name(name, position.hard)).get(key(position), "").split()
    return [(word, int(total)) for word, total in (entry.split(":") for entry in entries)]


@cache
def _book(name: str) -> dict[str, str]:
    lines = (shipped("data") / f"{name}.book.csv").read_text(encoding="utf-8").splitlines()
    return dict(line.split(",") for line in lines[1:])
