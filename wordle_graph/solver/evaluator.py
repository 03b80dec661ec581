"""What a guess costs. Advice sorts these costs, and the review subtracts them.

The one rule: a guess that is sure to win in the guesses left comes before any that is not. For one
that is not, a lost game counts as `loss` guesses more than the limit. Then fewer guesses are
better.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Pattern
from wordle_graph.solver import STRATEGIES
from wordle_graph.solver.costs import (
    AT_RISK,
    NOT_KNOWN,
    SAFE,
    USUAL_LOSS,
    Cost,
    Evaluation,
    Safety,
    least_costs,
    without_search,
)
from wordle_graph.solver.exact import NO_COMPILER, has_compiler
from wordle_graph.solver.measures import MEASURES, Measure
from wordle_graph.solver.position import OFFENSIVE, Position, ranked_by
from wordle_graph.solver.stored import (
    day_openers,
    first_safe_opener,
    likely_openers,
    look_up,
    other_openers,
    proven_opener,
)

if TYPE_CHECKING:
    from wordle_graph.solver.exact.step_limited import StepLimitedSearch

MAX_SEARCH_CELLS = 2**28
BITS_PER_GUESS = 4
"""Roughly what a guess after the first is worth; used only where no search is possible."""


class Evaluator:
    """Asks the book, then the closed forms, then the search. The position must have a candidate.

    >>> from wordle_graph.lists import WordList
    >>> Evaluator(Position.after(WordList.of(["bat", "cat", "hat", "cub"]))).best().costs
    [Cost(guess=2, total=7, exact=True, safety='safe')]
    """

    def __init__(
        self,
        position: Position,
        progress: Progress = silent,
        notify: Notify = silent,
        loss: int = USUAL_LOSS,
    ) -> None:
        self.position, self.loss = position, loss
        self._progress, self._notify = progress, notify
        self._stored = look_up(position)
        self._known = {cost.guess: cost for cost in self._stored}
        self.others = other_openers(position)

    def best(self, top: int = 1) -> Evaluation:
        """The `top` guesses, or as many as are useful. Which is first doesn't depend on `top`."""
        stored = self._stored
        if top <= len(stored):
            return Evaluation(stored[:top], True, SAFE)
        found = self._worked_out(top)
        self._known |= {cost.guess: cost for cost in found.costs if cost.exact}
        if not stored:
            return found
        listed = {cost.guess for cost in stored}
        others = (cost for cost in found.costs if cost.guess not in listed)
        return Evaluation([*stored, *others][:top], True, SAFE)

    def cost(self, guess: int) -> Cost:
        """For any word of the list, even one that the rules refuse."""
        if guess in self._known:
            return self._known[guess]
        if guess in self.others:
            return self.others[guess][0]
        least = least_costs(self.position, np.array([guess]), self.loss)
        if least.exact[0]:
            return least.cost(0)
        return self._search.cost(guess) if self._search else Cost(guess)

    def traps(self, guess: int) -> set[Pattern]:
        """The patterns after which it is known that no play is sure to win."""
        if guess in self.others:
            return self.others[guess][1]
        branches = self.position.branches(guess).items()
        return {pattern for pattern, branch in branches if self._safety_of(branch) == AT_RISK}

    def safety(self, search: bool = True) -> Safety:
        """The position's own, which is less work than its best guess."""
        return SAFE if self._stored else self._safety_of(self.position, search)

    def _safety_of(self, position: Position, search: bool = True) -> Safety:
        guesses_left = self.position.horizon - (position is not self.position)
        if len(position.candidates) <= guesses_left:
            return SAFE
        if guesses_left < 2:
            return AT_RISK
        if position is self.position and (found := without_search(position, 1, self.loss)):
            return found.safety
        return self._search.safety(position) if search and self._search else NOT_KNOWN

    def _worked_out(self, top: int) -> Evaluation:
        if found := without_search(self.position, top, self.loss, self._progress):
            return found
        if self._search:
            return self._search.best(top)
        return by_measure(self.position, MEASURES["entropy"], top, progress=self._progress)

    @cached_property
    def _search(self) -> "StepLimitedSearch | None":
        position = self.position
        if len(position.word_list) * len(position.candidates) > MAX_SEARCH_CELLS:
            return None
        if not has_compiler():
            _tell_of_no_compiler(self._notify)
            return None
        from wordle_graph.solver.exact.step_limited import StepLimitedSearch

        return StepLimitedSearch(position, self._notify, loss=self.loss)


