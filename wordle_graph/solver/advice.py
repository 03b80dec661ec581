"""What to guess next, and why."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import Tier, WordList, bundled_list
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Clue
from wordle_graph.solver.choices import check_strategy, choose
from wordle_graph.solver.measures import split_measures
from wordle_graph.solver.position import Position


class Suggestion(NamedTuple):
    word: str
    is_candidate: bool
    expected_guesses: float | None
    """Still to come, this one included. None unless the `optimal` strategy worked it out."""
    exact: bool
    """False if `expected_guesses` is that of good play, which the best might beat."""
    mean_left: float
    worst_case: int
    groups: int
    entropy: float


class Advice(NamedTuple):
    candidates: int
    words: list[str]
    tier: Tier | None
    """The highest tier that still has a word, which `words` are from."""
    proven: bool
    """Whether the first suggestion is proven best."""
    suggestions: list[Suggestion]
    guesses_left: int
    at_risk: bool = False
    """Whether it is known that no play is sure to win in the guesses left."""


def advise(
    clues: Iterable[Clue | str] = (),
    word_list: WordList | None = None,
    *,
    hard: bool = False,
    strategy: str = "optimal",
    top: int = 5,
    position_weight: float = 1,
    notify: Notify = silent,
) -> Advice:
    """The `top` next guesses, or all for 0. There are none once the game is won or no word fits.

    >>> advice = advise(["crane=bbbby", "moist=yyybb"], top=1)
    >>> advice.words, advice.tier, advice.suggestions[0].word
    (['emoji'], 'plausible', 'emoji')
    """
    check_strategy(strategy)
    if top < 0:
        raise WordleGraphError("top can't be negative")
    position = Position.after(word_list or bundled_list(), clues, hard)
    words, left = position.spell(position.candidates), max(0, position.left)
    if not words or any(clue.pattern.is_win for clue in position.clues):
        return Advice(len(words), words, position.tier, False, [], left)
    choices = choose(position, strategy, top or len(position.word_list), position_weight, notify)
    guesses = np.array([choice.guess for choice in choices.best])
    split = split_measures(position.scorer, guesses, position.candidates)
    is_candidate = position.are_candidates(guesses)
    suggestions = [
        Suggestion(
            position.word_list.words[guess],
            bool(is_candidate[rank]),
            total and total / len(words),
            exact,
            float(split.mean_left[rank]),
            int(split.worst_case[rank]),
            int(split.groups[rank]),
            float(split.entropy[rank]),
        )
        for rank, (guess, total, exact) in enumerate(choices.best)
    ]
    return Advice(
        len(words), words, position.tier, choices.proven, suggestions, left, choices.at_risk
    )
