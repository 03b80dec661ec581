"""Ranking guesses, advice, simulation and the exact search."""
