"""Following a strategy to the end, for many hidden words."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.past.answers import Day, PastAnswers, as_day, past_answers
from wordle_graph.past.model import TIMES_LIST, dated_list, history_remark
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import MAX_GUESS_LIMIT, MODES, Clue, RuleOptions, Rules
from wordle_graph.rules.words import several
from wordle_graph.solver.evaluator import check_strategy, compare, presentable, ranker
from wordle_graph.solver.position import Position
from wordle_graph.strategy import Strategy
from wordle_graph.strategy.moves import position_name

if TYPE_CHECKING:
    import pandas

COLUMNS = ("answer", "guesses", "won", "path", "weight", "date")


class Played(NamedTuple):
    answer: str
    path: list[str]
    """The guesses, up to and including the answer. A lost game is played out."""
    won: bool
    weight: int = 1
    date: datetime.date | None = None


class Summary(NamedTuple):
    games: int
    total: int
    """The sum of weight * guesses."""
    mean: float
    worst: int
    failed: int
    distribution: dict[int, int]
    lost: list[str]
    strategy: str
    opener: str | None
    """None if the games don't all open alike."""
    list: str
    hard: bool
    max_guesses: int
    ultra: bool


class Simulation(NamedTuple):
    word_list: WordList
    rules: Rules
    strategy: str
    games: list[Played]

    @property
    def weighted(self) -> bool:
        return any(game.weight != 1 for game in self.games)

    def summary(self) -> Summary:
        turns = Counter(len(game.path) for game in self.games)
        total = sum(game.weight * len(game.path) for game in self.games)
        lost = [game.answer for game in self.games if not game.won]
        first, *other_openers = {game.path[0] for game in self.games}
        return Summary(
            games=len(self.games),
            total=total,
            mean=total / sum(game.weight for game in self.games),
            worst=max(turns),
            failed=len(lost),
            distribution=dict(sorted(turns.items())),
            lost=lost,
            strategy=self.strategy,
            opener=None if other_openers else first,
            list=self.word_list.name,
            hard=self.rules.hard,
            max_guesses=self.rules.max_guesses,
            ultra=self.rules.ultra,
        )

    def rows(self) -> list[dict[str, Any]]:
        return [
            {
                "answer": game.answer,
                "guesses": len(game.path),
                "won": game.won,
                "path": " ".join(game.path),
                "weight": game.weight,
                "date": game.date and game.date.isoformat(),
            }
            for game in self.games
        ]

    def columns(self) -> list[str]:
        """Those of `COLUMNS` that say something."""
        idle = {"weight": not self.weighted, "date": not self.games[0].date}
        return [column for column in COLUMNS if not idle.get(column)]

    def frame(self) -> "pandas.DataFrame":
        import pandas

        return pandas.DataFrame(self.rows(), columns=self.columns())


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
        self.opener, self._openers, self.left_the_tree = opener, list[str](), False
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
        if not position.clues:
            self._openers = position.spell(np.array(position.openers(self.opener), np.intp))
        if len(position.clues) < len(self._openers):
            return self._openers[len(position.clues)]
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
        found = ranked(1) if position.word_list.probes is None else presentable(position, ranked, 1)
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
            raise WordleGraphError(f"that breaks {position.rules.mode_name} ({breach})")
    except WordleGraphError as error:
        raise WordleGraphError(
            f"the strategy plays {guess!r} {position_name(clues)}: {error}"
        ) from None
    return word


