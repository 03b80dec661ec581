"""Word lists: the bundled ones, and users' own."""

from wordle_graph.lists.sources import BUNDLED, DEFAULT_LIST, bundled_list, read_list
from wordle_graph.lists.word_list import TIERS, Tier, WordList

__all__ = ["BUNDLED", "DEFAULT_LIST", "TIERS", "Tier", "WordList", "bundled_list", "read_list"]
