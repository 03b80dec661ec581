"""Grading a game, guess by guess, on one set of odds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import call
from typing import TYPE_CHECKING, Any, Unpack

import numpy as np

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList
from wordle_graph.machine import cores, map_in_threads
from wordle_graph.past.odds import Odds
from wordle_graph.phrases import phrase
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.reviews.grades import Grade, Review, luck, skill, turning_point
from wordle_graph.reviews.verdict import remarks
from wordle_graph.rules import Clue, RuleOptions, Rules
from wordle_graph.rules.words import several
from wordle_graph.solver.evaluator import Comparison, compare, first_choice, is_advised
from wordle_graph.solver.position import Position

if TYPE_CHECKING:
    from wordle_graph.game.game import Game

MAX_GUESSES_REVIEWED = 30
"""A game whose guess limit is higher may have as many as that."""


def review(
    guesses: Sequence[str],
    answer: str | None = None,
    word_list: WordList | Odds | None = None,
    *,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Review:
    """Each guess is judged on what could be known then. The last is the `answer` by default.

    A `dated_list` makes it a puzzle of the Times's, in which all common words count alike.

    >>> [(grade.before, grade.best, grade.skill) for grade in review(["tarse", "stare"])]
    [(2309, 'tarse', 100.0), (1, 'stare', 100.0)]
    """
    odds, rules = Odds.of(word_list), Rules.of(**options)
    words, answer = _checked_game(guesses, answer, odds.word_list, rules, notify)
    graded_on = odds.for_review(answer)
    positions = [Position.after(graded_on, (), rules)]
    for word in words:
        positions.append(positions[-1].after_guess(word, answer))
    start = positions[0]

    def graded(turn: int) -> Grade:
        before, after = positions[turn : turn + 2]
        guess = before.scorer.index[words[turn]]
        comparison = compare(before, guess, silent, notify) if turn else opening
        return _grade(before, after, comparison, odds, notify)

    # The opener comes first, as the solver's game starts from its best. The other searches run
    # side by side, since the kernel doesn't hold the GIL.
    progress("Grading the guesses", 0, len(words))
    opening = compare(start, start.scorer.index[words[0]], progress, notify)
    jobs: list[Callable[[], Any]] = [partial(_solver_game, start, opening.best, answer, notify)]
    jobs += (partial(graded, turn) for turn in range(len(words)))
    results = []
    for done in map_in_threads(call, jobs, cores()):
        results.append(done)
        progress("Grading the guesses", len(results), len(jobs))
    solver_game, *grades = results
    long_shot = graded_on is not odds.for_players
    result = Review(grades, answer, graded_on, rules, odds.day, long_shot, solver_game)
    if turning := turning_point(result):
        result[result.index(turning)] = replace(turning, turning_point=True)
    return result


def review_game(
    game: "Game",
    word_list: WordList | Odds | None = None,
    *,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Review:
    """Under the game's own rules and, unless `word_list` has others, its own odds."""
    if not game.variant.classic:
        raise WordleGraphError(f"this game is no standard Wordle, but {game.variant.title}")
    return review(
        game.guesses,
        game.answer,
        word_list or game.odds(),
        **game.rules.options,
        progress=progress,
        notify=notify,
    )


def _checked_game(
    guesses: Sequence[str], answer: str | None, word_list: WordList, rules: Rules, notify: Notify
) -> tuple[list[str], str]:
    guesses, most = list(several(guesses)), max(MAX_GUESSES_REVIEWED, rules.max_guesses)
    if not 1 <= len(guesses) <= most:
        raise WordleGraphError(phrase("game.too_long", most=most))
    words = list(map(word_list.legal, guesses))
    if answer is None and len(words) == rules.max_guesses:
        notify("The last guess is taken as the word. If the game was lost, give `answer=`.")
    answer = words[-1] if answer is None else word_list.legal(answer)
    if answer in words[:-1]:
        raise WordleGraphError(phrase("game.goes_on", answer=word_list.capitals(answer)))
    return words, answer


def _solver_game(start: Position, opener: int, answer: str, notify: Notify) -> Sequence[Clue]:
    words = start.word_list.words
    position = start.after_guess(words[opener], answer)
    while not position.over:
        position = position.after_guess(words[first_choice(position, notify)], answer)
    return position.clues


def _grade(
    before: Position, after: Position, comparison: Comparison, odds: Odds, notify: Notify
) -> Grade:
    word, pattern = after.clues[-1]
    guess = before.scorer.index[word]
    legal = not before.rules.breach(word, before.clues)
    best, given_away, exact, traps = comparison
    trapped = pattern in traps
    advised = bool(given_away) and legal and _solve_advises(word, before, odds, notify)
    if advised:
        given_away, traps = 0.0, frozenset()
    if legal and not given_away and not trapped:
        best = guess

    weight = dict(zip(before.candidates.tolist(), before.weights.tolist(), strict=True))
    groups = {each: [weight[w] for w in group] for each, group in before.split(guess).items()}
    share_endangered = sum(sum(groups[trap]) for trap in traps) / before.total_weight
    fits = guess in before.fitting
    hopeless = before.guesses_left == 1 and not fits
    mean_left, best_mean_left = before.splits(np.array([guess, best])).mean_left.tolist()
    grade = Grade(
        guess=word,
        pattern=pattern,
        before=len(before.candidates),
        after=len(after.candidates),
        best=before.word_list.words[best],
        given_away=given_away,
        skill=skill(given_away, share_endangered) if legal and not hopeless else 0.0,
        luck=luck(groups, pattern),
        estimate=not exact,
        tier=after.tier,
        groups=sorted(map(len, groups.values()), reverse=True),
        best_groups=sorted(map(len, before.split(best).values()), reverse=True),
        mean_left=mean_left,
        best_mean_left=best_mean_left,
        words=after.spell(after.candidates),
        words_before=before.spell(before.candidates),
        legal=legal,
        fits=fits,
        forced=len(groups) <= 2 and _is_forced(before, guess),
        advised=advised,
        guesses_left=max(0, before.guesses_left),
        endangered=sum(len(groups[trap]) for trap in traps),
        trapped=trapped,
        best_is_likelier=weight.get(best, 0) > weight.get(guess, 0),
    )
    return replace(grade, notes=remarks(grade, before, odds.day))


def _solve_advises(word: str, before: Position, odds: Odds, notify: Notify) -> bool:
    """`solve` doesn't know the answer, and knows a day's odds, so it may choose another word."""
    if before.guesses_left < 1 or odds.for_advice is before.word_list:
        return False
    position = Position.after(odds.for_advice, before.clues, before.rules)
    return is_advised(position, position.scorer.index[word], notify)


def _is_forced(position: Position, guess: int) -> bool:
    """Where no legal guess can test more than one word, a likeliest word is as good as any."""
    if position.own_weights(np.array([guess]))[0] < position.weights.max():
        return False
    largest_groups = position.splits(np.flatnonzero(position.legal())).worst_case
    return bool(largest_groups.min() >= len(position.candidates) - 1)
