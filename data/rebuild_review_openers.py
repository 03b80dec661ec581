"""Rebuild review-openers.json: what the openers that people like cost, on the odds of a review.

Each is just what a review's own search would find, so the file saves time and changes no grade.
"""

import json
from pathlib import Path

from wordle_graph.lists import bundled_list
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.past.answers import FIRST_PUZZLE
from wordle_graph.past.odds import Odds
from wordle_graph.solver.costs import AT_RISK
from wordle_graph.solver.evaluator import Evaluator
from wordle_graph.solver.position import Position
from wordle_graph.solver.stored import STORED_RULES

POPULAR = """
about adieu adore aisle alert alone arise arose aside audio beast crane crate dream earth great
heart house irate later learn least media ocean orate ouija plant raise rates ratio react roast
roate saint salet share slate soare stare steak steam stone store tares tears trace train water
"""


def main() -> None:
    word_list = Odds(familiar_list(bundled_list()), FIRST_PUZZLE).for_players
    book = {}
    for rules in STORED_RULES:
        start, entries = Position.after(word_list, rules=rules), {}
        for word in POPULAR.split():
            evaluator, guess = Evaluator(start), start.scorer.index[word]
            evaluator.others.clear()
            _, total, exact, safety = evaluator.cost(guess)
            traps = sorted(evaluator.traps(guess)) if safety == AT_RISK else []
            entries[word] = {"total": total, "exact": exact, "safety": safety, "traps": traps}
        book[rules.mode] = entries
    text = json.dumps(book).replace("}, ", "},\n")
    Path(__file__).with_name("review-openers.json").write_text(text + "\n", newline="\n")


if __name__ == "__main__":
    main()
