"""The player's games: the history, imports into it, and statistics."""
