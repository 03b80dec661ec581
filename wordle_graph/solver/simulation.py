"""Following the advice to the end, for many hidden words."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import MAX_GUESSES, as_word
from wordle_graph.solver.choices import check_strategy, choose
from wordle_graph.solver.position import Position

if TYPE_CHECKING:
    import pandas

Games = dict[str, list[str]]
"""For each hidden word, the guesses played, up to and including that word."""


class Summary(NamedTuple):
    games: int
    total: int
    mean: float
    worst: int
    failed: int
    """Games of over six guesses. They are played out, and count in full."""
    distribution: dict[int, int]


def summarise(games: Games) -> Summary:
    turns = list(map(len, games.values()))
    failed = sum(count > MAX_GUESSES for count in turns)
    distribution = dict(sorted(Counter(turns).items()))
    return Summary(
        len(turns), sum(turns), sum(turns) / len(turns), max(turns), failed, distribution
    )


def play_all(
    word_list: WordList,
    strategy: str = "optimal",
    opener: str | None = None,
    hard: bool = False,
    targets: Iterable[str] | None = None,
    position_weight: float = 1,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Games:
    """Games that have had the same clues are played together, so each position is solved once."""
    check_strategy(strategy)
    hidden = word_list.answers if targets is None else list(dict.fromkeys(map(as_word, targets)))
    if not hidden:
        raise WordleGraphError("there are no targets to play")
    if strangers := [word for word in hidden if word not in word_list]:
        raise WordleGraphError(
            f"{len(strangers):,} of the targets can never be guessed, as they are not in "
            f"{word_list.name}: {', '.join(strangers[:5])}"
        )
    start = Position.after(word_list, hard=hard)
    first = None if opener is None else start.scorer.index[word_list.legal(opener)]
    wanted = set(start.scorer.indexes(hidden).tolist())
    games: Games = {}
    waiting = [(start, first)]
    while waiting:
        position, guess = waiting.pop()
        if guess is None:
            guess = choose(position, strategy, 1, position_weight, notify).best[0].guess
        for pattern, after in position.play(guess, keep=wanted).items():
            if pattern.is_win:
                games[word_list.words[guess]] = [clue.guess for clue in after.clues]
                progress("Playing", len(games), len(wanted))
            else:
                waiting.append((after, None))
    return {word: games[word] for word in hidden}


def simulate(
    word_list: WordList | None = None,
    strategy: str = "optimal",
    *,
    opener: str | None = None,
    hard: bool = False,
    targets: Iterable[str] | None = None,
    position_weight: float = 1,
    progress: Progress = silent,
    notify: Notify = silent,
) -> "pandas.DataFrame":
    """A row for each answer, or each of `targets`: `answer`, `guesses`, `won` and the `path`."""
    import pandas

    games = play_all(
        word_list or bundled_list(),
        strategy,
        opener,
        hard,
        targets,
        position_weight,
        progress,
        notify,
    )
    rows = [
        (word, len(path), len(path) <= MAX_GUESSES, " ".join(path)) for word, path in games.items()
    ]
    return pandas.DataFrame(rows, columns=["answer", "guesses", "won", "path"])
