"""Several boards at once, as in Quordle. Each guess is played on every board that is unsolved.

A game takes one guess for each board, and those that solve nothing: its *waste*. So a board's word
is played as soon as it is known, and otherwise the guess with the least waste to come. That is
searched for exactly in a small ending, and estimated before.
"""

import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import chain, product
from math import inf, prod
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.sources import is_solved
from wordle_graph.lists.turns import Turn, clues_on, read_turns
from wordle_graph.machine import shipped
from wordle_graph.progress import Progress, silent
from wordle_graph.rules import ContradictionError, boards_limit
from wordle_graph.rules.words import several
from wordle_graph.solver.patterns import Indexes, Scorer
from wordle_graph.solver.position import OFFENSIVE, Position
from wordle_graph.solver.splits import Scores

if TYPE_CHECKING:
    import pandas

COLUMNS = ("answers", "path", "guesses", "won")
SMALL_ENDING = 60
"""The most ways to pick a word for each board that are searched exactly."""
LOST = 10**6
"""What a lost game adds to the waste, so that no saving in guesses makes up for one."""
SHORTLIST = 60
"""The guesses whose confusion is worked out, among those that the quicker figures favour."""
MOST_WORDS_FOR_CONFUSION = 400
SAMPLED_GUESSES = 200
# The waste to come is estimated as a sum. Its weights were tuned by play on `nyt`.
PER_STUCK = 0.4
"""For the chance that the next guess, too, solves no board."""
PER_BIT = 0.08
"""For each bit of the words left on each board, where confusion is counted apart."""
PER_BIT_ALONE = 0.4
"""For each such bit, where confusion is not counted."""
FREE_GUESSES, FREE_GUESSES_PER_BOARD = 0.3, 0.6
"""How many guesses, in effect, are played for other boards before a board has to be tried."""

Answers = tuple[int, ...]
"""A word for each unsolved board."""
Cases = tuple[Answers, ...]


class Ranked(NamedTuple):
    guesses: list[int]
    """Best first."""
    expected: list[float | None]
    """For each, the guesses still to come, if that is known."""
    proven: bool


@dataclass(frozen=True)
class Board:
    candidates: int
    words: list[str]
    solved: bool


@dataclass(frozen=True)
class BoardsSuggestion:
    word: str
    chance: float
    """That it solves a board."""
    expected_guesses: float | None
    """Still to come, this one included, if the ending is small enough to know."""

    @property
    def is_candidate(self) -> bool:
        return self.chance > 0


@dataclass(frozen=True)
class BoardsAdvice:
    boards: list[Board]
    suggestions: list[BoardsSuggestion]
    guesses_left: int
    proven: bool


def advise_boards(
    clues: Iterable[str | Turn] | str = (),
    boards: int = 2,
    word_list: WordList | None = None,
    *,
    max_guesses: int | None = None,
    top: int = 5,
) -> BoardsAdvice:
    """The `top` next guesses, or all for 0. The limit is by default five more than the boards.

    >>> advice = advise_boards("cat=bgg/ggg", 2, WordList.of(["bat", "cat", "hat"]))
    >>> advice.boards[0].words, advice.suggestions[0]
    (['bat', 'hat'], BoardsSuggestion(word='bat', chance=0.5, expected_guesses=1.5))
    """
    word_list, limit = word_list or bundled_list(), boards_limit(boards, max_guesses)
    turns, positions = read_turns(clues, boards, word_list), []
    position_after = cache(partial(Position.after, word_list))  # Equal boards share their work.
    for number in range(boards):
        try:
            positions.append(position_after(tuple(clues_on(number, turns))))
        except ContradictionError as error:
            raise ContradictionError(f"on board {number + 1}, {error}") from None
    states = [Board(len(p.candidates), p.spell(p.candidates), _solved(p)) for p in positions]
    unsolved, left = [each for each in positions if not _solved(each)], limit - len(turns)
    if not unsolved or not all(board.candidates for board in states if not board.solved):
        return BoardsAdvice(states, [], max(0, left), False)
    best = _ranked(unsolved, left, top or len(word_list))
    suggestions = [
        BoardsSuggestion(word_list.words[guess], _chance(unsolved, guess), expected)
        for guess, expected in zip(best.guesses, best.expected, strict=True)
    ]
    return BoardsAdvice(states, suggestions, max(0, left), best.proven)


