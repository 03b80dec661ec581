"""Sets of words with no letter in common."""
