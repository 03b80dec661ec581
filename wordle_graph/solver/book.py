"""The best guesses at each position of the stored strategies, so that advice there needs no search.

A book has a line for each position with more than one word left: the patterns that lead to it,
then its best safe guesses as `word:total`, all exact. One more line has the best familiar openers.
data/rebuild_strategies.py writes them.
"""

from functools import cache

from wordle_graph.lists.familiar import familiar_list
from wordle_graph.lists.sources import is_bundled
from wordle_graph.resources import shipped
from wordle_graph.solver.costs import SAFE, Cost
from wordle_graph.solver.position import Position
from wordle_graph.solver.tree import stored_name, stored_strategy

ENTRIES = 5


def key(position: Position) -> str:
    familiar = position.word_list.probes is not None
    return "familiar" * familiar + "/" + "/".join(clue.pattern for clue in position.clues)


def look_up(position: Position) -> list[Cost]:
    """Best first; none unless a stored strategy has this list, these rules and these clues."""
    word_list, rules = position.word_list, position.rules
    if word_list.weighted or len(position.candidates) < 2 or not is_bundled(word_list):
        return []
    if word_list.probes is not None and word_list.probes != familiar_list(word_list).probes:
        return []
    strategy = stored_strategy(word_list.name, rules.hard)
    if strategy.rules != rules or not strategy.follow(position.clues):
        return []
    entries = _book(stored_name(word_list.name, rules.hard)).get(key(position), "").split()
    pairs = (entry.split(":") for entry in entries)
    return [Cost(position.scorer.index[word], int(total), True, SAFE) for word, total in pairs]


@cache
def _book(name: str) -> dict[str, str]:
    lines = (shipped("data") / f"{name}.book.csv").read_text(encoding="utf-8").splitlines()
    return dict(line.split(",") for line in lines[1:])
