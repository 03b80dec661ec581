"""Who is best, who beats whom, and which days were hardest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby
from statistics import fmean

import numpy as np

from wordle_graph.league.openers import Opener, usual_openers
from wordle_graph.league.results import SCORE_OF_A_LOSS, Result
from wordle_graph.past.answers import FIRST_PUZZLE, past_answers

DOUBT = 5
"""Each player starts with so many average games, so that one lucky day tops no table."""
RIVALS = 8
"""Head-to-head records are against so many of the players who have played most."""
HARDEST_DAYS = 5
DIGITS = 9
"""Ratings are rounded to these, so that the order of adding decides no tie."""

Scores = Mapping[int, int]
"""A player's, by puzzle."""


@dataclass(frozen=True)
class Standing:
    player: str
    played: int
    won: int
    mean: float | None
    """The mean over the games that were won."""
    rating: float
    """The guesses a puzzle saved against the league's average player."""
    max_streak: int
    """Puzzles won in a row. A day that is missed ends the run."""
    place: int = 0
    """Equal ratings share one."""
    opener: str | None = None


@dataclass(frozen=True)
class Duel:
    """On the puzzles that both played."""

    wins: int
    draws: int
    losses: int


@dataclass(frozen=True)
class HardDay:
    puzzle: int
    date: date
    played: int
    lost: int
    difficulty: float
    """The guesses that the league's average player would have needed."""
    answer: str | None
    """None if it is not stored, or may still be today's in some time zone."""


@dataclass(frozen=True)
class Title:
    """Who had the best rating over a week or a month."""

    start: date
    winners: list[str]
    so_far: bool
    """Whether the period is still running."""


@dataclass(frozen=True)
class League:
    standings: list[Standing]
    """Best first."""
    head_to_head: dict[str, dict[str, Duel]]
    """By player, then rival, both best first."""
    hardest_days: list[HardDay]
    first: date | None
    last: date | None
    openers: dict[str, Opener]
    """By player, for those whose grids show one."""
    weeks: list[Title]
    """From Monday on, latest first."""
    months: list[Title]

    @property
    def leaders(self) -> list[str]:
        return [row.player for row in self.standings if row.place == 1]


def league_of(results: Sequence[Result]) -> League:
    """The tables for some results, such as those of `league_results`.

    >>> days = [Result("A", 1, 5, False), Result("B", 1, 6, False), Result("B", 2, 2, False)]
    >>> [(row.player, row.mean, round(row.rating, 2)) for row in league_of(days).standings]
    [('A', 5.0, 0.08), ('B', 4.0, -0.08)]
    """
    scores, openers = _scores(results), _openers_to_show(results)
    ratings = _ratings(scores)
    standings = [_standing(player, scores[player], ratings[player]) for player in scores]
    standings.sort(key=lambda row: (-row.rating, -row.played, row.player))
    places: dict[float, int] = {}
    for index, row in enumerate(standings):
        opener = openers[row.player].word if row.player in openers else None
        standings[index] = replace(
            row, place=places.setdefault(row.rating, index + 1), opener=opener
        )
    keenest = sorted(standings, key=lambda row: -row.played)[:RIVALS]
    rivals = [row.player for row in standings if row in keenest]
    duels = {
        row.player: {
            rival: _duel(scores[row.player], scores[rival])
            for rival in rivals
            if rival != row.player
        }
        for row in standings
    }
    days = [result.date for result in results]
    return League(
        standings,
        duels,
        _hardest_days(results, ratings),
        min(days, default=None),
        max(days, default=None),
        openers,
        weeks=_titles(results, lambda day: day - timedelta(day.weekday())),
        months=_titles(results, lambda day: day.replace(day=1)),
    )


def _scores(results: Sequence[Result]) -> dict[str, dict[int, int]]:
    scores: dict[str, dict[int, int]] = defaultdict(dict)
    for result in results:
        scores[result.player][result.puzzle] = result.score
    return scores


