"""Shortest word ladders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import TIERS, Tier, WordList
from wordle_graph.lists.sources import english_list
from wordle_graph.rules import normalize

MOST_LADDERS = 1_000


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
    return Ladder.through(next(_ladders(start, end, word_list, tier), []))


def all_ladders(
    start: str, end: str, word_list: WordList | None = None, tier: Tier = "guess"
) -> list[list[str]]:
    """Every shortest ladder, up to 1,000. The first is that of `ladder`."""
    return list(islice(_ladders(start, end, word_list, tier), MOST_LADDERS))


def _ladders(start: str, end: str, word_list: WordList | None, tier: Tier) -> Iterator[list[str]]:
    import networkx

    from wordle_graph.ladders.network import word_network

    check_tier(tier)
    word_list = word_list or english_list(len(normalize(start.strip())))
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
    waiting = [[start]] if start in costs else []
    while waiting:
        *_, last = words = waiting.pop()
        if last == end:
            yield words
        nearer = (word for word in graph[last] if costs[word] // step < costs[last] // step)
        in_order = sorted(nearer, key=lambda word: (costs[word], word), reverse=True)
        waiting += ([*words, word] for word in in_order)


def check_tier(tier: str) -> None:
    if tier not in TIERS:
        raise WordleGraphError(f"no tier is called {tier!r}; use one of {', '.join(TIERS)}")
