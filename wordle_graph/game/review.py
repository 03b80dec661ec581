"""Grading a game, guess by guess."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.remarks import remarks
from wordle_graph.lists import Tier, WordList, bundled_list
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Pattern, capitals
from wordle_graph.solver.position import Position
from wordle_graph.solver.regret import regret

MAX_GUESSES_REVIEWED = 30


class Grade(NamedTuple):
    guess: str
    pattern: str
    before: int
    after: int
    best: str
    given_away: float
    """Expected guesses lost against `best`."""
    skill: float
    """100 for the best guess, halving with each half guess given away."""
    luck: float
    """The percentage of the possible answers that would have left more words; ties count half."""
    estimate: bool
    """Whether `best`, `given_away` and `skill` rest on anything short of an exact search."""
    tier: Tier | None
    """The tier that `after` counts."""
    notes: list[str]
    groups: list[int]
    """The sizes of the groups that the guess made of the words, largest first."""
    best_groups: list[int]
    landed: int
    """The size of the answer's group; 0 if none of those words gives its pattern."""


def shown_skill(skill: float) -> int:
    """Rounded, but never up to the 100 that only a best guess earns."""
    return 100 if skill == 100 else min(99, round(skill))


def review(
    guesses: Sequence[str],
    answer: str | None = None,
    word_list: WordList | None = None,
    *,
    hard: bool = False,
    notify: Notify = silent,
) -> list[Grade]:
    """Each guess is judged on what could be known then. The last is the `answer` by default.

    >>> [(grade.before, grade.best, grade.skill) for grade in review(["tarse", "stare"])]
    [(2309, 'tarse', 100.0), (1, 'stare', 100.0)]
    """
    word_list = word_list or bundled_list()
    if not 1 <= len(guesses) <= MAX_GUESSES_REVIEWED:
        raise WordleGraphError(f"a game to review has from 1 to {MAX_GUESSES_REVIEWED} guesses")
    words = list(map(word_list.legal, guesses))
    answer = words[-1] if answer is None else word_list.legal(answer)
    if answer in words[:-1]:
        raise WordleGraphError(f"{capitals(answer)} is the answer, so no guess can come after it")
    position, grades = Position.after(word_list, hard=hard), []
    index = position.scorer.index
    for word in words:
        [after] = position.play(index[word], keep={index[answer]}).values()
        grades.append(_grade(position, after, notify))
        position = after
    return grades


def _grade(before: Position, after: Position, notify: Notify) -> Grade:
    clue = after.clues[-1]
    guess = before.scorer.index[clue.guess]
    lost = regret(before, guess, notify)
    groups = _groups(before, guess)
    notes = remarks(clue, before.clues, before.hard, costly=lost.given_away > 0)
    hopeless = before.left == 1 and guess not in before.fitting
    if hopeless:
        notes.append("This was the last guess, and it could not have been the word.")
    elif lost.risky:
        notes.append("After this guess, no play was sure to win in time; after the best, one was.")
    if after.tier != before.tier:
        kind = "plausible" if after.tier == "plausible" else "other legal"
        notes.append(f"The word is off the answer list, so from here the {kind} words count.")
    return Grade(
        guess=clue.guess,
        pattern=clue.pattern,
        before=len(before.candidates),
        after=len(after.candidates),
        best=before.word_list.words[lost.best],
        given_away=lost.given_away,
        skill=0.0 if hopeless else 100 * 0.25**lost.given_away,
        luck=_luck(groups, clue.pattern),
        estimate=not lost.exact,
        tier=after.tier,
        notes=notes,
        groups=sorted(groups.values(), reverse=True),
        best_groups=sorted(_groups(before, lost.best).values(), reverse=True),
        landed=groups[clue.pattern],
    )


def _groups(position: Position, guess: int) -> Counter[Pattern]:
    codes = position.scorer.codes(np.array([guess]), position.candidates)[0]
    return Counter(map(position.scorer.pattern, codes.tolist()))


def _luck(groups: Counter[Pattern], pattern: Pattern) -> float:
    """A win leaves no words. An answer that is in no group is taken as a group of its own."""
    groups = groups | Counter([pattern])
    left = {each: 0 if each.is_win else size for each, size in groups.items()}
    worse = sum(size for each, size in groups.items() if left[each] > left[pattern])
    same = sum(size for each, size in groups.items() if left[each] == left[pattern])
    return 100 * (worse + same / 2) / groups.total()
