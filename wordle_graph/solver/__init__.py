"""Ranking guesses, advising, simulating, and finding the best strategy there is."""

from wordle_graph.solver.measures import MEASURES

STRATEGIES = ("optimal", *MEASURES)
"""The ways to choose a guess."""