def simulate_boards(
    boards: int,
    word_list: WordList | None = None,
    *,
    sample: int = 100,
    seed: int = 0,
    opener: str | Sequence[str] = (),
    max_guesses: int | None = None,
    progress: Progress = silent,
) -> "pandas.DataFrame":
    """A row for each of `sample` random games: `answers`, `path`, `guesses` and `won`."""
    import pandas

    rows = play_boards(
        boards, word_list or bundled_list(), sample, seed, opener, max_guesses, progress
    )
    return pandas.DataFrame(rows)


def play_boards(
    boards: int,
    word_list: WordList,
    sample: int,
    seed: int,
    opener: str | Sequence[str],
    max_guesses: int | None,
    progress: Progress,
) -> list[dict[str, Any]]:
    limit = boards_limit(boards, max_guesses)
    if len(word_list.answers) < boards:
        raise WordleGraphError(f"{word_list.name} has too few answers for {boards} boards")
    start, draw, rows = Position.after(word_list), random.Random(seed), []
    openers = start.scorer.indexes(map(word_list.legal, several(opener))).tolist()
    openers = openers or [_best([start] * boards, limit)]
    for done in range(sample):
        progress("Playing", done, sample)
        answers, path = draw.sample(word_list.answers, boards), list[str]()
        unsolved = dict.fromkeys(start.scorer.indexes(answers).tolist(), start)
        while unsolved:
            known = [word for word, each in unsolved.items() if each.candidates.tolist() == [word]]
            if len(path) < len(openers):
                guess = openers[len(path)]
            else:
                guess = known[0] if known else _best([*unsolved.values()], limit - len(path))
            path.append(word_list.words[guess])
            unsolved = {a: _branches(p, guess)[a] for a, p in unsolved.items() if a != guess}
        rows.append(dict(zip(COLUMNS, (answers, path, len(path), len(path) <= limit), strict=True)))
    return rows


def _solved(position: Position) -> bool:
    return any(clue.pattern.is_win for clue in position.clues)


def _chance(positions: Sequence[Position], guess: int) -> float:
    return min(1.0, sum((guess in each.candidates) / len(each.candidates) for each in positions))


@lru_cache(maxsize=256)
def _branches(position: Position, guess: int) -> dict[int, Position]:
    """By each word that leads there. Games that open alike share this work."""
    branches = position.branches(guess).values()
    return {word: branch for branch in branches for word in branch.candidates.tolist()}


def _best(positions: Sequence[Position], guesses_left: int) -> int:
    return _ranked(positions, guesses_left, 1).guesses[0]


def _ranked(positions: Sequence[Position], guesses_left: int, top: int) -> Ranked:
    """The `top` guesses for these unsolved boards."""
    first, words = positions[0], [each.candidates for each in positions]
    # The word of a board has to be played some time, and tells most if that is now.
    known = list(dict.fromkeys(each[0] for each in words if len(each) == 1))
    guesses = np.array(known) if known else _by_estimate(positions, _playable(positions))
    if not first.clues and is_solved(first.word_list):
        guesses = _tried_openers_first(first, guesses, len(positions))
    shown = guesses[:top].tolist()
    cases = _cases(words)
    if not cases:
        return Ranked(shown, [None] * len(shown), bool(known))

    ending = Ending(first.scorer, np.union1d(first.allowed(), np.concatenate(words)), words)
    spare = guesses_left - len(positions) if guesses_left >= len(positions) else inf
    _, best = ending.search(cases, spare, guesses=guesses.tolist())
    if best is not None:
        shown = list(dict.fromkeys([best, *shown]))[:top]
    waste = {guess: ending.try_guess(guess, cases, spare) for guess in shown}
    shown.sort(key=waste.__getitem__)
    expected = [len(positions) + waste[g] / len(cases) if waste[g] < LOST else None for g in shown]
    return Ranked(shown, expected, True)


