"""Choosing guesses in the way that `--strategy` names."""

from collections.abc import Callable

from wordle_graph.errors import WordleGraphError
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.solver import STRATEGIES
from wordle_graph.solver.costs import Evaluation
from wordle_graph.solver.day_openers import day_openers
from wordle_graph.solver.evaluator import Evaluator, by_measure
from wordle_graph.solver.measures import MEASURES
from wordle_graph.solver.position import Position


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
