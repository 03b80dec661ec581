"""Ceilings that let a scan skip most guesses.

Every group of a first guess shares some facts, such as "no E" and "has an A". A guess makes no
more groups there than among all answers with those facts, which is counted once, here.
"""

from itertools import combinations

import numpy as np

from wordle_graph.solver.exact.crew import Crew
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import Searcher
from wordle_graph.solver.exact.state import Bytes

LETTERS = 26
PAIRED_LETTERS = 14
FEWEST_ANSWERS = 40


def add_facts(matrix: Matrix, crew: Crew) -> None:
    letters = matrix.scorer.letters[:, matrix.answers]
    commonest = np.argsort(-np.bincount(letters.ravel()), kind="stable")[:LETTERS]
    has = [(letters == letter).any(axis=0) for letter in commonest]
    facts = [*has, *(~fact for fact in has)]
    facts += [row == letter for letter in commonest for row in letters]
    for first, second in combinations(has[:PAIRED_LETTERS], 2):
        facts += [~first & ~second, first & ~second, ~first & second]
    facts = [fact for fact in facts if FEWEST_ANSWERS <= fact.sum() < len(fact)]

    ceilings: dict[int, Bytes] = {}

    def count(searcher: Searcher, number: int) -> None:
        searcher.focus(matrix.answers[facts[number]], 1)
        ceilings[number] = np.maximum(searcher.counts, 1)

    crew.run("Preparing", count, range(len(facts)), cache_bytes=0)
    if facts and not crew.stopped:
        rows = [ceilings[number] for number in range(len(facts))]
        matrix.add_facts(np.array(facts, np.uint8).T, np.array(rows))
