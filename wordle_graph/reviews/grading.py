"""Grading a game, guess by guess."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.lists.familiar import familiar_list, familiar_words
from wordle_graph.past.answers import PastAnswers
from wordle_graph.past.model import dated_list
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.reviews.grades import Grade, Review, luck, skill, turning_point
from wordle_graph.reviews.puzzles import times_day
from wordle_graph.reviews.verdict import remarks
from wordle_graph.rules import RuleOptions, Rules
from wordle_graph.rules.words import several
from wordle_graph.solver.evaluator import compare
from wordle_graph.solver.position import Position

MAX_GUESSES_REVIEWED = 30
"""Or the guess limit, if that is higher."""
LONG_SHOT = 4
"""A fair try is remarked on if another word was over so many times as likely."""
FEW = 100
"""Among more words left than this, one more makes no difference that a player would see."""


def review(
    guesses: Sequence[str],
    answer: str | None = None,
    word_list: WordList | None = None,
    *,
    progress: Progress = silent,
    notify: Notify = silent,
    **options: Unpack[RuleOptions],
) -> Review:
    """Each guess is judged on what could be known then. The last is the `answer` by default.

    >>> [(grade.before, grade.best, grade.skill) for grade in review(["tarse", "stare"])]
    [(2309, 'tarse', 100.0), (1, 'stare', 100.0)]
    """
    word_list, rules = word_list or bundled_list(), Rules.of(**options)
    guesses, most = list(several(guesses)), max(MAX_GUESSES_REVIEWED, rules.max_guesses)
    if not 1 <= len(guesses) <= most:
        raise WordleGraphError(f"a game to review has from 1 to {most} guesses")
    words = list(map(word_list.legal, guesses))
    answer = words[-1] if answer is None else word_list.legal(answer)
    if answer in words[:-1]:
        raise WordleGraphError(
            f"{word_list.capitals(answer)} is the answer, so no guess can come after it"
        )
    position, grades = Position.after(word_list, (), rules), Review([], answer, word_list, rules)
    index = position.scorer.index
    for turn, word in enumerate(words):
        progress("Grading the guesses", turn, len(words))
        [after] = position.play(index[word], keep={index[answer]}).values()
        grades.append(_grade(position, after, progress, notify))
        position = after
    if turning := turning_point(grades):
        grades[grades.index(turning)] = replace(turning, turning_point=True)
    return grades


def odds_of(game: Game, past: PastAnswers | None = None) -> WordList:
    """The list that a game is graded by: as it was reviewed when it was played or saved."""
    if day := times_day(game, past):
        return dated_list(day, past)
    return game.word_list if game.elsewhere else familiar_list(game.word_list)


def review_game(
    game: Game,
    word_list: WordList | None = None,
    *,
    progress: Progress = silent,
    notify: Notify = silent,
) -> Review:
    """Under the game's own rules and, unless `word_list` has others, its own odds."""
    return review(
        game.guesses,
        game.answer,
        word_list or odds_of(game),
        **game.rules.options,
        progress=progress,
        notify=notify,
    )


def _grade(before: Position, after: Position, progress: Progress, notify: Notify) -> Grade:
    word_list, (word, pattern) = before.word_list, after.clues[-1]
    guess, words = before.scorer.index[word], before.spell(before.candidates)
    weight = dict(zip(before.candidates.tolist(), before.weights.tolist(), strict=True))
    fits = guess in before.fitting
    # A player can't know the odds, so a common word that fits is as fair a try as any.
    common = pattern.is_win or word_list.tiers[word] != "guess" or word in familiar_words(word_list)
    outweighed = weight.get(guess, 0) < max(weight.values())
    fair = bool(before.clues) and fits and common and outweighed and len(words) <= FEW
    long_shot = LONG_SHOT * weight.get(guess, 0) < max(weight.values())
    judged = before.including(guess) if fair else before
    best, given_away, exact, traps = compare(judged, guess, progress, notify)
    legal = not before.rules.breach(word, before.clues)
    best = guess if legal and not given_away else best

    groups = {each: [weight[w] for w in group] for each, group in before.split(guess).items()}
    share_endangered = sum(sum(groups[trap]) for trap in traps) / judged.total_weight
    hopeless = before.guesses_left == 1 and not fits
    grade = Grade(
        guess=word,
        pattern=pattern,
        before=len(words),
        after=len(after.candidates),
        best=word_list.words[best],
        given_away=given_away,
        skill=skill(given_away, share_endangered) if legal and not hopeless else 0.0,
        luck=luck(groups, pattern),
        estimate=not exact,
        tier=after.tier,
        groups=sorted(map(len, groups.values()), reverse=True),
        best_groups=sorted(map(len, before.split(best).values()), reverse=True),
        landed=len(groups.get(pattern, ())),
        words=after.spell(after.candidates),
        words_before=words,
        legal=legal,
        guesses_left=max(0, before.guesses_left),
        endangered=sum(len(groups[trap]) for trap in traps),
        trapped=pattern in traps,
        best_is_likelier=weight.get(best, 0) > weight.get(guess, 0) and not fair,
    )
    return replace(grade, notes=remarks(grade, before, fair and long_shot))
