"""What to guess next, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import Tier, WordList, bundled_list
from wordle_graph.lists.sources import is_solved
from wordle_graph.past.answers import past_answers
from wordle_graph.phrases import phrase
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import Clues, RuleOptions, Rules
from wordle_graph.solver.costs import AT_RISK, NOT_KNOWN, SAFE, Cost, Evaluation, Safety
from wordle_graph.solver.evaluator import Evaluator, check_strategy, compare, presentable, ranker
from wordle_graph.solver.position import OFFENSIVE, Position
from wordle_graph.solver.reasons import guess_remarks, reason_for
from wordle_graph.solver.splits import Splits
from wordle_graph.solver.within import by_chance, chance_with, rules_within
from wordle_graph.strategy import Strategy
from wordle_graph.strategy.moves import position_name

ROOMY_GUESSES = 5
"""With so many left in normal mode, advice by a measure doesn't load the search to learn the
position's safety, which would double its time."""


@dataclass(frozen=True)
class Suggestion:
    word: str
    is_candidate: bool
    expected_guesses: float | None
    """Still to come, this one included. None unless the `optimal` strategy found the guess safe."""
    exact: bool
    """False if `expected_guesses` is that of good play, which the best might beat."""
    mean_left: float
    worst_case: int
    groups: int
    entropy: float
    chance_within: float | None
    """Of winning in time with the best play after it. Every suggestion has one with `within`, and
    otherwise the first has if the position is at risk."""


@dataclass(frozen=True)
class Advice:
    candidates: int
    words: list[str]
    """Likeliest first."""
    tier: Tier | None
    """The highest among `words`."""
    proven: bool
    """Whether the first suggestion is proven best."""
    suggestions: list[Suggestion]
    guesses_left: int
    at_risk: bool
    """Whether it is known that no play is sure to win in the guesses left."""
    chances: dict[str, float]
    """The probability of each of `words`."""
    also_possible: list[str]
    """The answers and plausible words that fit, but are not among `words`."""
    safety: Safety
    reason: str | None
    """Why the first suggestion is good, in a player's words."""
    shortfall: float | None
    """The most expected guesses that the best play could save: known if proven, and for a day's
    opener."""


@dataclass(frozen=True)
class Tried:
    word: str
    fits: bool
    chance: float
    last_used: date | None
    """When it was last the Times's answer, as far as the stored days tell."""
    given_away: float | None
    """Expected guesses lost against the best guess. None if the game is over."""