def simulate(
    word_list: WordList | None = None,
    strategy: str | Strategy | Chooser = "optimal",
    *,
    opener: str | None = None,
    targets: Iterable[str] | None = None,
    position_weight: float = 1,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> "pandas.DataFrame":
    """A row for each answer, or each of `targets`: `answer`, `guesses`, `won` and the `path`.

    A weighted list adds `weight`. The strategy is a name, a tree, or a function of the words left
    and the clues, which is asked once for each position. A tree brings its own list and rules.

    >>> simulate(WordList.of(["bat", "cat"]), lambda words, clues: words[-1])
      answer  guesses   won     path
    0    bat        2  True  cat bat
    1    cat        1  True      cat
    """
    if isinstance(strategy, Strategy):
        word_list = strategy.list_to_play(word_list)
    player = Player(strategy, opener, position_weight, notify)
    rules = _rules_for(strategy, options)
    return play_words(word_list or bundled_list(), rules, player, targets, progress).frame()


def weak_spots(
    word_list: WordList | None,
    strategy: Strategy | Chooser,
    *,
    top: int = 5,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> "pandas.DataFrame":
    """The `top` positions at which the strategy gives away most, in guesses over all games.

    >>> weak_spots(WordList.of(["bat", "cat", "hat", "cub"]), lambda words, clues: words[-1])
      clues  words guess best  given_away  exact
    0  none      4   hat  cub         1.0   True
    """
    import pandas

    if isinstance(strategy, Strategy):
        word_list = strategy.list_to_play(word_list)
    player, rules = Player(strategy, notify=notify), _rules_for(strategy, options)
    played = play_words(word_list or bundled_list(), rules, player, None, progress)
    spots = find_weak_spots(played, player, top, progress)
    return pandas.DataFrame(spots, columns=WeakSpot._fields)


class WeakSpot(NamedTuple):
    clues: str
    words: int
    guess: str
    best: str
    given_away: float
    """By this guess alone, with best play after it: the sum of weight * guesses."""
    exact: bool


def find_weak_spots(
    played: Simulation, player: Player, top: int, progress: Progress
) -> list[WeakSpot]:
    """The games must be those of all the answers. No position gives away more than its games take
    beyond two guesses each, so the positions go in that order, and the last need no search.
    """
    start = Position.after(played.word_list, player.first_clues, played.rules)
    paths = {start.scorer.index[game.answer]: game.path for game in played.games}
    waiting, doubtful, spots = [start], [], list[WeakSpot]()
    while waiting:
        position = waiting.pop()
        rest = [
            paths[word][len(position.clues) - len(start.clues) :] for word in position.candidates
        ]
        spare = position.weights @ [len(path) - 2 for path in rest] + position.weights.max()
        if spare > 0:
            guess = start.scorer.index[rest[0][0]]
            doubtful.append((int(spare), position, guess))
            waiting += position.branches(guess).values()
    for done, (spare, position, guess) in enumerate(sorted(doubtful, key=lambda each: -each[0])):
        if len(spots) >= top and spare <= spots[top - 1].given_away:
            break
        progress("Looking for weak spots", done, len(doubtful))
        best, lost, exact, _ = compare(position, guess, silent, player.notify)
        if lost:
            clues, size = " ".join(map(str, position.clues)) or "none", len(position.candidates)
            mine, better = position.spell(np.array([guess, best]))
            total = round(lost * position.total_weight, 2)
            spots.append(WeakSpot(clues, size, mine, better, total, exact))
            spots.sort(key=lambda spot: -spot.given_away)
    return spots[:top]


def simulate_days(
    first: Day | None = None,
    last: Day | None = None,
    strategy: str | Strategy | Chooser = "optimal",
    *,
    past: PastAnswers | None = None,
    familiar: bool = True,
    opener: str | None = None,
    position_weight: float = 1,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> "pandas.DataFrame":
    """As `simulate`, for the Times's answer on each `date`, knowing only the days before it."""
    player = Player(strategy, opener, position_weight, notify)
    rules = _rules_for(strategy, options)
    return play_days(first, last, rules, player, past, familiar, progress).frame()


def play_words(
    word_list: WordList,
    rules: Rules,
    player: Player,
    targets: Iterable[str] | None = None,
    progress: Progress = silent,
) -> Simulation:
    """Each of `targets` counts once. Without them, each word counts by its weight."""
    start = Position.after(word_list, player.first_clues, rules)
    if targets is None:
        words = start.spell(start.candidates)
        weights = {word: word_list.weights.get(word, 1) for word in words}
    else:
        weights = dict.fromkeys(map(word_list.word, several(targets)), 1)
    _check_targets(weights, start)
    paths = _paths(start, player, weights, progress)
    games = [
        Played(word, paths[word], len(paths[word]) <= start.guesses_left, weight)
        for word, weight in weights.items()
    ]
    return Simulation(word_list, rules, player.name, games)


def play_days(
    first: Day | None,
    last: Day | None,
    rules: Rules,
    player: Player,
    past: PastAnswers | None = None,
    familiar: bool = True,
    progress: Progress = silent,
) -> Simulation:
    """Both dates are included. One that is left out means the end of the stored days."""
    past = past_answers() if past is None else past
    start, end = as_day(first or date.min), as_day(last or date.max)
    days = sorted(day for day in past.days if start <= day <= end)
    if not days:
        stored = (
            f"those stored are of {past.first} to {past.last}" if past.days else "none is stored"
        )
        raise WordleGraphError(
            f"there is no past answer for those days: {stored}. Run `wordle-graph past update`, "
            "or `wordle-graph past import FILE`"
        )
    asked = (end if last else days[-1]) - (start if first else days[0])
    if gaps := asked.days + 1 - len(days):
        player.notify(f"No answer is stored for {gaps:,} of those days, so they are left out.")
    if remark := history_remark(days[0], past):
        player.notify(remark)
    games: list[Played] = []
    for day in days:
        progress("Playing days", len(games), len(days))
        word_list = dated_list(day, past, familiar=familiar)
        [game] = play_words(word_list, rules, player, [past.days[day]]).games
        games.append(game._replace(date=day))
    return Simulation(bundled_list(TIMES_LIST), rules, player.name, games)


def _rules_for(strategy: object, options: RuleOptions) -> Rules:
    """A tree's own rules, but for those that are asked for."""
    own = strategy.rules if isinstance(strategy, Strategy) else Rules()
    mode = max(own.mode, Rules.of(**options).mode, key=MODES.index)
    return Rules(mode, options.get("max_guesses") or own.max_guesses)


def _check_targets(targets: Mapping[str, int], start: Position) -> None:
    if not targets:
        raise WordleGraphError("there are no targets to play")
    if strangers := [word for word in targets if word not in start.word_list]:
        raise WordleGraphError(
            f"{len(strangers):,} of the targets can never be guessed, as they are not in "
            f"{start.word_list.name}: {', '.join(strangers[:5])}"
        )
    if start.clues and (misfits := targets.keys() - start.word_list.candidates(start.clues)):
        raise WordleGraphError(f"{min(misfits)} does not fit the clues that the tree starts from")


def _paths(
    start: Position, player: Player, targets: Iterable[str], progress: Progress
) -> dict[str, list[str]]:
    """Games that have had the same clues are played together, so each position is solved once."""
    wanted = set(start.scorer.indexes(targets).tolist())
    paths: dict[str, list[str]] = {}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        guess = player.guess(position, progress if position is start else silent)
        for pattern, after in position.play(position.scorer.index[guess], keep=wanted).items():
            if pattern.is_win:
                paths[guess] = [clue.guess for clue in after.clues[len(start.clues) :]]
                progress("Playing", len(paths), len(wanted))
            else:
                waiting.append(after)
    return paths