def advised_guess(position: Position) -> int:
    return Evaluator(position).best().costs[0].guess


def first_choice(position: Position, notify: Notify = silent) -> int:
    """The word that `solve` tells a player to play."""
    return presentable(position, ranker(position, notify=notify), 1).costs[0].guess


def is_advised(position: Position, guess: int, notify: Notify = silent) -> bool:
    """A day has two advised openers once its best is proven: that, and the stored one."""
    if position.word_list.day and (stored := likely_openers(position)):
        proven = proven_opener(position)
        if guess == stored[0] or guess not in [*stored, proven and proven.guess]:
            return guess == stored[0]
    return guess == first_choice(position, notify)


def presentable(position: Position, ranked: Callable[[int], Evaluation], top: int) -> Evaluation:
    """The `top` of a ranking, as a player gets it.

    Offensive words go, unless no other word is left. An unfamiliar one stays only in first place.
    """
    only_offensive = (position.oddity(position.candidates) == OFFENSIVE).all()
    asked = top
    while True:
        found = ranked(asked)
        guesses = np.array([cost.guess for cost in found.costs])
        decent = (position.oddity(guesses) != OFFENSIVE) | only_offensive
        first = np.arange(len(guesses)) == decent.argmax()
        kept = list(compress(found.costs, decent & (position.are_probes(guesses) | first)))
        if len(kept) >= top or len(found.costs) < asked:
            break
        asked += top - len(kept)
    if kept[0] is found.costs[0]:
        return found._replace(costs=kept[:top])
    # Ties go to other words, so the one that was dropped is better than any that is kept.
    safety = found.safety if kept[0].safety == found.safety else NOT_KNOWN
    return Evaluation(kept[:top], False, safety)


def by_measure(
    position: Position,
    measure: Measure,
    top: int,
    position_weight: float = 1,
    progress: Progress = silent,
) -> Evaluation:
    """Guesses alone, without their costs."""
    guesses = ranked_by(position, measure, top, position_weight, progress)
    return Evaluation(list(map(Cost, guesses)), False, NOT_KNOWN)


@lru_cache(maxsize=1)  # Once, though a review has an evaluator for each guess.
def _tell_of_no_compiler(notify: Notify) -> None:
    notify(f"{NO_COMPILER}. Until then, guesses are ranked by entropy.")


def ranker(
    position: Position,
    strategy: str = "optimal",
    position_weight: float = 1,
    notify: Notify = silent,
    progress: Progress = silent,
) -> Callable[[int], Evaluation]:
    """What gives the best so many guesses. The position must have a candidate."""
    if (name := check_strategy(strategy)) == "optimal":
        evaluator = Evaluator(position, progress, notify)
        return lambda top: day_openers(evaluator, top) or evaluator.best(top)
    return lambda top: by_measure(position, MEASURES[name], top, position_weight, progress)


def check_strategy(strategy: str) -> str:
    """The name as the command takes it."""
    if (name := strategy.lower().replace("_", "-")) not in STRATEGIES:
        raise WordleGraphError(f"no strategy is called {strategy!r}; use {', '.join(STRATEGIES)}")
    return name


class Comparison(NamedTuple):
    best: int
    given_away: float
    exact: bool
    traps: frozenset[Pattern] = frozenset()
    """If the best is sure to win in time: the guess's patterns after which no play is."""


def compare(position: Position, guess: int, progress: Progress, notify: Notify) -> Comparison:
    evaluator = Evaluator(position, progress, notify)
    if opener := first_safe_opener(evaluator):
        evaluation = Evaluation([opener], False, SAFE)
    else:
        evaluation = presentable(position, evaluator.best, 1)
    best = evaluation.costs[0]
    if guess == best.guess:
        return Comparison(guess, 0.0, evaluation.proven)
    mine = evaluator.cost(guess)
    if mine.total is None or best.total is None:
        bits = position.splits(np.array([best.guess, guess])).entropy
        excess = float(bits[0] - bits[1]) / BITS_PER_GUESS * position.total_weight
    else:
        excess = mine.total - best.total
    traps: frozenset[Pattern] = frozenset()
    if best.safety == SAFE and mine.safety == AT_RISK:
        # Safety comes first, so a risk gives something away even where it is quicker on average.
        excess, traps = max(1, excess), frozenset(evaluator.traps(guess))
    elif mine.safety == SAFE != best.safety:
        excess = 0  # The player may know a word that the solver may not suggest.
    exact = evaluation.proven and mine.exact
    return Comparison(best.guess, max(0, excess) / position.total_weight, exact, traps)