def advise(
    clues: Clues = (),
    word_list: WordList | None = None,
    *,
    strategy: str = "optimal",
    top: int = 5,
    position_weight: float = 1,
    within: int | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Advice:
    """The `top` next guesses, or all for 0. There are none once the game is won or no word fits.

    With `within`, they have the best chance of winning by that guess, the clues counted.

    >>> advice = advise(["crane=bbbby", "moist=yyybb"], top=1)
    >>> advice.words, advice.tier, advice.suggestions[0].word
    (['emoji'], 'plausible', 'emoji')
    """
    strategy = check_strategy(strategy)
    if top < 0:
        raise WordleGraphError("top can't be negative")
    if within is not None and strategy != "optimal":
        raise WordleGraphError("`within=` is a strategy of its own, so leave out `strategy=`")
    asked = Rules.of(**options)
    rules = asked if within is None else rules_within(within, asked)
    position = Position.after(word_list or bundled_list(), clues, rules)
    if position.over:
        return advice_from(position, Evaluation([], False, SAFE if position.fitting else NOT_KNOWN))
    top = top or len(position.word_list)
    if within is not None:
        found, in_time = by_chance(position, top, progress, notify)
        return advice_from(position, found, in_time, spare=asked.max_guesses - within)
    found = presentable(
        position, ranker(position, strategy, position_weight, notify, progress), top
    )
    if strategy != "optimal":
        tight = position.rules.hard or position.guesses_left < ROOMY_GUESSES
        found = found._replace(safety=Evaluator(position, progress, notify).safety(search=tight))
    if position.guesses_left < 1:  # The costs are for playing on.
        return advice_from(position, found._replace(safety=AT_RISK))
    if found.safety == AT_RISK:
        return advice_from(position, found, [chance_with(position, found.costs[0].guess)])
    return advice_from(position, found)


def try_word(
    word: str,
    clues: Clues = (),
    word_list: WordList | None = None,
    *,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Tried:
    """How a word of the player's own would do as the next guess.

    >>> try_word("hat", "cat=bgg", WordList.of(["bat", "cat", "hat"]))
    Tried(word='hat', fits=True, chance=0.5, last_used=None, given_away=0.0)
    """
    word_list, rules = word_list or bundled_list(), Rules.of(**options)
    position, word = Position.after(word_list, clues, rules), word_list.legal(word)
    for remark in guess_remarks(word, position.clues, word_list, rules):
        notify(remark)
    guess = position.scorer.index[word]
    chance, given_away = float(guess in position.candidates), None
    if not position.over:
        chance = int(position.own_weights(np.array([guess]))[0]) / position.total_weight
        given_away = compare(position, guess, progress, notify).given_away
    uses = past_answers().before(word_list.day or date.today()).uses if is_solved(word_list) else ()
    last_used = max((day for day, used in uses if used == word), default=None)
    return Tried(word, guess in position.fitting, chance, last_used, given_away)


def advice_from(
    position: Position, found: Evaluation, in_time: Sequence[float | None] = (), spare: int = 0
) -> Advice:
    """`in_time` has the first guesses' chances of winning within the position's limit.

    The real game has `spare` guesses more than that.
    """
    order, word_list = np.argsort(-position.weights, kind="stable"), position.word_list
    words = position.spell(position.candidates[order])
    chances = dict(
        zip(words, (position.weights[order] / position.total_weight).tolist(), strict=True)
    )
    others = sorted(word for layer in position.lower_layers for word in position.spell(layer))
    others = [word for word in others if word_list.tiers[word] != "guess"]
    suggestions = _suggestions(position, found.costs, in_time) if found.costs else []
    left, reason = max(0, position.guesses_left), None
    if suggestions:
        reason = reason_for(suggestions[0].word, chances, left + spare, word_list, others)
        reason += _excuse(position, found.costs[0].guess)
    return Advice(
        candidates=len(words),
        words=words,
        tier=position.tier,
        proven=found.proven,
        suggestions=suggestions,
        guesses_left=left,
        at_risk=found.safety == AT_RISK,
        chances=chances,
        also_possible=others,
        safety=found.safety,
        reason=reason,
        shortfall=0.0 if found.proven else _shortfall(position, suggestions),
    )


def _excuse(position: Position, guess: int) -> str:
    """A sentence to add, if advice in familiar words names an unfamiliar one."""
    guesses = np.array([guess])
    if position.are_probes(guesses)[0] or position.oddity(guesses)[0] == OFFENSIVE:
        return ""
    kind = "obscure_safe" if position.obscure(guesses)[0] else "obscure_likeliest"
    word = position.word_list.capitals(position.word_list.words[guess])
    return " " + phrase(f"reason.{kind}", word=word)


def _shortfall(position: Position, suggestions: list[Suggestion]) -> float | None:
    """Against the least cost of any opener, for which the likelier words are enough."""
    expected = suggestions[0].expected_guesses if suggestions else None
    if position.clues or not position.word_list.day or not expected:
        return None
    likely = position.weights >= position.weights.mean()
    guesses, weights = position.allowed(), position.weights[likely]
    excess = Splits(position.scorer, guesses, position.candidates[likely], weights).excess
    least = 2 + (excess - position.own_weights(guesses)).min() / position.total_weight
    return float(expected - least)


def _suggestions(
    position: Position, costs: list[Cost], in_time: Sequence[float | None]
) -> list[Suggestion]:
    guesses, weight = np.array([cost.guess for cost in costs]), position.total_weight
    splits = position.splits(guesses)
    totals = [cost.total if cost.safety == SAFE else None for cost in costs]
    columns = (
        position.spell(guesses),
        position.are_candidates(guesses).tolist(),
        [total and total / weight for total in totals],
        [cost.exact and cost.safety == SAFE for cost in costs],
        splits.mean_left.tolist(),
        splits.worst_case.tolist(),
        splits.groups.tolist(),
        splits.entropy.tolist(),
        [*in_time, *[None] * (len(costs) - len(in_time))],
    )
    return list(map(Suggestion, *columns))


def advise_by_tree(
    tree: Strategy, clues: Clues = (), word_list: WordList | None = None, *, notify: Notify = silent
) -> Advice | None:
    """The tree's move after a game's clues, or None if it has none that may be played.

    >>> from wordle_graph.strategy import stored_strategy
    >>> advise_by_tree(stored_strategy("original", False), "salet=bbbbb").suggestions[0].word
    'courd'
    """
    word_list = tree.list_to_play(word_list)
    position = Position.after(word_list, clues, tree.rules)
    if position.over:
        return None
    move = tree.follow(position.clues)
    refusals = guess_remarks(move.guess, position.clues, word_list, tree.rules) if move else []
    if not move or refusals:
        notify(" ".join([*refusals, f"The tree has no move {position_name(position.clues)}."]))
        return None
    guess = position.scorer.index[move.guess]
    paths = {word: move.path_to(word) for word in position.spell(position.candidates)}
    missed = sum(
        path[-1] != word or len(path) > position.guesses_left for word, path in paths.items()
    )
    if missed:
        notify(f"The tree doesn't find {missed:,} of the {len(paths):,} words left in time.")
        hopeless = position.guesses_left < 1 or Evaluator(position).safety(search=False) == AT_RISK
        return advice_from(
            position, Evaluation([Cost(guess)], False, AT_RISK if hopeless else NOT_KNOWN)
        )
    total = int(position.weights @ list(map(len, paths.values())))
    return advice_from(position, Evaluation([Cost(guess, total, False, SAFE)], False, SAFE))
