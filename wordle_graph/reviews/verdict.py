"""A review in a player's words. Each sentence follows from the grades alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import nameable
from wordle_graph.phrases import counted, on_scale, phrase
from wordle_graph.reviews.grades import Grade, Review, shown_skill
from wordle_graph.rules import Clue, Rules, Spelling, deduce, scored
from wordle_graph.rules.modes import first_breach
from wordle_graph.rules.words import ordinal
from wordle_graph.solver.position import Position
from wordle_graph.solver.reasons import DIGITS, SLIGHT

WORDS_NAMED = 8


@dataclass(frozen=True)
class Verdict:
    outcome: str
    summary: str
    moment: str
    """What the guess that mattered most did."""
    guesses: list[list[str]]
    """For each guess: what it did, what was better and why, then its notes."""
    solver: str
    """How the solver finds the same word."""
    basis: str
    """Which odds the grades rest on."""


def verdict(review: Review) -> Verdict:
    """What the terminal and the page say.

    >>> from wordle_graph import review
    >>> verdict(review(["tarse", "stare"])).summary
    'Excellent play (skill 100), very lucky.'
    """
    guesses = [[_effect(g, review), *_judgement(g, review), *g.notes] for g in review]
    return Verdict(
        _outcome(review),
        _summary(review),
        _moment(review),
        guesses,
        _solver(review),
        _basis(review),
    )


def luck_in_words(luck: float) -> str:
    return on_scale("luck", luck)


def skill_label(grade: Grade) -> str:
    if not grade.guesses_left:
        return phrase("label.late")
    if not grade.legal:
        return phrase("label.illegal")
    return phrase("label.forced") if grade.forced else skill_in_words(grade.skill, grade.estimate)


def skill_in_words(skill: float, estimate: bool) -> str:
    return phrase("label.estimate" if estimate else "label.skill", skill=shown_skill(skill))


def _outcome(review: Review) -> str:
    kind = "lost" if review.lost else "unfinished"
    if review[-1].won:
        kind = "won" if review.won else "late"
    answer = review.word_list.capitals(review.answer)
    return phrase(f"outcome.{kind}", answer=answer, count=len(review), limit=len(review.counted))


def _summary(review: Review) -> str:
    if review.slip:
        play = phrase("summary.slipped", turn=review.index(review.slip) + 1)
    elif review.skill is None:
        play = phrase("summary.no_choice")
    elif not all(grade.legal for grade in review.counted):
        play = phrase("summary.illegal", mode=review.rules.mode_name)
    elif review[0].won:
        play = phrase("summary.first")
    else:
        play = on_scale("play", shown_skill(review.skill))
    if review.skill is not None:
        skill = skill_in_words(review.skill, any(grade.estimate for grade in review.counted))
        play = phrase("summary.overall" if review.slip else "summary.skill", play=play, skill=skill)
    return f"{play}." if review.luck is None else f"{play}, {luck_in_words(review.luck)}."


def _moment(review: Review) -> str:
    if review[0].won:
        return phrase("moment.first_rated" if review[0].skill < 100 else "moment.first")
    grade = next((grade for grade in review if grade.turning_point), None)
    if not grade:
        estimate = any(grade.estimate for grade in review.counted)
        return phrase("moment.none_found" if estimate else "moment.none")

    def opening(kind: str) -> str:
        word, mode = review.word_list.capitals(grade.guess), review.rules.mode_name
        return phrase(f"moment.{kind}", turn=review.index(grade) + 1, word=word, mode=mode)

    if grade is review.slip:
        best = review.word_list.capitals(grade.best)
        better = phrase("moment.advised", best=best) if grade.advised else _better(grade, review)
        return " ".join([opening("turned"), *_trap(grade, review), better])
    if grade is review[0]:
        return opening("opener")
    kind = "won" if grade.won else "cost"
    if not grade.legal:
        kind = "illegal"
    elif grade.given_away < SLIGHT and not grade.endangered and grade.guesses_left > 1:
        kind = "slight"
    return " ".join([opening(kind), *_judgement(grade, review)])


def _solver(review: Review) -> str:
    words = ", ".join(review.word_list.capitals(clue.guess) for clue in review.solver_game)
    kind = "won" if len(review.solver_game) <= review.rules.max_guesses else "lost"
    return phrase(f"solver.{kind}", count=len(review.solver_game), words=words)


def _basis(review: Review) -> str:
    kind = "weights" if len(set(review.word_list.weights.values())) > 1 else "even"
    said = phrase("basis.day", day=str(review.day)) if review.day else phrase(f"basis.{kind}")
    if review.long_shot:
        said += " " + phrase("basis.long_shot", answer=review.word_list.capitals(review.answer))
    return said


def _probes(word_list: WordList, guesses_left: int = 2) -> str:
    """How the names of phrases tell which words may be suggested. A last guess is no probe."""
    return "any" if word_list.probes is None or guesses_left < 2 else "familiar"


def _trap(grade: Grade, review: Review) -> list[str]:
    said, named_before = [], grade.before <= WORDS_NAMED
    if named_before:
        words = _named(grade.words_before, review)
        said.append(phrase("trap.word" if grade.before == 1 else "trap.words", words=words))
    if grade.guesses_left > 1:
        words = counted(grade.after, "word")
        if not named_before:
            words = _with_names(words, grade.words, review)
        to_go = counted(grade.guesses_left - 1, "guess")
        probes = _probes(review.word_list, grade.guesses_left - 1)
        said.append(phrase(f"trap.{probes}", words=words, guesses=to_go))
    return said


def _effect(grade: Grade, review: Review) -> str:
    if grade.won:
        return phrase("effect.won_among" if grade.before > 1 else "effect.won", count=grade.before)
    if grade.after == grade.before:
        left = _with_names(counted(grade.after, "word"), grade.words, review)
        return phrase("effect.none", left=left)
    left = _with_names(f"{grade.after:,}", grade.words, review)
    return phrase("effect.cut", before=counted(grade.before, "word"), left=left)


def _judgement(grade: Grade, review: Review) -> list[str]:
    if not grade.guesses_left or review[0].won or grade.advised or (grade.forced and grade.won):
        return []
    if grade.forced:
        return [phrase("best.forced")]
    if grade.given_away and grade.legal:
        return [_opener(grade, review) if grade is review[0] else _better(grade, review)]
    kind = "none" if grade.legal else "legal"
    return [
        phrase(
            f"best.{kind}_found" if grade.estimate else f"best.{kind}",
            rival=phrase(f"rival.{_probes(review.word_list)}"),
            best=review.word_list.capitals(grade.best),
        )
    ]


def _opener(grade: Grade, review: Review) -> str:
    """One short sentence, as the player may well read it every day."""
    kind = "close" if grade.given_away < SLIGHT else "behind"
    if grade.endangered:
        kind = "risky"
    best = review.word_list.capitals(grade.best)
    return phrase(f"opener.{kind}", best=best, margin=_margin(grade))


def _better(grade: Grade, review: Review) -> str:
    kind = "by"
    if grade.before == 1:
        kind = "only"
    elif grade.guesses_left == 1:
        kind = "last"
    elif grade.endangered:
        kind = "sure"
    elif grade.given_away < SLIGHT:
        kind = "slightly"
    best, margin = review.word_list.capitals(grade.best), _margin(grade)
    return phrase(f"better.{kind}", best=best, margin=margin, why=_why(grade))


def _margin(grade: Grade) -> str:
    guesses = f"{grade.given_away:.1f}"
    return phrase("margin.one" if guesses == "1.0" else "margin.other", guesses=guesses)


def _why(grade: Grade) -> str:
    """The plainest way in which the best guess beats the player's."""
    worst, best_worst = grade.groups[0], grade.best_groups[0]
    usual, best_usual = (round(round(m, DIGITS)) for m in (grade.mean_left, grade.best_mean_left))
    if best_worst == 1 < worst:
        return phrase("why.apart")
    if best_usual < usual:
        return phrase("why.usual", best=counted(best_usual, "word"), mine=usual)
    if grade.best_is_likelier:
        return phrase("why.likelier" if grade.fits else "why.could_win")
    if best_worst < worst:
        return phrase("why.worst", best=counted(best_worst, "word"), mine=worst)
    return phrase("why.quicker")


