"""Measure the betweenness of the two Wordle lists again: python data/rebuild_betweenness.py"""

from pathlib import Path

import numpy as np

from wordle_graph import bundled_list, word_network
from wordle_graph.ladders.betweenness import measure, stored_file

if __name__ == "__main__":
    for old in Path(__file__).parent.glob("betweenness-*.npy"):
        old.unlink()
    for name in ("nyt", "original"):
        graph = word_network(bundled_list(name))
        shares = measure(graph)
        assert shares, "this needs numba"
        np.save(stored_file(graph), [shares[word] for word in sorted(graph)])
