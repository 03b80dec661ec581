"""Skill, luck and the solver's result for many games, each worked out once."""

from collections.abc import Sequence

from wordle_graph.game.game import Game
from wordle_graph.game.history import Figures, History
from wordle_graph.game.puzzles import times_day
from wordle_graph.game.record import hashed, list_id
from wordle_graph.past.answers import PastAnswers
from wordle_graph.progress import Notify, Progress

GRADING = 2
"""Raise it when grades change, so that stored figures are worked out again."""


def figures_of(
    games: Sequence[Game], history: History, past: PastAnswers, progress: Progress, notify: Notify
) -> dict[str, Figures]:
    """By the game's id. Each is stored at once, so a run that is stopped loses nothing."""
    found = {}
    for done, game in enumerate(game for game in games if game.clues):
        day = times_day(game, past)
        known = day and past.before(day)
        odds = (day, known.uses, sorted(known.undated)) if known else game.elsewhere
        play = hashed(
            GRADING, list_id(game.word_list), odds, game.rules, game.answer, *game.guesses
        )
        if not (figures := history.figures(play)):
            progress("Grading your games", done, len(games))
            figures = _work_out(game, past, notify)
            history.keep_figures(play, figures)
        found[game.id] = figures
    return found


def _work_out(game: Game, past: PastAnswers, notify: Notify) -> Figures:
    from wordle_graph.game.review import odds_of, review_game
    from wordle_graph.solver.players import Player
    from wordle_graph.solver.simulation import play_words

    word_list = odds_of(game, past)
    grades = review_game(game, word_list, notify=notify)
    [solved] = play_words(word_list, game.rules, Player(notify=notify), [game.answer]).games
    return Figures(grades.skill, grades.luck, len(solved.path))
