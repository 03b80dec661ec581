"""How long the proof of the best opener for four guesses takes, scaled from a sample of openers."""

import numpy as np
from common import report

from wordle_graph import Rules, bundled_list
from wordle_graph.machine import cores
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.opener_search import CACHE_TIMES_THE_MATRIX, add_letter_ceilings
from wordle_graph.solver.exact.searcher import Searcher
from wordle_graph.solver.exact.threads import SearchThreads
from wordle_graph.solver.position import Position
from wordle_graph.solver.within import price_of_a_loss

SECONDS = 60


def main() -> None:
    start = Position.after(bundled_list(), rules=Rules("normal", 4))
    threads = SearchThreads(Matrix(start), cores(), loss=price_of_a_loss(start))
    add_letter_ceilings(threads)
    threads.use_cache(CACHE_TIMES_THE_MATRIX)
    totals: list[int] = []

    def cost(searcher: Searcher, opener: int) -> None:
        most = totals[0] if totals else IMPOSSIBLE
        [total], finished = searcher.costs(start, np.array([opener]), most=most)
        if finished:
            totals.append(int(total))

    threads.run("", cost, [start.scorer.index["rance"]])
    threads.allow(SECONDS)
    threads.run("", cost, np.random.default_rng(0).permutation(start.allowed()).tolist())
    minutes = SECONDS * len(start.allowed()) / (len(totals) - 1) / 60
    measured = f"about {minutes:.0f} minutes, going by {len(totals) - 1} openers"
    report("optimal --within 4", measured, "< 2 minutes", minutes < 2)


if __name__ == "__main__":
    main()
