"""Choose one mode's openers for a date, and write them with the best one's tree.

They are ranked by exact total, with familiar words and the weights of the day given, whose past
answers must be stored. The shipped files are for 2026-05-01, the first day that benchmarks/today.py
replays, so they owe nothing to the answers of that replay.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from wordle_graph import Rules, dated_list, optimal
from wordle_graph.solver.costs import SAFE, least_costs
from wordle_graph.solver.exact.step_limited import StepLimitedSearch
from wordle_graph.solver.optimal import opener_totals
from wordle_graph.solver.position import Position
from wordle_graph.strategy import stored_name

KEPT = 5
COMPARED = {"normal": 16, "hard": 5}
"""In hard mode most openers lose some word, so five safe ones reach far down the ranking."""


def safe_openers(start: Position) -> Iterator[str]:
    """By rising lower bound. Small groups go first, since a trap in one is found at once."""
    least, search = least_costs(start, start.allowed()), StepLimitedSearch(start)
    for guess in least.guesses[np.argsort(least.totals, kind="stable")].tolist():
        groups = sorted(start.branches(guess).values(), key=lambda group: len(group.candidates))
        at_stake = (group for group in groups if len(group.candidates) > group.guesses_left)
        if all(search.safety(group) == SAFE for group in at_stake):
            print(start.word_list.words[guess], "is safe", flush=True)
            yield start.word_list.words[guess]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("day", metavar="YYYY-MM-DD")
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    word_list, rules = dated_list(options.day, notify=print), Rules.of(options.hard)
    compared = islice(safe_openers(Position.after(word_list, rules=rules)), COMPARED[rules.mode])
    totals = opener_totals(word_list, rules, list(compared))
    print(totals, flush=True)
    best = list(totals)[:KEPT]
    tree = optimal(word_list, best[0], hard=rules.hard).strategy
    assert tree
    path = Path(__file__).with_name(f"{stored_name('day', rules.hard)}.json")
    # Each day brings its own weights, and this day's would give away its past answers.
    replace(tree, weights=None, probes=None).save(path)
    path.with_suffix(".openers.txt").write_text("\n".join(best) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