def _playable(positions: Sequence[Position]) -> Indexes:
    """The probes and the boards' words. Offensive ones count only if no other word is left."""
    first, words = positions[0], np.concatenate([each.candidates for each in positions])
    guesses: Indexes = np.union1d(first.allowed(), words)
    if (first.oddity(words) == OFFENSIVE).all():
        return guesses
    return np.extract(first.oddity(guesses) != OFFENSIVE, guesses)


def _cases(words: Sequence[Indexes]) -> Cases:
    """The ways to pick a different word for each board, or none if there are too many to search."""
    if prod(map(len, words)) > SMALL_ENDING:
        return ()
    picks = product(*(each.tolist() for each in words))
    return tuple(pick for pick in picks if len(set(pick)) == len(pick))


def _tried_openers_first(start: Position, guesses: Indexes, boards: int) -> Indexes:
    """The estimate is rough for so many words, so these were chosen by play."""
    by_boards = json.loads((shipped("data") / "board-openers.json").read_bytes())
    words = by_boards.get(str(boards), by_boards["more"])
    tried = start.scorer.indexes(word for word in words if word in start.word_list)
    return np.concatenate([tried[np.isin(tried, guesses)], guesses[~np.isin(guesses, tried)]])


def _by_estimate(positions: Sequence[Position], guesses: Indexes) -> Indexes:
    """Those that tell something, by their own waste and the waste estimated after them."""
    figures = [_figures(each)[:, guesses] for each in positions]
    solves, bits, stuck = np.array(figures).transpose(1, 0, 2)
    stuck = stuck.prod(axis=0) - solves.prod(axis=0)
    waste, bits_left = 1 - solves.sum(axis=0) + PER_STUCK * stuck, bits.sum(axis=0)
    bits_now = sum(np.log2(len(each.candidates)) for each in positions)
    useful = np.flatnonzero(solves.any(axis=0) | (bits_left < bits_now - 1e-9))
    oddity = positions[0].oddity(guesses)

    def in_order(chosen: Indexes, estimates: Scores) -> Indexes:
        return chosen[np.lexsort((oddity[chosen], estimates.round(9)))]

    order = in_order(useful, (waste + PER_BIT_ALONE * bits_left)[useful])
    if max(len(each.candidates) for each in positions) <= MOST_WORDS_FOR_CONFUSION:
        best = order[:SHORTLIST]
        confusion = sum(_confusion(each, guesses[best], len(positions) - 1) for each in positions)
        order[:SHORTLIST] = in_order(best, (waste + PER_BIT * bits_left)[best] + confusion)
    return guesses[order]


@lru_cache(maxsize=256)
def _figures(position: Position) -> Scores:
    """For one board: the chance of solving it, the bits left, and the chance of a miss next."""
    guesses = np.arange(len(position.word_list))
    splits, size = position.splits(guesses), len(position.candidates)
    solves = position.are_candidates(guesses)
    return np.array(
        [solves / size, np.log2(size) - splits.entropy, 1 - (splits.groups - solves) / size]
    )


