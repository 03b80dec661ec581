"""Several boards at once, as in Quordle. Each guess is played on every board that is unsolved.

A game takes one guess for each board, and those that solve nothing: its *waste*. So a board's word
is played as soon as it is known, and otherwise the guess with the least waste to come. That is
searched for exactly in a small ending, and estimated before.
"""

import json
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.sources import is_solved
from wordle_graph.lists.turns import Turn, clues_on, read_turns
from wordle_graph.machine import shipped
from wordle_graph.progress import Progress, silent
from wordle_graph.rules import Clue, ContradictionError, boards_limit
from wordle_graph.rules.words import several
from wordle_graph.solver.advice import Tried
from wordle_graph.solver.board_endings import LOST, Ending, cases_of
from wordle_graph.solver.board_estimates import by_estimate, extra_waste
from wordle_graph.solver.costs import USUAL_LOSS
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import OFFENSIVE, Position

if TYPE_CHECKING:
    import pandas

COLUMNS = ("answers", "path", "guesses", "won")


class Ranked(NamedTuple):
    guesses: list[int]
    """Best first."""
    expected: list[float | None]
    """For each, the guesses still to come, if that is known."""
    scores: dict[int, float]
    """Of those that the estimate ranked."""
    proven: bool


@dataclass(frozen=True)
class Board:
    candidates: int
    words: list[str]
    solved: bool


@dataclass(frozen=True)
class BoardsSuggestion:
    word: str
    chance: float
    """That it solves a board."""
    expected_guesses: float | None
    """Still to come, this one included, if the ending is small enough to know."""
    score: float | None = None
    """Otherwise, the estimate that ranks it: lower is better. A known word has none, and nor has an
    opener that was chosen by play."""

    @property
    def is_candidate(self) -> bool:
        return self.chance > 0


@dataclass(frozen=True)
class BoardsAdvice:
    boards: list[Board]
    suggestions: list[BoardsSuggestion]
    guesses_left: int
    proven: bool


def advise_boards(
    clues: Iterable[str | Turn] | str = (),
    boards: int = 2,
    word_list: WordList | None = None,
    *,
    max_guesses: int | None = None,
    top: int = 5,
) -> BoardsAdvice:
    """The `top` next guesses, or all for 0. The limit is by default five more than the boards.

    >>> advice = advise_boards("cat=bgg/ggg", 2, WordList.of(["bat", "cat", "hat"]))
    >>> advice.boards[0].words, advice.suggestions[0].expected_guesses
    (['bat', 'hat'], 1.5)
    """
    word_list, limit = word_list or bundled_list(), boards_limit(boards, max_guesses)
    turns = read_turns(clues, boards, word_list)
    positions = _positions(turns, boards, word_list)
    states = [Board(len(p.candidates), p.spell(p.candidates), _solved(p)) for p in positions]
    unsolved, left = [each for each in positions if not _solved(each)], limit - len(turns)
    if not unsolved or not all(board.candidates for board in states if not board.solved):
        return BoardsAdvice(states, [], max(0, left), False)
    best = _ranked(unsolved, left, top or len(word_list))
    suggestions = [
        BoardsSuggestion(
            word_list.words[guess], _chance(unsolved, guess), expected, best.scores.get(guess)
        )
        for guess, expected in zip(best.guesses, best.expected, strict=True)
    ]
    return BoardsAdvice(states, suggestions, max(0, left), best.proven)


def try_on_boards(
    word: str,
    clues: Iterable[str | Turn] | str = (),
    boards: int = 2,
    word_list: WordList | None = None,
    *,
    max_guesses: int | None = None,
) -> Tried:
    """How a word of the player's own would do next. It `fits` if it does on an unsolved board.

    >>> word_list = WordList.of(["bat", "cat", "hat", "cub"])
    >>> try_on_boards("cub", "cat=bgg/ggg", 2, word_list).given_away
    0.5
    """
    word_list, limit = word_list or bundled_list(), boards_limit(boards, max_guesses)
    word, turns = word_list.legal(word), read_turns(clues, boards, word_list)
    positions = _positions(turns, boards, word_list)
    guess, unsolved = positions[0].scorer.index[word], [p for p in positions if not _solved(p)]
    fits = any(guess in each.fitting for each in unsolved)
    if not unsolved or any(each.over for each in unsolved):
        return Tried(word, fits, 0.0, None, None)
    given_away = _given_away(unsolved, limit - len(turns), guess)
    return Tried(word, fits, _chance(unsolved, guess), None, given_away)


def simulate_boards(
    boards: int,
    word_list: WordList | None = None,
    *,
    sample: int = 100,
    seed: int = 0,
    opener: str | Sequence[str] = (),
    max_guesses: int | None = None,
    progress: Progress = silent,
) -> "pandas.DataFrame":
    """A row for each of `sample` random games: `answers`, `path`, `guesses` and `won`."""
    import pandas

    rows = play_boards(
        boards, word_list or bundled_list(), sample, seed, opener, max_guesses, progress
    )
    return pandas.DataFrame(rows)


