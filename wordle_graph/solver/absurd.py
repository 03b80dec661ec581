"""Absurdle, whose host keeps the largest group after each guess. So a win is one path of guesses.

Any path is found first. Then shorter ones are searched for, until there is none. No guess makes
more groups of a set than of one that holds it, so if the most is K, g more guesses can cut at most
K ** g words down to one.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Progress, silent
from wordle_graph.rules import Clues, RuleOptions, Rules
from wordle_graph.rules.scoring import dodge
from wordle_graph.rules.words import several
from wordle_graph.solver.advice import Advice, advice_from
from wordle_graph.solver.costs import NOT_KNOWN, SAFE, Cost, Evaluation
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import OFFENSIVE, Position
from wordle_graph.solver.splits import Scores, Splits

ADVICE_CELLS = 3 * 10**8
"""How many patterns advice looks at before it settles for the shortest path so far."""


@dataclass(frozen=True)
class ShortestWin:
    guesses: int
    path: list[str]
    proven: bool


def shortest_win(
    word_list: WordList | None = None,
    opener: str | list[str] | None = None,
    *,
    clues: Clues = (),
    time_limit: float | None = None,
    progress: Progress = silent,
    **options: Unpack[RuleOptions],
) -> ShortestWin:
    """From the position after `clues`. A `time_limit` in seconds, or Ctrl-C, leaves it unproven.

    >>> shortest_win(WordList.of(["bat", "cat", "hat", "cub"]))
    ShortestWin(guesses=2, path=['cub', 'hat'], proven=True)
    """
    word_list, rules = word_list or bundled_list(), Rules.of(**options)
    position, path = Position.after(word_list, clues, rules), list[str]()
    if position.over:
        raise WordleGraphError("this game is won already, or no legal word fits its clues")
    for word in map(word_list.legal, several(opener or ())):
        if breach := rules.breach(word, position.clues, word_list.spelling):
            raise WordleGraphError(f"{rules.mode_name} refuses {word}: {breach}")
        position, path = _after(position, position.scorer.index[word]), [*path, word]
        if position.over:
            return ShortestWin(len(path), path, True)
    deadline = inf if time_limit is None else time.monotonic() + time_limit
    rest, proven = _Search(position.allowed(), deadline, inf, progress).run(position)
    return ShortestWin(len(path + rest), path + rest, proven)


def advise_absurd(
    clues: Clues = (), word_list: WordList | None = None, **options: Unpack[RuleOptions]
) -> Advice:
    """The first guess of a shortest win."""
    position = Position.after(word_list or bundled_list(), clues, Rules.of(**options))
    if position.over:
        return advice_from(position, Evaluation([], False, SAFE if position.fitting else NOT_KNOWN))
    allowed = position.allowed()
    polite = allowed[position.oddity(allowed) != OFFENSIVE]
    path, proven = _Search(polite, inf, ADVICE_CELLS, silent).run(position)
    first = Cost(position.scorer.index[path[0]], len(path) * position.total_weight, proven, SAFE)
    advice = advice_from(position, Evaluation([first], proven, SAFE))
    name = position.word_list.capitals(path[0])
    then = f"leads to a win in {len(path)} guesses, however the host dodges"
    return replace(advice, reason=f"{name} {then}.") if path[1:] else advice


def _after(position: Position, guess: int) -> Position:
    kept = dodge(position.word_list.words[guess], position.spell(position.candidates))
    [after] = position.play(guess, keep={position.scorer.index[kept[0]]}).values()
    return after


class _OutOfTimeError(Exception):
    pass


class _Search:
    """Each step passes on just the words left, and the guesses that still split them."""

    def __init__(self, guesses: Indexes, deadline: float, cells: float, progress: Progress) -> None:
        self.guesses, self.deadline, self.cells, self.progress = guesses, deadline, cells, progress
        self.too_long: set[tuple[object, ...]] = set()

    def run(self, start: Position) -> tuple[list[str], bool]:
        start = Position(start.word_list, start.clues, start.rules, start.candidates.tolist())
        best = self._greedy(start)
        with suppress(_OutOfTimeError, KeyboardInterrupt):
            while shorter := self._path(start, self.guesses, len(best) - 1, top=True):
                best = shorter
            return start.spell(np.array(best)), True
        return start.spell(np.array(best)), False

    def _greedy(self, position: Position) -> list[int]:
        path = []
        while len(words := position.candidates) > 1:
            guesses = self._ranked(position, self.guesses)[0]
            path.append(int(guesses[0] if len(guesses) else words[0]))
            position = _after(position, path[-1])
        return [*path, int(words[0])]

    def _path(
        self, position: Position, guesses: Indexes, most: int, top: bool = False
    ) -> list[int]:
        """A win in at most so many guesses, if there is one."""
        words = position.candidates
        if len(words) == 1 or most < 2:
            return [int(words[0])] if len(words) == 1 <= most else []
        key = words.tobytes(), most, position.rules.hard and frozenset(position.clues)
        if key in self.too_long:
            return []
        self.cells -= len(words) * len(guesses)
        if self.cells < 0 or time.monotonic() > self.deadline:
            raise _OutOfTimeError
        guesses, kept, groups = self._ranked(position, guesses)
        tries = np.flatnonzero(kept <= min(len(words), int(groups.max(initial=1)) ** (most - 2)))
        for done, index in enumerate(tries.tolist()):
            if top:
                self.progress(f"Looking for a win in {most}", done, len(tries))
            # With two guesses after this one, the first must tell all the words apart.
            able = guesses[groups >= kept[index]] if most == 3 else guesses
            if rest := self._path(_after(position, int(guesses[index])), able, most - 1):
                return [int(guesses[index]), *rest]
        self.too_long.add(key)
        return []

    def _ranked(self, position: Position, guesses: Indexes) -> tuple[Indexes, Scores, Scores]:
        """The legal ones that split the words, with the size of the group kept and the groups."""
        if not len(guesses := guesses[position.legal()[guesses]]):
            return guesses, guesses, guesses
        splits = Splits(position.scorer, guesses, position.candidates, jobs=None)
        order = np.lexsort((position.oddity(guesses), splits.worst_case))
        order = order[splits.groups[order] > 1]
        return guesses[order], splits.worst_case[order], splits.groups[order]
