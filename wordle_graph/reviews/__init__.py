"""Grading a game, and saying what the grades mean."""