def _with_names(count: str, words: Sequence[str], review: Review) -> str:
    """A count of words and, if they are few, which they are."""
    return f"{count} ({_named(words, review)})" if len(words) <= WORDS_NAMED else count


def _named(words: Sequence[str], review: Review) -> str:
    typed = [review.answer, *(grade.guess for grade in review)]
    shown = nameable(words, review.word_list, typed)
    text, more = ", ".join(map(review.word_list.capitals, shown)), len(words) - len(shown)
    return phrase("named.more", words=text, count=more) if more else text


def remarks(grade: Grade, before: Position, day: date | None) -> list[str]:
    """What the guess could not be, overlooked or risked, and what its colours mean."""
    earlier, word_list, said = before.clues, before.word_list, []
    if not grade.fits:
        said.append(phrase("note.no_fit"))
    elif earlier and grade.guess not in grade.words_before:
        said.append(phrase("note.long_shot"))
    said += _overlooked(grade, earlier, before.rules, word_list.spelling)
    said += _repeats(Clue(grade.guess, grade.pattern), word_list.spelling)
    if grade.advised:
        said.append(phrase("note.advised_that_day" if day else "note.advised"))
    if not grade.guesses_left:
        said.append(phrase("note.late"))
    if not earlier or grade.guesses_left < 2 or grade.advised:
        return said
    if grade.trapped:
        said.append(phrase(f"note.trapped.{_probes(word_list, grade.guesses_left - 1)}"))
    elif grade.endangered:
        said.append(phrase("note.gamble", endangered=grade.endangered, count=grade.before))
    return said


