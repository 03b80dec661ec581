"""How a player is doing."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import date, timedelta
from statistics import fmean
from typing import TypeVar

from wordle_graph.game.game import Game
from wordle_graph.lists import WordList
from wordle_graph.past.answers import PastAnswers, past_answers
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.record.games import hashed, list_id
from wordle_graph.record.history import Figures, History
from wordle_graph.rules import Rules

GRADING = 3
"""Raise it when grades change, so that stored figures are worked out again."""


GRADED = 100
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Form:
    """How some games went. The last three are None if none of them was graded."""

    played: int
    won: int
    lost: int
    mean_guesses: float | None
    """The mean over the games that were won."""
    graded: int
    graded_mean_guesses: float | None
    """The mean over the graded games that were won."""
    solver_mean_guesses: float | None
    """The solver's, for the answers of those same games."""
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class Streaks:
    streak: int
    """Wins in a row, in the order of their dates, whatever the days between."""
    max_streak: int
    day_streak: int
    """Days in a row with a win and no loss, up to today or yesterday."""
    max_day_streak: int


@dataclass(frozen=True)
class Stats(Streaks):
    """The streaks are those of the Times's puzzles or, with none of them, of the other games."""

    total: Form
    other_streaks: Streaks | None
    """The streaks of the other games, if the player has both kinds."""
    distribution: dict[int, int]
    """The wins, by their number of guesses."""
    by_mode: dict[tuple[str, Rules], Form]
    """By the list's name and the rules."""
    by_month: dict[str, Form]
    openers: dict[str, Form]
    """The most played first."""
    games: list[tuple[Game, Figures | None]]
    """The games that all the above count, by date."""
    apart: list[Game]
    """Games with a hint or a chosen answer, replays, Absurdle, and games on several boards."""

    def as_json(self) -> dict[str, object]:
        return {
            **vars(self.total),
            **{field.name: getattr(self, field.name) for field in fields(Streaks)},
            "other_streaks": self.other_streaks and vars(self.other_streaks),
            "distribution": self.distribution,
            "apart": {"played": len(self.apart), "won": sum(game.won for game in self.apart)},
            "by_mode": [
                {"list": name, **rules.options, **vars(form)}
                for (name, rules), form in self.by_mode.items()
            ],
            "by_month": [{"month": month, **vars(form)} for month, form in self.by_month.items()],
            "openers": [{"word": word, **vars(form)} for word, form in self.openers.items()],
        }


def player_stats(
    history: History,
    word_list: WordList | None = None,
    *,
    hard: bool | None = None,
    ultra: bool | None = None,
    graded: int | None = GRADED,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Stats:
    """Over all lists and modes, or those given.

    The latest `graded` games, or all for None, are reviewed. The history keeps those figures.
    """

    def has_the_mode(game: Game) -> bool:
        return hard in (None, game.rules.hard) and ultra in (None, game.rules.ultra)

    fair, apart = fair_and_apart(history.finished(word_list))
    fair, apart = list(filter(has_the_mode, fair)), list(filter(has_the_mode, apart))
    latest = fair if graded is None else fair[max(0, len(fair) - graded) :]
    past = past_answers()
    figures = figures_of(latest, history, past, progress, notify)

    def forms(key: Callable[[Game], Key], games: Iterable[Game] = fair) -> dict[Key, Form]:
        groups: dict[Key, list[Game]] = {}
        for game in games:
            groups.setdefault(key(game), []).append(game)
        return {name: _form(group, figures) for name, group in groups.items()}

    names = _names({game.word_list for game in fair})
    openers = forms(lambda game: game.guesses[0], [game for game in fair if game.clues])
    times = [game for game in fair if is_the_timess(game, past)]
    others = [game for game in fair if not is_the_timess(game, past)]
    return Stats(
        **vars(_streaks(times or others)),
        total=_form(fair, figures),
        other_streaks=_streaks(others) if times and others else None,
        distribution=dict(Counter(sorted(len(game.clues) for game in fair if game.won))),
        by_mode=forms(lambda game: (names[game.word_list], game.rules)),
        by_month=forms(lambda game: str(game.day)[:7]),
        openers=dict(sorted(openers.items(), key=lambda item: (-item[1].played, item[0]))),
        games=[(game, figures.get(game.id)) for game in fair],
        apart=apart,
    )


def is_the_timess(game: Game, past: PastAnswers) -> bool:
    """An imported game may be another site's, which only the day's stored answer can show."""
    if not (game.times_day and game.variant.classic):
        return False
    stored = past.on(game.times_day)
    return not stored or game.answer in stored


def fair_and_apart(games: Iterable[Game]) -> tuple[list[Game], list[Game]]:
    """`chosen` marks the replays begun here. Two records, merged, can hold a puzzle twice too."""
    fair: list[Game] = []
    apart: list[Game] = []
    met = set()
    for game in games:
        puzzle = game.word_list.digest, game.puzzle, game.seed
        again = puzzle in met and (game.puzzle, game.seed) != (None, None)
        is_fresh = game.variant.classic and not game.chosen
        if is_fresh:
            met.add(puzzle)
        if is_fresh and not again and not game.hints:
            fair.append(game)
        else:
            apart.append(game)
    return fair, apart


def _form(games: Sequence[Game], figures: dict[str, Figures]) -> Form:
    wins = [game for game in games if game.won]
    graded = [figures[game.id] for game in games if game.id in figures]
    graded_wins = [game for game in wins if game.id in figures]
    return Form(
        played=len(games),
        won=len(wins),
        lost=len(games) - len(wins),
        mean_guesses=_mean(len(game.clues) for game in wins),
        graded=len(graded),
        graded_mean_guesses=_mean(len(game.clues) for game in graded_wins),
        solver_mean_guesses=_mean(figures[game.id].solver for game in graded_wins),
        skill=_mean(each.skill for each in graded),
        luck=_mean(each.luck for each in graded),
    )


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _streaks(games: Sequence[Game]) -> Streaks:
    return Streaks(*_runs(game.won for game in games), *_runs(_days_won(games)))


def _runs(outcomes: Iterable[bool]) -> tuple[int, int]:
    """The last run of successes, and the longest."""
    run = longest = 0
    for success in outcomes:
        run = run + 1 if success else 0
        longest = max(longest, run)
    return run, longest


def _days_won(games: Sequence[Game]) -> Iterable[bool]:
    """A False also stands for each stretch of days without a game, but today may be yet to come."""
    lost = {game.day for game in games if not game.won}
    following = None
    for day in sorted({game.day for game in games if game.day}):
        if day != following:
            yield False
        yield day not in lost
        following = min(day, date.max - timedelta(1)) + timedelta(1)
    if following and following < date.today():
        yield False


def _names(word_lists: set[WordList]) -> dict[WordList, str]:
    """Lists that share a name are told apart by their ids."""
    uses = Counter(each.name for each in word_lists)
    return {
        each: each.name if uses[each.name] == 1 else f"{each.name} ({list_id(each)})"
        for each in word_lists
    }


def figures_of(
    games: Sequence[Game], history: History, past: PastAnswers, progress: Progress, notify: Notify
) -> dict[str, Figures]:
    """By the game's id. Each is stored at once, so a run that is stopped loses nothing."""
    found = {}
    for done, game in enumerate(game for game in games if game.clues):
        day = game.times_day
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
    from wordle_graph.reviews.grading import review_game

    grades = review_game(game, game.odds(past), notify=notify)
    return Figures(grades.skill, grades.luck, len(grades.solver_game))
