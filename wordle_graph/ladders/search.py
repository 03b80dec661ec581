"""Shortest word ladders."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import TIERS, Tier, WordList, bundled_list


@dataclass(frozen=True)
class Ladder:
    words: list[str]
    """Both ends included; empty if there is no ladder."""
    steps: int | None

    @classmethod
    def through(cls, words: Sequence[str]) -> "Ladder":
        return cls(list(words), len(words) - 1 if words else None)


def ladder(start: str, end: str, word_list: WordList | None = None, tier: Tier = "guess") -> Ladder:
    """A shortest ladder whose words between the ends are of `tier` or higher.

    Of equal ladders, the one whose tiers add up to least, counting 0 for an answer, 1 for a
    plausible word and 2 for a guess. Of those, the alphabetically first.

    >>> ladder("cold", "ward", WordList.of(["cold", "cord", "card", "word", "ward"], ["word"]))
    Ladder(words=['cold', 'cord', 'word', 'ward'], steps=3)
    """
    import networkx

    from wordle_graph.ladders.network import word_network

    check_tier(tier)
    word_list = word_list or bundled_list()
    start, end = word_list.legal(start), word_list.legal(end)
    ranks = {word: TIERS.index(its) for word, its in word_list.tiers.items()}
    graph = word_network(word_list)
    graph.remove_nodes_from(
        word
        for word, rank in ranks.items()
        if rank > TIERS.index(tier) and word not in (start, end)
    )
    step = len(TIERS) * len(graph)  # More than the tiers of any ladder add up to.
    costs = networkx.single_source_dijkstra_path_length(
        graph, end, weight=lambda _, word, __: step + ranks[word]
    )
    if start not in costs:
        return Ladder.through([])
    words = [start]
    while words[-1] != end:
        words.append(min(graph[words[-1]], key=lambda word: (costs[word], word)))
    return Ladder.through(words)


def check_tier(tier: str) -> None:
    if tier not in TIERS:
        raise WordleGraphError(f"no tier is called {tier!r}; use one of {', '.join(TIERS)}")
