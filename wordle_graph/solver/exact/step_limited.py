"""The search as advice uses it: on one thread, and for a fixed number of steps.

Every position starts from an empty cache, so its result is the same on every machine.
"""

from contextlib import suppress
from functools import cached_property

import numpy as np

from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Clue
from wordle_graph.solver.costs import AT_RISK, NOT_KNOWN, SAFE, USUAL_LOSS, Cost, Evaluation, Safety
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE, Numbers
from wordle_graph.solver.exact.matrix import Matrix
from wordle_graph.solver.exact.searcher import CutShortError, Searcher
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position, best_first

SAFETY_STEPS = 200_000_000
OWN_SAFETY_STEPS = 2_000_000_000
"""For the position that is advised on, unless it is large: an unsafe guess may lose the game."""
QUICK_SAFETY_STEPS = 5_000_000
SAFETY_BREADTH = 10
PROOF_STEPS = 120_000_000
PROVABLE_WORDS = 700
"""Larger sets get a quarter of PROOF_STEPS: on `nyt`, even all of them fall short of a proof."""
RUNNER_UP_STEPS = 40_000_000
"""For up to five suggestions. More earn more steps, up to MOST_RUNNER_UP_SHARES times as many."""
MOST_RUNNER_UP_SHARES = 20
ESTIMATE_STEPS = 40_000_000
ESTIMATED_GUESSES = 30
ESTIMATE_BREADTH = 2
CACHE_BYTES = 2**23


