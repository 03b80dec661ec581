"""Rebuild the stored trees with `wordle-graph optimal`, then their books of runners-up."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.lists.word_list import SOLVED
from wordle_graph.machine import cores
from wordle_graph.past.answers import FIRST_PUZZLE
from wordle_graph.past.model import is_times_list
from wordle_graph.past.odds import Odds
from wordle_graph.rules import Rules
from wordle_graph.solver.costs import SAFE, Cost, Evaluation, without_search
from wordle_graph.solver.evaluator import advised_guess
from wordle_graph.solver.exact.proof import Proof
from wordle_graph.solver.exact.step_limited import StepLimitedSearch
from wordle_graph.solver.position import Position, best_first
from wordle_graph.solver.stored import ENTRIES, book_key
from wordle_graph.strategy import Move, read_strategy, stored_name

HERE = Path(__file__).parent
ENOUGH_EFFORT = 10**6


def ranked(position: Position, top: int) -> Evaluation:
    if position.clues:
        search = StepLimitedSearch(position, effort=ENOUGH_EFFORT)
        return without_search(position, top) or search.best(top)
    guesses, totals = np.array(
        list(Proof(position, advised_guess, cores()).best_totals(top).items())
    ).T
    order = best_first(position, guesses, totals, top)
    return Evaluation([Cost(guesses[i], totals[i], True, SAFE) for i in order], True, SAFE)


def book_lines(position: Position, move: Move | None = None) -> Iterator[str]:
    """For the position, and for those after it in the tree, if its move is given."""
    if len(position.candidates) > 1:
        found = ranked(position, ENTRIES)
        best, words = (
            [cost for cost in found.costs if cost.safety == SAFE],
            position.word_list.words,
        )
        if move and words[best[0].guess] != move.guess:
            sys.exit(f"the tree and the advice differ after {position.clues}")
        yield f"{book_key(position)},{' '.join(f'{words[c.guess]}:{c.total}' for c in best)}\n"
        if move:
            for pattern, after in sorted(position.branches(best[0].guess).items()):
                yield from book_lines(after, move.next[pattern])


def other_odds(word_list: WordList) -> Iterator[WordList]:
    """Those of which a book has the openers alone."""
    yield familiar_list(word_list)
    if is_times_list(word_list):
        for words in (word_list, familiar_list(word_list)):
            yield Odds(words, FIRST_PUZZLE).for_players


def main() -> None:
    for name in SOLVED:
        for hard in (False, True):
            tree = HERE / f"{stored_name(name, hard)}.json"
            tree.unlink(missing_ok=True)
            options = ["--list", name, "--output", str(tree), *["--hard"] * hard]
            subprocess.run([sys.executable, "-m", "wordle_graph", "optimal", *options], check=True)
            word_list, rules = bundled_list(name), Rules.of(hard)
            lines = [
                "patterns,guesses\n",
                *book_lines(Position.after(word_list, rules=rules), read_strategy(tree).root),
            ]
            for other in other_odds(word_list):
                lines += book_lines(Position.after(other, rules=rules))
            tree.with_suffix(".book.csv").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
