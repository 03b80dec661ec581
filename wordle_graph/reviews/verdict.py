"""A review in a player's words. Each sentence follows from the grades alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import nameable
from wordle_graph.phrases import on_scale, phrase
from wordle_graph.reviews.grades import Grade, Review, shown_skill
from wordle_graph.rules import Clue, Rules, Spelling, deduce, scored
from wordle_graph.rules.modes import first_breach
from wordle_graph.rules.words import ordinal
from wordle_graph.solver.position import Position
from wordle_graph.solver.reasons import SLIGHT

WORDS_NAMED = 8


@dataclass(frozen=True)
class Verdict:
    outcome: str
    summary: str
    moment: str
    """The guess that mattered most."""
    guesses: list[list[str]]
    """For each guess: what it did, what was better and why, then its notes."""


def verdict(review: Review) -> Verdict:
    """What the terminal and the page say.

    >>> from wordle_graph import review
    >>> verdict(review(["tarse", "stare"])).summary
    'Excellent play (skill 100), very lucky.'
    """
    guesses = [[_effect(g, review), *_judgement(g, review), *g.notes] for g in review]
    return Verdict(_outcome(review), _summary(review), _moment(review), guesses)


def luck_in_words(luck: float) -> str:
    return on_scale("luck", luck)


def skill_label(grade: Grade) -> str:
    if not grade.guesses_left:
        return phrase("label.late")
    if not grade.legal:
        return phrase("label.illegal")
    return phrase("label.forced") if grade.forced else _skill(grade.skill, grade.estimate)


def _skill(skill: float, estimate: bool) -> str:
    return phrase("label.estimate" if estimate else "label.skill", skill=shown_skill(skill))


def _outcome(review: Review) -> str:
    kind = "lost" if review.lost else "unfinished"
    if review[-1].won:
        kind = "won" if review.won else "late"
    answer = review.word_list.capitals(review.answer)
    return phrase(f"outcome.{kind}", answer=answer, count=len(review), limit=len(review.counted))


def _summary(review: Review) -> str:
    play = phrase("summary.no_choice")
    if review.skill is not None:
        play = on_scale("play", shown_skill(review.skill))
        if not all(grade.legal for grade in review.counted):
            play = phrase("summary.illegal", mode=review.rules.mode_name)
        elif review[0].won:
            play = phrase("summary.first")
        elif any(g.turning_point and _lost_it(g, review) for g in review):
            play = phrase("summary.slipped")
        play += f" ({_skill(review.skill, any(grade.estimate for grade in review.counted))})"
    said = f"{play}." if review.luck is None else f"{play}, {luck_in_words(review.luck)}."
    if review.word_list.tiers[review.answer] != "answer":
        said += " " + phrase("summary.off_list", answer=review.word_list.capitals(review.answer))
    return said


def _moment(review: Review) -> str:
    if review[0].won:
        return phrase("moment.first_rated" if review[0].skill < 100 else "moment.first")
    for turn, grade in enumerate(review, 1):
        if not grade.turning_point:
            continue
        kind, trap = "won" if grade.won else "cost", []
        if not grade.legal:
            kind = "illegal"
        elif _lost_it(grade, review):
            kind, trap = "turned", _trap(grade, review)
        elif grade.given_away < SLIGHT and not grade.endangered and grade.guesses_left > 1:
            kind = "slight"
        word, mode = review.word_list.capitals(grade.guess), review.rules.mode_name
        opening = phrase(f"moment.{kind}", turn=turn, word=word, mode=mode)
        return " ".join([opening, *trap, *_judgement(grade, review)])
    estimate = any(grade.estimate for grade in review.counted)
    return phrase("moment.none_found" if estimate else "moment.none", rival=_rival(review))


def _lost_it(grade: Grade, review: Review) -> bool:
    """Whether better play here was sure to find this very answer, which the game did not."""
    return review.lost and grade.trapped and review.answer in grade.words_before


def _probes(word_list: WordList) -> str:
    """How the names of phrases tell which words may be suggested."""
    return "any" if word_list.probes is None else "familiar"


def _rival(review: Review) -> str:
    """What the player's guesses are compared with."""
    return phrase(f"rival.{_probes(review.word_list)}")


def _trap(grade: Grade, review: Review) -> list[str]:
    said = []
    if grade.before <= WORDS_NAMED:
        words = _named(grade.words_before, review)
        said.append(phrase("trap.word" if grade.before == 1 else "trap.words", words=words))
    if grade.guesses_left > 1:
        to_go = _count(grade.guesses_left - 1, "guess")
        words = _count(grade.after, "word") if said else _words_left(grade, review, "word")
        said.append(phrase(f"trap.{_probes(review.word_list)}", words=words, guesses=to_go))
    return said