def _first_day_in_play() -> date:
    """Yesterday is still today in some time zone."""
    return date.today() - timedelta(1)


def _openers_to_show(results: Sequence[Result]) -> dict[str, Opener]:
    """All but one that may be an answer still in play, as a win at the first guess would show."""
    past, in_play = past_answers(), _first_day_in_play()
    openers = usual_openers(results, past.before(in_play))
    lucky = {each.player for each in results if each.guesses == 1 and each.date >= in_play}
    secret = {word for day, word in past.uses if day >= in_play}
    secret |= {openers[player].word for player in lucky & openers.keys()}
    return {player: opener for player, opener in openers.items() if opener.word not in secret}


def _titles(results: Sequence[Result], start_of: Callable[[date], date]) -> list[Title]:
    """For each period in which two players met."""
    periods: dict[date, list[Result]] = defaultdict(list)
    for result in results:
        periods[start_of(result.date)].append(result)
    titles = []
    for start, own in sorted(periods.items(), reverse=True):
        if len({each.puzzle for each in own}) < len(own):
            ratings = _ratings(_scores(own))
            best = max(ratings.values())
            winners = sorted(name for name in ratings if ratings[name] == best)
            titles.append(Title(start, winners, so_far=start == start_of(date.today())))
    return titles


def _ratings(by_player: Mapping[str, Scores]) -> dict[str, float]:
    """The least squares fit of score = the puzzle's difficulty - the player's rating.

    Given the ratings, a difficulty is a mere mean. That leaves one equation for each player.
    """
    players = list(by_player.values())
    columns = {puzzle: n for n, puzzle in enumerate(sorted(set().union(*players)))}
    scores = np.zeros((len(players), len(columns)))
    for row, own in zip(scores, players, strict=True):
        row[[columns[puzzle] for puzzle in own]] = list(own.values())
    played = scores > 0
    shares = played / played.sum(axis=0)
    saved = shares @ scores.sum(axis=0) - scores.sum(axis=1)
    system = np.diag(played.sum(axis=1) + DOUBT) - shares @ played.T
    ratings = zip(by_player, np.linalg.solve(system, saved).tolist(), strict=True)
    return {player: round(rating, DIGITS) + 0.0 for player, rating in ratings}


def _standing(player: str, scores: Scores, rating: float) -> Standing:
    wins = sorted(puzzle for puzzle, score in scores.items() if score < SCORE_OF_A_LOSS)
    runs = Counter(puzzle - place for place, puzzle in enumerate(wins))
    mean = fmean(scores[puzzle] for puzzle in wins) if wins else None
    return Standing(player, len(scores), len(wins), mean, rating, max(runs.values(), default=0))


def _duel(mine: Scores, theirs: Scores) -> Duel:
    leads = [theirs[puzzle] - score for puzzle, score in mine.items() if puzzle in theirs]
    return Duel(sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads))


def _hardest_days(results: Sequence[Result], ratings: Mapping[str, float]) -> list[HardDay]:
    by_puzzle = groupby(sorted(results, key=lambda each: each.puzzle), lambda each: each.puzzle)
    days = {puzzle: list(group) for puzzle, group in by_puzzle}
    # One person's bad day says little about the puzzle.
    days = {puzzle: group for puzzle, group in days.items() if len(group) > 1} or days
    difficulty = {
        puzzle: round(fmean(each.score + ratings[each.player] for each in group), DIGITS)
        for puzzle, group in days.items()
    }
    safe = past_answers().before(_first_day_in_play())
    hardest = []
    for puzzle in sorted(days, key=lambda puzzle: (-difficulty[puzzle], -puzzle))[:HARDEST_DAYS]:
        day, lost = FIRST_PUZZLE + timedelta(puzzle), sum(not each.won for each in days[puzzle])
        answer = " or ".join(safe.on(day)) or None
        hardest.append(HardDay(puzzle, day, len(days[puzzle]), lost, difficulty[puzzle], answer))
    return hardest
