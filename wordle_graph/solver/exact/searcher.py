"""The way into the compiled search, for one thread."""

import numpy as np

from wordle_graph.rules import Clue
from wordle_graph.solver.exact.kernel.state import (
    ABANDONED,
    ANY_GUESS,
    BLOCK,
    CONTROL,
    EVALUATE,
    FIT,
    FRAME,
    GROUP,
    IMPOSSIBLE,
    LANES,
    MANY,
    SLOT,
    SURVEY,
    Bytes,
    Numbers,
    State,
)
from wordle_graph.solver.exact.machine_code import Entry
from wordle_graph.solver.exact.matrix import Matrix, aligned
from wordle_graph.solver.patterns import Indexes
from wordle_graph.solver.position import Position

UNLIMITED = 2**62
USELESS = 4 * IMPOSSIBLE
"""The least cost of a guess that is not legal, or that splits nothing."""
NOTHING = np.zeros(0, np.int64)
ANSWERS_PER_SLOT = 20
"""Room in the arena. Half of the slots stay empty, so the sets may average twice this."""


class CutShortError(Exception):
    """The steps ran out, or the search was told to stop."""


class Searcher:
    """Answers questions on the matrix's position and on those that follow from it.

    Words go in and come out as numbers in the list. With a `breadth`, only that many guesses are
    tried for each set: what is found is real, but what is not found may exist. A lost game costs
    `loss` guesses more than the limit, and is by default out of the question.
    """

    def __init__(
        self,
        matrix: Matrix,
        *,
        cache_bytes: int = 2**22,
        steps: int = UNLIMITED,
        breadth: int = UNLIMITED,
        loss: int = IMPOSSIBLE,
        stop: Bytes | None = None,
    ) -> None:
        self.matrix = matrix
        answers, width, blocks = len(matrix.answers), matrix.width, matrix.width // LANES
        # Level 0, one for a guess that splits nothing, and two that the deepest scan borrows.
        levels = min(matrix.position.horizon, answers) + 4
        slot_bytes = SLOT.itemsize + 2 * ANSWERS_PER_SLOT
        slots = 1 << (max(cache_bytes // slot_bytes, 2).bit_length() - 1)
        self.state = state = State(
            cells=matrix.cells,
            overflow=matrix.overflow,
            guess_of=matrix.column_of[matrix.answers],
            weights=matrix.weights,
            ones=np.ones(answers, np.int64),
            families=matrix.families,
            facts=matrix.facts,
            most_groups=matrix.most_groups,
            ceilings=matrix.ceilings,
            meets=matrix.meets,
            letters=matrix.letters,
            stop=np.zeros(1, np.uint8) if stop is None else stop,
            frames=np.zeros(levels, FRAME),
            members=np.zeros((levels, 2 * answers + 2), np.uint16),
            groups=np.zeros((levels, answers // 2 + 1), GROUP),
            blocks=np.zeros((levels, blocks), BLOCK),
            counts=aligned(levels * width).reshape(levels, width),
            excess=np.zeros((levels, width), np.uint32),
            colours=np.zeros((levels, width if matrix.letters.size else 0), np.int64),
            lightest=np.zeros((levels, answers + 1), np.int64),
            control=np.array([(steps, breadth, loss, matrix.probes, 0, 0, 0)], CONTROL),
            tally=np.zeros(max(answers, MANY) + 1, np.int64),
            scratch=np.zeros(answers + LANES, np.int64),
            slots=np.zeros(slots, SLOT),
            arena=np.zeros(max(ANSWERS_PER_SLOT * slots, answers), np.uint16),
        )
        state.counts[0], state.frames[0]["live"] = matrix.counts, blocks
        state.blocks[0]["number"] = np.arange(blocks)
        self._splits: dict[tuple[Clue, ...], int] = {}
        self._surveyed: Position | None = None
        self._least = np.zeros(width, np.int64)
        self._ask = Entry("search.ask", state, notify=matrix.notify)
        self._ask.prepare(FIT, 0, 0, 0, NOTHING, NOTHING, NOTHING)

    def allow(self, steps: int) -> None:
        """Start a new budget of steps, each a few nanoseconds' work, the same on every machine."""
        self.state.control[0]["steps_left"] = steps

    def narrowed(self, breadth: int, steps: int = UNLIMITED) -> "Searcher":
        """Another like this one. It needs a cache of its own, since its failures prove nothing."""
        loss, stop = int(self.state.control[0]["loss"]), self.state.stop
        return Searcher(self.matrix, steps=steps, breadth=breadth, loss=loss, stop=stop)

    def cost(self, position: Position, most: int = IMPOSSIBLE) -> int:
        """Its cost if that is at most `most`, or else IMPOSSIBLE. Two guesses must be left."""
        if len(position.candidates) <= 2:
            return 2 * position.total_weight - int(position.weights.max())
        self._surveyed = None
        costs, best = np.zeros(1, np.int64), np.array([most])
        any_guess = np.array([ANY_GUESS])
        if not self._ask(EVALUATE, *self._focus(position), any_guess, costs, best):
            raise CutShortError
        return int(costs[0])

    def fitting_guess(self, position: Position) -> int | None:
        """A guess with which every word is won in time, if there is one.

        A `breadth` holds only for the guesses after that one.
        """
        self._surveyed = None
        column = self._ask(FIT, *self._focus(position), NOTHING, NOTHING, NOTHING)
        if column == ABANDONED:
            raise CutShortError
        return int(self.matrix.guesses[column]) if column >= 0 else None

    def least_cost(self, position: Position) -> int:
        """The lowest of all guesses' least costs."""
        self._survey(position)
        return int(self._least.min())

    def promising(self, position: Position, most: int = USELESS - 1) -> Indexes:
        """The guesses that split the words and might cost `most` or less, likeliest first."""
        self._survey(position)
        columns = np.flatnonzero(self._least <= most)
        return self.matrix.guesses[columns[np.argsort(self._least[columns], kind="stable")]]

    def costs(
        self, position: Position, guesses: Indexes, keep: int = 1, most: int = IMPOSSIBLE
    ) -> tuple[Numbers, bool]:
        """The cost of each guess that is among the `keep` best, ties included, and at most `most`.

        Others are at their cost or at IMPOSSIBLE. The flag is false if the search was cut short.
        """
        self._survey(position)
        columns = self.matrix.column_of[guesses]
        costs = self._least[columns] % USELESS  # A useless guess may still be asked about.
        done = self._ask(EVALUATE, *self._set, columns, costs, np.full(keep, most))
        costs[done:] = IMPOSSIBLE
        return costs, done == len(guesses)

    def group_counts(self, answers: Indexes) -> Bytes:
        """An upper bound on the groups that each column makes of some of the matrix's answers."""
        self._surveyed = None
        self.state.members[1, : len(answers)] = answers
        self.state.counts[1] = 1
        self._ask(SURVEY, len(answers), len(answers), 0, NOTHING, self._least, NOTHING)
        counts: Bytes = self.state.counts[1].copy()
        return counts

    def _survey(self, position: Position) -> None:
        if position is not self._surveyed:
            self._set, self._surveyed, self._least[:] = self._focus(position), position, USELESS
            self._ask(SURVEY, *self._set, NOTHING, self._least, NOTHING)

    def _focus(self, position: Position) -> tuple[int, int, int]:
        """Put the words on level 1, and return their number, guesses left and demands."""
        members = np.sort(self.matrix.answer_of[position.candidates])
        self.state.members[1, : len(members)] = members
        guesses_left = min(position.horizon, len(members) + 1)
        return len(members), guesses_left, self._demands(position, self.matrix.answers[members[0]])

    def _demands(self, position: Position, first: int) -> int:
        """What the guesses since the matrix's own position have in common with the first word.

        In ultra-hard mode, level 0 is cut down to the legal guesses instead.
        """
        if position.rules.mode == "normal":
            return 0
        if position.rules.mode == "ultra":
            matrix, control = self.matrix, self.state.control[0]
            size, control["splits"] = len(matrix.guesses), control["splits"] + 1
            self.state.counts[0, :size] = matrix.counts[:size] * position.legal()[matrix.guesses]
            return self._splits.setdefault(tuple(position.clues), int(control["splits"]))
        scorer, played = position.scorer, position.clues[len(self.matrix.position.clues) :]
        guesses = scorer.letters[:, scorer.indexes(clue.guess for clue in played)]
        letters = scorer.letters[:, first]
        greens = (guesses == letters[:, None]).any(axis=1)
        copies = (guesses == letters[:, None, None]).sum(axis=1).max(axis=1, initial=0)
        found = copies > scorer.copies[:, first]
        return sum(int(holds) << bit for bit, holds in enumerate([*greens, *found]))