class StepLimitedSearch:
    """For a position with three guesses or more. `effort` multiplies every budget."""

    def __init__(
        self, position: Position, notify: Notify = silent, effort: int = 1, loss: int = USUAL_LOSS
    ) -> None:
        self.position, self.effort, self.loss = position, effort, loss
        self.matrix = Matrix(position, notify=notify)
        self._strict = Searcher(self.matrix, cache_bytes=CACHE_BYTES)
        self._fitting: dict[tuple[Clue, ...], tuple[Safety, int | None]] = {}
        self._hard_to_fit: set[Position] = set()

    def safety(self, position: Position) -> Safety:
        """Of this position, or of one that follows it."""
        return self._fit(position)[0]

    def best(self, top: int) -> Evaluation:
        safety = self.safety(self.position)
        if safety != AT_RISK:
            found = self._ranked(self._strict, top, SAFE)
            if found.costs[0].total:
                return found
            if safety == SAFE:
                first, proven = self._last_resort(found.proven)
                others = [cost for cost in found.costs if cost.guess != first.guess]
                return Evaluation([first, *others][:top], proven, SAFE)
            if found.proven and not self.position.obscure(self.position.candidates).any():
                safety = AT_RISK
        found = self._ranked(self._forgiving, top, safety)
        return found._replace(proven=found.proven and safety == AT_RISK)

    def _last_resort(self, others_refuted: bool) -> tuple[Cost, bool]:
        """A safe guess, where the ranking found none, and whether it is proven best."""
        if others_refuted:
            found = self._ranked(self._strict, 1, SAFE, obscure=True)
            if found.costs[0].total:
                return found.costs[0], found.proven
        guess = self._fit(self.position)[1]
        assert guess is not None
        return Cost(guess, safety=SAFE), False

    def cost(self, guess: int) -> Cost:
        branches = sorted(self.position.branches(guess).values(), key=lambda b: len(b.candidates))
        safeties = set(map(self.safety, branches))
        if AT_RISK not in safeties:
            total, exact = self._total(self._strict, branches)
            if total is not None and total < IMPOSSIBLE:
                return Cost(guess, total, exact, SAFE)
            if safeties == {SAFE}:
                return Cost(guess, safety=SAFE)
            safeties.add(AT_RISK if exact else NOT_KNOWN)
        total, exact = self._total(self._forgiving, branches)
        if AT_RISK in safeties:
            return Cost(guess, total, exact, AT_RISK)
        return Cost(guess, total)

    @cached_property
    def _forgiving(self) -> Searcher:
        return Searcher(self.matrix, cache_bytes=CACHE_BYTES, loss=self.loss)

    def _fit(self, position: Position) -> tuple[Safety, int | None]:
        """With a guess that is safe. The outcome is kept, as a long search outgrows the cache."""
        if (clues := tuple(position.clues)) not in self._fitting:
            own = position is self.position and len(position.candidates) <= PROVABLE_WORDS
            steps = (OWN_SAFETY_STEPS if own else SAFETY_STEPS) * self.effort
            self._fitting[clues] = self._fit_within(position, steps)
        return self._fitting[clues]

    def _fit_within(self, position: Position, steps: int) -> tuple[Safety, int | None]:
        """In hard mode the guesses that split best often lead into traps, and to prove that of
        each is slow. So after a short search, a narrow one looks for a guess that is plainly safe.
        """
        with suppress(CutShortError):
            return _fit_by(self._strict, position, min(steps, QUICK_SAFETY_STEPS))
        self._hard_to_fit.add(position)
        with suppress(CutShortError):
            found = _fit_by(self._strict.narrowed(SAFETY_BREADTH), position, steps // 15)
            if found[0] == SAFE:
                return found
        with suppress(CutShortError):
            return _fit_by(self._strict, position, steps)
        return NOT_KNOWN, None

    def _proof_steps(self, positions: list[Position]) -> int:
        provable = all(len(position.candidates) <= PROVABLE_WORDS for position in positions)
        return PROOF_STEPS * self.effort // (1 if provable else 4)

    def _ranked(
        self, searcher: Searcher, top: int, safety: Safety, obscure: bool = False
    ) -> Evaluation:
        """The guesses that have a total, which have this `safety`, and then the others.

        Either the `obscure` guesses are ranked, or all the rest.
        """
        position = self.position
        guesses = searcher.promising(position)
        guesses = guesses[position.obscure(guesses) == obscure]
        searcher.allow(self._proof_steps([position]))
        totals, proven = searcher.costs(position, guesses)
        complete = proven
        if proven and top > 1 and totals.min() < IMPOSSIBLE:
            searcher.allow(RUNNER_UP_STEPS * self.effort * min(-(-top // 5), MOST_RUNNER_UP_SHARES))
            more, complete = searcher.costs(position, guesses, keep=min(top, len(guesses)))
            totals = np.minimum(totals, more)
        exact = totals < IMPOSSIBLE
        if not complete:
            rough = np.flatnonzero(~exact[:ESTIMATED_GUESSES])
            if position in self._hard_to_fit and safety == SAFE:  # The first few are all traps.
                rough = np.flatnonzero(~exact & (guesses == self._fit(position)[1]))
            totals[rough] = self._estimates(searcher, guesses[rough])

        known, unknown = np.flatnonzero(totals < IMPOSSIBLE), guesses[totals == IMPOSSIBLE]
        known = known[best_first(position, guesses[known], totals[known], top)]
        costs = [Cost(int(guesses[i]), int(totals[i]), bool(exact[i]), safety) for i in known]
        rest: Safety = AT_RISK if safety == AT_RISK or (complete and safety == SAFE) else NOT_KNOWN
        costs += (Cost(guess, safety=rest) for guess in unknown[: top - len(costs)].tolist())
        return Evaluation(costs, proven, safety)

    def _estimates(self, searcher: Searcher, guesses: Indexes) -> Numbers:
        quick = searcher.narrowed(ESTIMATE_BREADTH, ESTIMATE_STEPS * self.effort)
        return quick.costs(self.position, guesses, keep=len(guesses) + 1)[0]

    def _total(self, searcher: Searcher, branches: list[Position]) -> tuple[int | None, bool]:
        """A guess's total from its branches, and whether it is exact. Those that the steps don't
        reach are estimated.
        """
        total, waiting = self.position.total_weight, branches[::-1]
        searcher.allow(2 * self._proof_steps(branches))
        for exact in (True, False):
            with suppress(CutShortError):
                while waiting and total < IMPOSSIBLE:
                    total += searcher.cost(waiting[-1])
                    waiting.pop()
                return total, exact
            searcher = searcher.narrowed(ESTIMATE_BREADTH, 10 * ESTIMATE_STEPS * self.effort)
        return None, False


def _fit_by(searcher: Searcher, position: Position, steps: int) -> tuple[Safety, int | None]:
    searcher.allow(steps)
    guess = searcher.fitting_guess(position)
    return AT_RISK if guess is None else SAFE, guess