def _overlooked(
    grade: Grade, earlier: Sequence[Clue], rules: Rules, spelling: Spelling
) -> Iterator[str]:
    """A good probe may well ignore a clue, so only what the better guess avoids is a fault."""
    breach = first_breach(grade.guess, earlier, spelling)
    if refusal := rules.breach(grade.guess, earlier, spelling):
        yield phrase("note.illegal", breach=refusal, mode=rules.mode_name)
    elif breach and grade.given_away and not first_breach(grade.best, earlier):
        yield phrase("note.unused", breach=breach.replace("Guess", "the word"))
    shared = set(_wasted(scored(grade.best), earlier, spelling))
    for waste in dict.fromkeys(_wasted(scored(grade.guess), earlier, spelling)):
        if grade.given_away and waste not in shared:
            yield waste


def _repeats(clue: Clue, spelling: Spelling) -> Iterator[str]:
    """Players take the grey copy of a found letter for a mistake.

    >>> list(_repeats(Clue("balsa", "byybb"), Spelling()))
    ['The grey A means that the word has only one A.']
    """
    found = clue.found()
    for letter in dict.fromkeys(letter for letter, colour in clue.tiles() if colour == "b"):
        if found[letter]:
            only = spelling.copies(found[letter], letter)
            yield phrase("note.grey_copy", letter=spelling.capitals(letter), copies=only)


def _wasted(guess: str, earlier: Sequence[Clue], spelling: Spelling) -> Iterator[str]:
    known = deduce(earlier, len(guess), spelling)
    for place, letter in enumerate(guess):
        most = known.most.get(letter, len(guess))
        if most == 0:
            yield phrase("note.ruled_out", letter=spelling.capitals(letter))
        elif letter in known.barred[place]:
            yield phrase("note.barred", letter=spelling.capitals(letter), place=ordinal(place))
        elif guess.count(letter) > most and sum(letter in g for g in known.greens) == most:
            yield phrase("note.too_many", copies=spelling.copies(most, letter))