def play_boards(
    boards: int,
    word_list: WordList,
    sample: int,
    seed: int,
    opener: str | Sequence[str],
    max_guesses: int | None,
    progress: Progress,
) -> list[dict[str, Any]]:
    limit = boards_limit(boards, max_guesses)
    if len(word_list.answers) < boards:
        raise WordleGraphError(f"{word_list.name} has too few answers for {boards} boards")
    start, draw, rows = Position.after(word_list), random.Random(seed), []
    openers = start.scorer.indexes(map(word_list.legal, several(opener))).tolist()
    openers = openers or [_best([start] * boards, limit)]
    for done in range(sample):
        progress("Playing", done, sample)
        answers, path = draw.sample(word_list.answers, boards), list[str]()
        unsolved = dict.fromkeys(start.scorer.indexes(answers).tolist(), start)
        while unsolved:
            known = [word for word, each in unsolved.items() if each.candidates.tolist() == [word]]
            if len(path) < len(openers):
                guess = openers[len(path)]
            else:
                guess = known[0] if known else _best([*unsolved.values()], limit - len(path))
            path.append(word_list.words[guess])
            unsolved = {a: _branches(p, guess)[a] for a, p in unsolved.items() if a != guess}
        rows.append(dict(zip(COLUMNS, (answers, path, len(path), len(path) <= limit), strict=True)))
    return rows


def _positions(turns: Sequence[Turn], boards: int, word_list: WordList) -> list[Position]:
    positions = []
    for number in range(boards):
        try:
            positions.append(_position_after(word_list, tuple(clues_on(number, turns))))
        except ContradictionError as error:
            raise ContradictionError(f"on board {number + 1}, {error}") from None
    return positions


@lru_cache(maxsize=64)
def _position_after(word_list: WordList, clues: tuple[Clue, ...]) -> Position:
    """Equal boards share their work, and so do advice and a word that is tried."""
    return Position.after(word_list, clues)


def _solved(position: Position) -> bool:
    return any(clue.pattern.is_win for clue in position.clues)


def _chance(positions: Sequence[Position], guess: int) -> float:
    return min(1.0, sum((guess in each.candidates) / len(each.candidates) for each in positions))


@lru_cache(maxsize=256)
def _branches(position: Position, guess: int) -> dict[int, Position]:
    """By each word that leads there. Games that open alike share this work."""
    branches = position.branches(guess).values()
    return {word: branch for branch in branches for word in branch.candidates.tolist()}


def _best(positions: Sequence[Position], guesses_left: int) -> int:
    return _ranked(positions, guesses_left, 1).guesses[0]


def _ranked(positions: Sequence[Position], guesses_left: int, top: int) -> Ranked:
    """The `top` guesses for these unsolved boards."""
    first, words = positions[0], [each.candidates for each in positions]
    # The word of a board has to be played some time, and tells most if that is now.
    known = list(dict.fromkeys(each[0] for each in words if len(each) == 1))
    guesses, scores = (
        (np.array(known), {}) if known else by_estimate(positions, _playable(positions))
    )
    if not first.clues and is_solved(first.word_list):
        tried = _tried_openers(first, guesses, len(positions))
        guesses = np.concatenate([tried, guesses[~np.isin(guesses, tried)]])
        for opener in tried.tolist():
            del scores[opener]
    shown = guesses[:top].tolist()
    cases = cases_of(words)
    if not cases:
        return Ranked(shown, [None] * len(shown), scores, bool(known))

    ending, spare = _ending(tuple(positions), guesses_left)
    _, best = ending.search(cases, spare, guesses=guesses.tolist())
    if best is not None:
        shown = list(dict.fromkeys([best, *shown]))[:top]
    waste = {guess: ending.try_guess(guess, cases, spare) for guess in shown}
    shown.sort(key=waste.__getitem__)
    expected = [len(positions) + waste[g] / len(cases) if waste[g] < LOST else None for g in shown]
    return Ranked(shown, expected, {}, True)


@lru_cache(maxsize=1)
def _ending(positions: tuple[Position, ...], guesses_left: int) -> tuple[Ending, float]:
    """The search, and how many guesses may be wasted. A lost game is played on without a limit."""
    first, words = positions[0], [each.candidates for each in positions]
    ending = Ending(first.scorer, np.union1d(first.allowed(), np.concatenate(words)), words)
    return ending, guesses_left - len(positions) if guesses_left >= len(positions) else inf


def _given_away(positions: Sequence[Position], guesses_left: int, guess: int) -> float:
    """Against the advised guess. As on one board, a lost game counts as a few guesses more."""
    best, words = _best(positions, guesses_left), [each.candidates for each in positions]
    if guess == best or any(each.tolist() == [guess] for each in words):
        return 0.0
    if not (cases := cases_of(words)):
        return extra_waste(positions, guess, best)
    ending, spare = _ending(tuple(positions), guesses_left)
    lost, missed = divmod(ending.try_guess(guess, cases, spare), LOST)
    least_lost, least_missed = divmod(ending.try_guess(best, cases, spare), LOST)
    if lost < least_lost:  # The player may know a word that the solver may not suggest.
        return 0.0
    return ((lost - least_lost) * USUAL_LOSS + max(0, missed - least_missed)) / len(cases)


def _playable(positions: Sequence[Position]) -> Indexes:
    """The probes and the boards' words. Offensive ones count only if no other word is left."""
    first, words = positions[0], np.concatenate([each.candidates for each in positions])
    guesses: Indexes = np.union1d(first.allowed(), words)
    if (first.oddity(words) == OFFENSIVE).all():
        return guesses
    return np.extract(first.oddity(guesses) != OFFENSIVE, guesses)


def _tried_openers(start: Position, guesses: Indexes, boards: int) -> Indexes:
    """The estimate is rough for so many words, so these were chosen by play."""
    by_boards = json.loads((shipped("data") / "board-openers.json").read_bytes())
    words = by_boards.get(str(boards), by_boards["more"])
    tried = start.scorer.indexes(word for word in words if word in start.word_list)
    return tried[np.isin(tried, guesses)]
