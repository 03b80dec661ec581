"""What chooses the guesses in a simulation: the advice, a saved tree, or the caller's function."""

from collections.abc import Callable

from wordle_graph.errors import WordleGraphError
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import MAX_GUESS_LIMIT, Clue
from wordle_graph.solver.choices import check_strategy, ranker
from wordle_graph.solver.evaluator import inoffensive
from wordle_graph.solver.position import Position
from wordle_graph.solver.tree import Strategy
from wordle_graph.solver.tree.moves import position_name

Chooser = Callable[[list[str], list[Clue]], str]
"""Given the words left, likeliest first, and the clues so far, it returns the next guess."""


class Player:
    """Where a tree has no move, the `optimal` advice takes over."""

    def __init__(
        self,
        strategy: str | Strategy | Chooser = "optimal",
        opener: str | None = None,
        position_weight: float = 1,
        notify: Notify = silent,
    ) -> None:
        if isinstance(strategy, str):
            strategy = check_strategy(strategy)
        self.strategy, self.position_weight, self.notify = strategy, position_weight, notify
        self.opener, self.left_the_tree = opener, False
        self.first_clues = strategy.clues if isinstance(strategy, Strategy) else ()
        if opener is not None and isinstance(strategy, Strategy):
            raise WordleGraphError("a tree has its own opener, so give no other")

    @property
    def name(self) -> str:
        if isinstance(self.strategy, str):
            return self.strategy
        return "tree" if isinstance(self.strategy, Strategy) else "function"

    def guess(self, position: Position, progress: Progress = silent) -> str:
        strategy = self.strategy
        if self.opener is not None and not position.clues:
            return position.word_list.legal(self.opener)
        if callable(strategy):
            return _checked(strategy(_likeliest_first(position), list(position.clues)), position)
        if isinstance(strategy, Strategy):
            if move := strategy.follow(position.clues):
                return _checked(move.guess, position)
            if not self.left_the_tree:
                self.notify(
                    f"The tree has no move {position_name(position.clues)}. Wherever it has none, "
                    "the optimal advice is played."
                )
            self.left_the_tree, strategy = True, "optimal"
        ranked = ranker(position, strategy, self.position_weight, self.notify, progress)
        # With any word allowed this is analysis, whose totals must be the true optimum.
        found = ranked(1) if position.word_list.probes is None else inoffensive(position, ranked, 1)
        return position.word_list.words[found.costs[0].guess]


def _likeliest_first(position: Position) -> list[str]:
    weights = position.word_list.weights
    return sorted(position.spell(position.candidates), key=lambda word: -weights.get(word, 1))


def _checked(guess: object, position: Position) -> str:
    word_list, clues = position.word_list, position.clues
    if len(clues) >= MAX_GUESS_LIMIT:
        left = ", ".join(position.spell(position.candidates[:3]))
        raise WordleGraphError(f"the strategy has not found {left} in {MAX_GUESS_LIMIT} guesses")
    try:
        if not isinstance(guess, str):
            raise WordleGraphError("that is not a word")
        word = word_list.legal(guess)
        if breach := position.rules.breach(word, clues, word_list.spelling):
            raise WordleGraphError(f"that breaks hard mode ({breach})")
    except WordleGraphError as error:
        raise WordleGraphError(
            f"the strategy plays {guess!r} {position_name(clues)}: {error}"
        ) from None
    return word
