"""Ranking guesses, advising, simulating, and finding the best strategy there is."""

MEASURES = ("mean-left", "entropy", "worst-case", "groups", "frequency", "positional")
STRATEGIES = ("optimal", *MEASURES)
