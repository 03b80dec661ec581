"""The best chance of winning within so many guesses.

This is the usual search under a lower limit, with a lost game priced above all guesses together.
The cheapest play then loses least, and of such plays it takes the fewest guesses.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import cores
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Clues, RuleOptions, Rules
from wordle_graph.solver.costs import (
    AT_RISK,
    NOT_KNOWN,
    SAFE,
    Cost,
    Evaluation,
    Safety,
    least_costs,
)
from wordle_graph.solver.evaluator import Evaluator, advised_guess, presentable, ranker
from wordle_graph.solver.exact import NO_COMPILER, has_compiler
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE
from wordle_graph.solver.position import Position, best_first

if TYPE_CHECKING:
    from wordle_graph.solver.exact.matrix import Matrix
    from wordle_graph.solver.exact.searcher import Searcher
    from wordle_graph.solver.exact.threads import SearchThreads

ADVICE_SECONDS = 20
RUNNER_UP_SECONDS = 2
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

    After a `time_limit` in seconds, or Ctrl-C, it is the best play that was found.

    >>> best_within(2, WordList.of(["bat", "cat", "hat", "cub"]))
    Within(opener='cub', games=4, wins=4, chance=1.0, proven=True)
    """
    word_list = word_list or bundled_list()
    start = Position.after(word_list, clues, rules_within(within, Rules.of(**options)))
    start.check_open()
    check_guesses_left(start)
    fixed, proven = start.openers(opener), True
    if len(fixed) > start.guesses_left:
        raise WordleGraphError(f"{len(fixed)} openers are too many for `within=` {within}")
    search = ChanceSearch(start, cores(jobs), progress, notify, fixed)
    if (sure := search.sure_opener(time_limit)) is not None:
        first_guesses, won = [sure], start.candidates.tolist()
    elif fixed:
        first_guesses, (won, proven) = fixed, search.words_won(fixed, time_limit)
    else:
        found = search.best(1, time_limit)
        first_guesses = [found.costs[0].guess if found.costs else advised_guess(start)]
        won, _ = search.words_won(first_guesses, None if found.costs else 0)
        proven = found.proven or found.safety == SAFE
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
    """The `top` guesses as a player gets them, and each one's chance of winning in time.

    No chance beats a sure win, which the usual advice finds far more quickly. That advice also
    stands in, with no chances, if the search has nothing to show when its time is up.
    """
    check_guesses_left(position)

    @cache
    def usual() -> Evaluation:
        return presentable(position, ranker(position, notify=notify, progress=progress), top)

    offered = [] if Evaluator(position, progress, notify).safety() == AT_RISK else usual().costs
    sure = [cost for cost in offered if cost.safety == SAFE]
    ranked = Evaluation([], False, NOT_KNOWN)
    if not sure or len(sure) < len(offered):
        search = ChanceSearch(position, cores(), progress, notify)
        ranked = search.best(top + SPARE_GUESSES, RUNNER_UP_SECONDS if sure else ADVICE_SECONDS)
    if sure and not ranked.proven:
        return Evaluation(sure, True, SAFE), [1.0] * len(sure)
    if not ranked.costs:
        return usual()._replace(proven=False), []
    ranked = ranked._replace(proven=ranked.proven or ranked.safety == SAFE)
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


@dataclass
class ChanceSearch:
    """It has no limit on its steps. The `given` words can be played though they are no probes."""

    position: Position
    threads: int
    progress: Progress = silent
    notify: Notify = silent
    given: Sequence[int] = ()

    def sure_opener(self, time_limit: float | None) -> int | None:
        """The first guess of a play that starts with the `given` words and wins every game.

        Where that is not quickly known of the position itself, it is left to `best`.
        """
        position = self.position
        if Evaluator(position, self.progress, self.notify).safety() == AT_RISK:
            return None
        [advised] = ranker(position, notify=self.notify, progress=self.progress)(1).costs
        if advised.safety != SAFE:
            return None
        if not self.given:
            return advised.guess
        from wordle_graph.solver.exact.proof import Proof

        proof = Proof(
            position,
            advised_guess,
            self.threads,
            time_limit,
            self.progress,
            self.notify,
            self.given,
        )
        trees = proof.trees(self.given, first_found=True)
        return position.scorer.index[trees[0].guess] if trees else None

    def best(self, top: int, time_limit: float | None = None) -> Evaluation:
        """It has no guess at all if the search was stopped before it had worked one out."""
        position, (totals, proven) = self.position, self._totals(top, time_limit)
        if not totals:
            return Evaluation([], False, NOT_KNOWN)
        guesses, figures = np.array(list(totals.items())).T
        costs = []
        for guess in guesses[best_first(position, guesses, figures, top)].tolist():
            safety: Safety = SAFE if _chance(position, totals[guess]) == 1 else AT_RISK
            costs.append(Cost(guess, totals[guess], True, safety))
        known = proven or costs[0].safety == SAFE
        return Evaluation(costs, proven, costs[0].safety if known else NOT_KNOWN)

    def words_won(
        self, first_guesses: Sequence[int], time_limit: float | None
    ) -> tuple[list[int], bool]:
        """The words that are found in time after these guesses, and whether by the best play.

        The groups that the search doesn't reach are played as `solve` advises.
        """
        from wordle_graph.solver.exact.proof import best_guess

        position, (first, *later) = self.position, first_guesses
        branches = list(position.branches(first).values()) if position.guesses_left > 1 else []
        solved: dict[Position, list[int]] = {}

        def solve(searcher: "Searcher", branch: Position) -> None:
            solved[branch] = _words_won(branch, later, partial(best_guess, searcher))

        self._threads(time_limit).run("Solving groups", solve, branches)
        won = [first] if first in position.candidates else []
        for branch in branches:
            won += solved.get(branch) or _words_won(branch, later, advised_guess)
        return won, len(solved) == len(branches)

    def _totals(self, top: int, time_limit: float | None) -> tuple[dict[int, int], bool]:
        """Those of the `top` guesses and maybe others, and whether every guess was tried."""
        position, loss = self.position, price_of_a_loss(self.position)
        if position.horizon <= 2 or len(position.candidates) == 1:
            least = least_costs(position, position.allowed(), loss, self.progress)
            guesses, totals = least.guesses[least.useful], least.totals[least.useful]
            return dict(zip(guesses.tolist(), totals.tolist(), strict=True)), True
        from wordle_graph.solver.exact.opener_search import OpenerSearch

        threads = self._threads(time_limit)  # A total within the price of one loss has none.
        return OpenerSearch(threads, top, enough=loss).run().totals, not threads.stopped

    def _threads(self, time_limit: float | None) -> "SearchThreads":
        from wordle_graph.solver.exact.threads import SearchThreads

        loss = price_of_a_loss(self.position)
        return SearchThreads(self._matrix, self.threads, time_limit, self.progress, loss)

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
