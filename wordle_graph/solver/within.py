"""The best chance of winning within so many guesses.

This is the usual search under a lower limit, with a lost game priced above all guesses together.
The cheapest play then loses least, and of such plays it takes the fewest guesses.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import cores
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Clues, RuleOptions, Rules
from wordle_graph.solver.costs import AT_RISK, NOT_KNOWN, SAFE, Cost, Evaluation, least_costs
from wordle_graph.solver.evaluator import Evaluator, presentable, ranker
from wordle_graph.solver.exact import NO_COMPILER, has_compiler
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE
from wordle_graph.solver.position import Position, best_first

if TYPE_CHECKING:
    from wordle_graph.solver.exact.matrix import Matrix

ADVICE_SECONDS = 20
SPARE_GUESSES = 3
"""Ranked besides those asked for, since advice drops an offensive or unfamiliar word."""


@dataclass(frozen=True)
class Within:
    opener: str
    games: int
    wins: int
    chance: float
    """The share of the weight that is won. With even odds, that is `wins` over `games`."""
    proven: bool


def best_within(
    within: int,
    word_list: WordList | None = None,
    opener: str | Sequence[str] | None = None,
    *,
    clues: Clues = (),
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Within:
    """The play with the best chance of winning by guess number `within`, the clues counted.

    After a `time_limit` in seconds, or Ctrl-C, it is the best of the openers that were tried.

    >>> best_within(2, WordList.of(["bat", "cat", "hat", "cub"]))
    Within(opener='cub', games=4, wins=4, chance=1.0, proven=True)
    """
    word_list = word_list or bundled_list()
    start = Position.after(word_list, clues, rules_within(within, Rules.of(**options)))
    start.check_open()
    check_guesses_left(start)
    first_guesses, proven = start.openers(opener), True
    search = ChanceSearch(start, cores(jobs), progress, notify, first_guesses)
    if not first_guesses and (safe := _all_safe(start, 1, progress, notify)):
        first_guesses, won = [safe.costs[0].guess], start.candidates.tolist()
    else:
        if not first_guesses:
            found = search.best(1, time_limit)
            first_guesses, proven = [found.costs[0].guess], found.proven
        won = search.words_won(first_guesses)
    chance = int(start.own_weights(np.array(won, np.int64)).sum()) / start.total_weight
    return Within(
        word_list.words[first_guesses[0]], len(start.candidates), len(won), chance, proven
    )


def rules_within(within: int, rules: Rules) -> Rules:
    if not 1 <= within <= rules.max_guesses:
        raise WordleGraphError(f"`within=` must be from 1 to the guess limit, {rules.max_guesses}")
    return Rules(rules.mode, within)


def check_guesses_left(position: Position) -> None:
    if position.guesses_left < 1:
        played = len(position.clues)
        raise WordleGraphError(f"`within=` counts the clues too, so it must be over {played}")


def by_chance(
    position: Position, top: int, progress: Progress, notify: Notify
) -> tuple[Evaluation, list[float]]:
    """The `top` guesses as a player gets them, and the chance of winning in time with each."""
    check_guesses_left(position)
    if safe := _all_safe(position, top, progress, notify):
        return safe, [1.0] * len(safe.costs)
    search = ChanceSearch(position, cores(), progress, notify)
    ranked = search.best(top + SPARE_GUESSES, ADVICE_SECONDS)
    found = presentable(position, lambda asked: ranked._replace(costs=ranked.costs[:asked]), top)
    return found, [_chance(position, cost.total or 0) for cost in found.costs]


def chance_with(position: Position, guess: int) -> float | None:
    """That of winning in time with this guess and the best play after it, if that is quick."""
    cost = Evaluator(position, loss=price_of_a_loss(position)).cost(guess)
    return _chance(position, cost.total) if cost.total and cost.exact else None


def price_of_a_loss(position: Position) -> int:
    """More than the guesses of all games can add up to, as far as 64 bits allow."""
    weight = position.total_weight
    return min(position.horizon * weight, IMPOSSIBLE // (2 * weight))


def _chance(position: Position, total: int) -> float:
    weight = position.total_weight
    lost = (total - weight) // price_of_a_loss(position)
    return max(0, weight - lost) / weight


def _all_safe(
    position: Position, top: int, progress: Progress, notify: Notify
) -> Evaluation | None:
    """The usual advice, if all of it is sure to win: no chance is better, and it is far quicker."""
    evaluator = Evaluator(position, progress, notify)
    if evaluator.safety() != SAFE:
        return None
    found = presentable(position, ranker(position, notify=notify, progress=progress), top)
    all_safe = all(cost.safety == SAFE for cost in found.costs)
    return found._replace(proven=True) if all_safe else None


@dataclass
class ChanceSearch:
    """It has no limit on its steps. The `given` words can be played though they are no probes."""

    position: Position
    threads: int
    progress: Progress = silent
    notify: Notify = silent
    given: Sequence[int] = ()

    def best(self, top: int, time_limit: float | None = None) -> Evaluation:
        position, (totals, proven) = self.position, self._totals(top, time_limit)
        if not totals:
            raise WordleGraphError("the search was stopped before it had worked out any guess")
        guesses, figures = np.array(list(totals.items())).T
        costs = [
            Cost(guess, totals[guess], True, AT_RISK)
            if _chance(position, totals[guess]) < 1
            else Cost(guess, totals[guess], True, SAFE)
            for guess in guesses[best_first(position, guesses, figures, top)].tolist()
        ]
        known = proven or costs[0].safety == SAFE
        return Evaluation(costs, proven, costs[0].safety if known else NOT_KNOWN)

    def words_won(self, first_guesses: Sequence[int]) -> list[int]:
        """The words that are found in time, if the best play follows these guesses."""
        from wordle_graph.solver.exact.proof import best_guess
        from wordle_graph.solver.exact.searcher import Searcher

        loss = price_of_a_loss(self.position)
        searcher = Searcher(self._matrix, cache_bytes=2**26, loss=loss)
        return _words_won(self.position, first_guesses, partial(best_guess, searcher))

    def _totals(self, top: int, time_limit: float | None) -> tuple[dict[int, int], bool]:
        """Those of the `top` guesses and maybe others, and whether every guess was tried."""
        position, loss = self.position, price_of_a_loss(self.position)
        if position.horizon <= 2 or len(position.candidates) == 1:
            least = least_costs(position, position.allowed(), loss, self.progress)
            guesses, totals = least.guesses[least.useful], least.totals[least.useful]
            return dict(zip(guesses.tolist(), totals.tolist(), strict=True)), True
        from wordle_graph.solver.exact.opener_search import OpenerSearch
        from wordle_graph.solver.exact.threads import SearchThreads

        threads = SearchThreads(self._matrix, self.threads, time_limit, self.progress, loss)
        return OpenerSearch(threads, top).run().totals, not threads.stopped

    @cached_property
    def _matrix(self) -> "Matrix":
        if not has_compiler():
            raise WordleGraphError(NO_COMPILER)
        from wordle_graph.solver.exact.matrix import Matrix

        return Matrix(self.position, self.threads, self.notify, self.given)


def _words_won(
    position: Position, fixed: Sequence[int], choose: Callable[[Position], int | None]
) -> list[int]:
    words, left = position.candidates, position.guesses_left
    if not fixed and (left == 1 or len(words) <= left):
        likeliest_first: list[int] = words[np.argsort(-position.weights, kind="stable")].tolist()
        return likeliest_first[:left]
    guess = fixed[0] if fixed else choose(position)
    assert guess is not None, "a loss has a price, so some guess is best"
    won = [guess] if guess in words else []
    for branch in position.branches(guess).values() if left > 1 else ():
        won += _words_won(branch, fixed[1:], choose)
    return won
