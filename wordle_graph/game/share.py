"""The share grid."""

from wordle_graph.game.state import Game
from wordle_graph.rules import MAX_GUESSES


def share_text(game: Game, high_contrast: bool = False) -> str:
    number = "" if game.puzzle is None else f" {game.puzzle:,}"
    result = f"{len(game.clues) if game.won else 'X'}/{MAX_GUESSES}{'*' if game.hard else ''}"
    rows = (clue.pattern.emoji(high_contrast) for clue in game.clues)
    return "\n".join([f"wordle-graph{number} {result}", "", *rows])
