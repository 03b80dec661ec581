"""Absurdle, whose host keeps the largest group after each guess. So a win is one path of guesses.

Any path is found first. Then shorter ones are searched for, until there is none. No guess makes
more groups of a set than of one that holds it, so if the most is K, g more guesses can cut at most
K ** g words down to one.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Progress, silent
from wordle_graph.rules import Clue, Clues, Pattern, RuleOptions, Rules
from wordle_graph.rules.scoring import kept_pattern
from wordle_graph.rules.words import several
from wordle_graph.solver.advice import Advice, advice_from
from wordle_graph.solver.costs import NOT_KNOWN, SAFE, Cost, Evaluation
from wordle_graph.solver.patterns import Codes, Indexes, Scorer
from wordle_graph.solver.position import OFFENSIVE, Position
from wordle_graph.solver.splits import Scores, Splits

FIRST_FEW = 20
"""How many words a guess must tell apart before it is tried on the rest."""
ADVICE_CELLS = 3 * 10**8
"""How many patterns advice looks at before it settles for the shortest path so far."""


@dataclass(frozen=True)
class ShortestWin:
    guesses: int
    path: list[str]
    proven: bool


def shortest_win(
    word_list: WordList | None = None,
    opener: str | Sequence[str] | None = None,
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
    """The position after the host's reply. Only the words that count are followed from here."""
    codes = position.scorer.codes(np.array([guess]), position.candidates)[0]
    pattern, kept = _reply(position, codes)
    clues = [*position.clues, Clue._make((position.word_list.words[guess], pattern))]
    return Position(position.word_list, clues, position.rules, kept.tolist(), position.scorer)


def _reply(position: Position, codes: Codes) -> tuple[Pattern, Indexes]:
    """The colours that the host gives to a guess with these codes, and the words that it keeps."""
    scorer, words = position.scorer, position.candidates
    sizes = np.bincount(codes)
    largest = {scorer.pattern(code): code for code in np.flatnonzero(sizes == sizes.max()).tolist()}
    pattern = kept_pattern(dict.fromkeys(largest, 1))
    return pattern, words[codes == largest[pattern]]


def _can_tell_apart(scorer: Scorer, guesses: Indexes, words: Indexes) -> bool:
    """Whether one of the guesses gives each word colours of its own."""
    # Most guesses already confuse two of a few words, and need not be scored on the rest.
    for some in (words[:FIRST_FEW], words):
        codes = np.sort(scorer.codes(guesses, some).astype(np.uint32), axis=1)
        guesses = guesses[(codes[:, 1:] != codes[:, :-1]).all(axis=1)]
        if not len(guesses):
            return False
    return True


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
        codes_of = position.scorer.against(words)
        for done, index in enumerate(tries.tolist()):
            if top:
                self.progress(f"Looking for a win in {most}", done, len(tries))
            guess, able = int(guesses[index]), guesses
            if most == 3 and kept[index] > 1:  # The next guess must tell all the words left apart.
                able = guesses[groups >= kept[index]]
                self.cells -= int(kept[index]) * len(able)
                _, left = _reply(position, codes_of(np.array([guess]))[0])
                if not _can_tell_apart(position.scorer, able, left):
                    continue
            if rest := self._path(_after(position, guess), able, most - 1):
                return [guess, *rest]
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
