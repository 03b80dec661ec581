"""Writing down why no strategy beats a total, for scripts/check_certificate.py to check.

A *claim* says that a position costs at least so much. It holds if the bounds of each guess's groups
add up to that. The search tells which groups' bounds can be raised, and each becomes a claim.
"""

import hashlib
from collections.abc import Hashable, Sequence
from math import inf
from threading import Lock

from wordle_graph.rules import Clue
from wordle_graph.rules.spelling import scored
from wordle_graph.solver.exact.kernel.state import IMPOSSIBLE
from wordle_graph.solver.exact.searcher import Searcher
from wordle_graph.solver.exact.threads import SearchThreads
from wordle_graph.solver.position import Position
from wordle_graph.strategy import Move

FORMAT = 1


def certificate_text(threads: SearchThreads, root: Move, total: int, openers: Sequence[int]) -> str:
    """A position's clues are not written: its words, legal guesses and guesses left are."""
    start = threads.matrix.position
    answers, probes = start.spell(start.candidates), start.allowed()
    problem: dict[str, Sequence[str]] = {
        "mode": [start.rules.mode],
        "limit": [str(start.guesses_left)],
        "openers": [start.word_list.words[opener] for opener in openers],
        "answers": answers,
        "weights": list(map(str, start.weights)),
        "probes": start.spell(probes[start.are_probes(probes)]),
    }
    head = "\n".join(" ".join([name, *map(scored, words)]) for name, words in problem.items())
    claims = Claims(start, openers).prove_all(threads, total)
    lines = [
        f"total {total}",
        f"format {FORMAT}",
        head,
        f"sha256 {hashlib.sha256(head.encode()).hexdigest()}",
        f"claims {len(claims)}",
        *(" ".join(map(scored, root.path_to(answer))) for answer in answers),
        *claims,
    ]
    return "\n".join(lines) + "\n"


class Claims:
    def __init__(self, start: Position, openers: Sequence[int]) -> None:
        # Only the candidates matter, so the other words that fit are not carried along.
        self.start = Position(start.word_list, start.clues, start.rules, start.candidates.tolist())
        self.openers = openers
        self._made: dict[Hashable, tuple[int, Sequence[Clue]]] = {}
        self._lock = Lock()

    def prove_all(self, threads: SearchThreads, total: int) -> list[str]:
        """The lines of the claims. Neighbouring openers go to one thread, as in the search."""
        if total > self._bound(self.start):
            doubtful = set(self._doubtful(Searcher(threads.matrix), self.start, total))
            guesses = [guess for guess in threads.matrix.guesses.tolist() if guess in doubtful]
            threads.run(
                "Writing the proof",
                lambda searcher, guess: self._refute(searcher, self.start, guess, total),
                guesses,
            )
            if threads.stopped:
                raise KeyboardInterrupt
        self._claim(self.start, total)
        played = len(self.start.clues)
        return sorted(
            "".join(f"{scored(guess)}={colours} " for guess, colours in clues[played:])
            + f">= {bound}"
            for bound, clues in self._made.values()
        )

    def _prove(self, searcher: Searcher, position: Position, bound: int) -> None:
        """The position must cost that much."""
        if bound > self._bound(position):
            for guess in self._doubtful(searcher, position, bound):
                self._refute(searcher, position, guess, bound)
            self._claim(position, bound)

    def _doubtful(self, searcher: Searcher, position: Position, bound: int) -> Sequence[int]:
        """The guesses whose least cost is under the bound."""
        return self._fixed(position) or searcher.promising(position, bound - 1).tolist()

    def _refute(self, searcher: Searcher, position: Position, guess: int, bound: int) -> None:
        """Raise the bounds of the guess's groups as the search does: by scans, then in shares."""
        groups = sorted(position.branches(guess).values(), key=lambda each: -len(each.candidates))
        bounds = list(map(self._bound, groups))
        lacking = int(max(0, bound - position.total_weight - sum(bounds)))
        open_ = [
            i for i, group in enumerate(groups) if len(group.candidates) > 2 or self._fixed(group)
        ]
        for index in open_:
            if lacking and not self._fixed(groups[index]):
                gain = int(min(lacking, searcher.least_cost(groups[index]) - bounds[index]))
                if gain > 0:
                    bounds[index], lacking = bounds[index] + gain, lacking - gain
                    self._claim(groups[index], int(bounds[index]))
        for sharing in (1, 0):
            for rank, index in reversed(list(enumerate(open_))):
                if lacking:
                    most = int(bounds[index]) + max(1, lacking // (1 + sharing * rank // 2))
                    gain = self._cost(searcher, groups[index], most) - int(bounds[index])
                    bounds[index], lacking = bounds[index] + gain, lacking - gain
        assert not lacking
        for index in open_ if inf not in bounds else ():
            self._prove(searcher, groups[index], int(bounds[index]))

    def _cost(self, searcher: Searcher, position: Position, most: int) -> int:
        """The position's cost, but no more than `most`."""
        if self._bound(position) >= most:
            return most
        for guess in self._fixed(position):
            groups = position.branches(guess).values()
            costs = (self._cost(searcher, group, IMPOSSIBLE) for group in groups)
            return min(most, position.total_weight + sum(costs))
        return min(most, searcher.cost(position, most - 1))

    def _fixed(self, position: Position) -> Sequence[int]:
        return self.openers[len(position.clues) - len(self.start.clues) :][:1]

    def _bound(self, position: Position) -> float:
        """What the checker knows already."""
        if position.guesses_left < min(len(position.candidates), 2):
            return inf
        floor = 2 * position.total_weight - int(position.weights.max())
        return self._made.get(self._key(position), (floor,))[0]

    def _claim(self, position: Position, bound: int) -> None:
        with self._lock:
            if bound >= self._bound(position):
                self._made[self._key(position)] = bound, position.clues

    def _key(self, position: Position) -> Hashable:
        """Equal for positions that are the same to the checker."""
        clues = position.clues[len(self.start.clues) :] if position.rules.hard else ()
        greens = {
            (at, x) for c in clues for at, (x, colour) in enumerate(c.tiles()) if colour == "g"
        }
        copies = {(x, n) for c in clues for x, count in c.found().items() for n in range(count)}
        return position.candidates.tobytes(), len(position.clues), frozenset(greens | copies)