def _effect(grade: Grade, review: Review) -> str:
    if grade.won:
        among = grade.before > 1 and grade.guess in grade.words_before
        return phrase("effect.won_among" if among else "effect.won", count=grade.before)
    if not grade.landed:
        kind = "ruled_out"
        if grade.before == 1:
            kind = "missed" if grade.guess in grade.words_before else "ruled_out_one"
        left = _words_left(grade, review, "less_likely")
        return phrase(f"effect.{kind}", count=grade.before, left=left)
    # Words that the answer is not among were never all the words left.
    noun = "word" if review.answer in grade.words_before else "likely"
    if grade.after == grade.before:
        return phrase("effect.none", left=_words_left(grade, review, noun))
    return phrase("effect.cut", before=_count(grade.before, noun), left=_words_left(grade, review))


def _judgement(grade: Grade, review: Review) -> list[str]:
    if not grade.guesses_left or review[0].won:
        return []
    rival, hedge = _rival(review), "_found" * grade.estimate
    if not grade.legal:
        best = review.word_list.capitals(grade.best)
        return [phrase(f"best.legal{hedge}", rival=rival, best=best)]
    if grade.given_away:
        return [_better(grade, review)]
    return [] if grade.forced and grade.won else [phrase(f"best.none{hedge}", rival=rival)]


def _better(grade: Grade, review: Review) -> str:
    best, margin = review.word_list.capitals(grade.best), f"{grade.given_away:.1f}"
    kind = "by_one" if margin == "1.0" else "by"
    if grade.before == 1 and grade.best in grade.words_before:
        kind = "likeliest"
    elif grade.guesses_left == 1:
        kind = "likelier"
    elif grade.endangered:
        kind = "sure" if review.answer in grade.words_before else "safe"
    elif grade.given_away < SLIGHT:
        kind = "slightly"
    return phrase(f"better.{kind}", best=best, count=grade.before, margin=margin, why=_why(grade))


def _why(grade: Grade) -> str:
    mine, best = grade.groups, grade.best_groups
    if best[0] == 1 < mine[0]:
        kind = "both_apart" if grade.before == 2 else "all_apart"
        return phrase(f"why.{kind}", count=grade.before)
    if len(best) > len(mine):
        return phrase("why.groups", best=len(best), mine=len(mine))
    if grade.best_is_likelier:
        return phrase("why.likelier")
    if best[0] < mine[0]:
        return phrase("why.worst", best=_count(best[0], "word"), mine=mine[0])
    return phrase("why.quicker")


def _words_left(grade: Grade, review: Review, noun: str = "") -> str:
    """How many there are and, if few, which."""
    count = _count(grade.after, noun) if noun else f"{grade.after:,}"
    return f"{count} ({_named(grade.words, review)})" if grade.after <= WORDS_NAMED else count


def _named(words: Sequence[str], review: Review) -> str:
    typed = [review.answer, *(grade.guess for grade in review)]
    shown = nameable(words, review.word_list, typed)
    text, more = ", ".join(map(review.word_list.capitals, shown)), len(words) - len(shown)
    return phrase("named.more", words=text, count=more) if more else text


def _count(count: int, kind: str) -> str:
    noun = phrase(f"noun.{kind}")
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def remarks(grade: Grade, before: Position, fair: bool) -> list[str]:
    """`fair` says that the guess was graded as one of the likeliest words, and is far from it."""
    earlier, word_list = before.clues, before.word_list
    said = [
        *_overlooked(grade, earlier, before.rules, word_list.spelling),
        *_repeats(Clue(grade.guess, grade.pattern), word_list.spelling),
    ]
    if fair:
        said.append(phrase("note.fair_unlikely" if word_list.weighted else "note.fair_unlisted"))
    elif not (grade.landed or grade.won or word_list.weighted):
        said.append(phrase("note.now_plausible" if grade.tier == "plausible" else "note.now_any"))
    if not grade.guesses_left:
        said.append(phrase("note.late"))
    elif grade.guesses_left == 1 and before.scorer.index[grade.guess] not in before.fitting:
        said.append(phrase("note.hopeless"))
    elif grade.guesses_left > 1 and grade.trapped:
        said.append(phrase(f"note.trapped.{_probes(word_list)}"))
    elif grade.guesses_left > 1 and grade.endangered:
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