def _confusion(position: Position, guesses: Indexes, other_boards: int) -> Scores:
    """The chance of a miss on this board, once the guess and the others' words have been played.

    Those words tell most pairs apart for free, but hardly MATCH from WATCH.
    """
    scorer, words, answers = position.scorer, position.candidates, position.word_list.answers
    sample = scorer.indexes(answers[:: -(-len(answers) // SAMPLED_GUESSES)])

    def alike(tried: Indexes) -> Scores:
        codes = scorer.codes(tried, words)
        return np.equal(codes[:, :, None], codes[:, None, :])

    free_guesses = FREE_GUESSES + FREE_GUESSES_PER_BOARD * other_boards
    still_alike = alike(sample).mean(axis=0, dtype=np.float32) ** free_guesses
    rivals = np.einsum("gij,ij->gi", alike(guesses), still_alike) - 1
    misses: Scores = (rivals / (1 + rivals)).mean(axis=1)
    return misses


class Ending:
    """The least waste, summed over the *cases*: the ways in which the words may lie.

    `spare` is how many guesses may still be wasted without losing.
    """

    def __init__(self, scorer: Scorer, guesses: Indexes, boards: Sequence[Indexes]) -> None:
        self.words = np.unique(np.concatenate(boards))
        self.scorer, self.guesses = scorer, _unlike(scorer, guesses, boards)
        self._codes: dict[int, dict[int, int]] = {}
        self._known: dict[tuple[Cases, float], tuple[float, int | None]] = {}

    def search(
        self, cases: Cases, spare: float, budget: float = inf, guesses: Sequence[int] = ()
    ) -> tuple[float, int | None]:
        """The least waste, and the earliest of `guesses` that reaches it.

        If none beats the budget, the result is a lower bound and None.
        """
        floor, best_guess = self._known.get((cases, spare), (0, None))
        if best_guess is not None or floor >= budget:
            return floor, best_guess
        hits, price = Counter(word for case in cases for word in case), _price_of_a_miss(spare)
        words = sorted((g for g in guesses or hits if g in hits), key=lambda g: -hits[g])
        sure = [word for word in words if hits[word] == len(cases)][:1]
        best = budget

        def tries() -> Iterator[int]:
            yield from sure or words
            if not sure and best > price * len(cases):  # Any other word misses in every case.
                probes = np.array(guesses) if guesses else self.guesses
                yield from _unlike(self.scorer, probes, zip(*cases, strict=True)).tolist()

        for guess in tries():
            if price * (len(cases) - hits[guess]) >= best:
                break
            if (waste := self.try_guess(guess, cases, spare, best)) < best:
                best, best_guess = waste, guess
        self._known[cases, spare] = best, best_guess
        return best, best_guess

    def try_guess(self, guess: int, cases: Cases, spare: float, budget: float = inf) -> float:
        """Its waste, if that is below the budget."""
        if guess not in self._codes:
            codes = self.scorer.codes(np.array([guess]), self.words)[0]
            self._codes[guess] = dict(zip(self.words.tolist(), codes.tolist(), strict=True))
        colours, groups = self._codes[guess].__getitem__, dict[Answers, list[Answers]]()
        for case in cases:
            groups.setdefault(tuple(map(colours, case)), []).append(case)
        rests = [
            (
                tuple(tuple(word for word in case if word != guess) for case in group),
                guess in group[0],
            )
            for group in groups.values()
            if len(group) > 1
        ]
        # The next guess misses in all of a group's cases but those with its commonest word.
        floors = [
            len(rest) - max(Counter(chain(*rest)).values(), default=len(rest)) for rest, _ in rests
        ]
        missed = sum(guess not in case for case in cases)
        waste: float = missed * _price_of_a_miss(spare) + sum(floors)
        for (rest, solved), floor in zip(rests, floors, strict=True):
            if waste < budget and len(set(map(frozenset, rest))) > 1:
                waste += self.search(rest, spare - (not solved), budget - waste + floor)[0] - floor
        return waste


def _price_of_a_miss(spare: float) -> int:
    """With no guess to spare, a miss loses the game. Below zero, that was charged already."""
    return 1 if spare else 1 + LOST


def _unlike(scorer: Scorer, guesses: Indexes, boards: Iterable[Sequence[int] | Indexes]) -> Indexes:
    """The first of the guesses for each way of splitting the boards' words."""
    ways = []
    for words in boards:
        codes = scorer.codes(guesses, np.unique(words))
        ways.append((codes[:, :, None] == codes[:, None, :]).argmax(axis=2).astype(np.uint8))
    splits = np.hstack(ways)
    firsts = np.sort(np.unique(splits.view(f"V{splits.shape[1]}"), return_index=True)[1])
    return guesses[firsts[splits[firsts].any(axis=1)]]
