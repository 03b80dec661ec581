"""A review in a player's words. Each sentence follows from the grades alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import nameable
from wordle_graph.reviews.grades import Grade, Review, shown_skill
from wordle_graph.rules import Clue, Spelling, deduce, scored
from wordle_graph.rules.modes import first_breach
from wordle_graph.rules.words import ordinal

WORDS_NAMED = 8
SLIGHT = 0.05
"""Less than this is given away where the figure would round to 0.0."""
PLAY = {95: "Excellent play", 85: "Good play", 70: "Decent play", 50: "Loose play", 0: "Weak play"}
LUCK = {80: "very lucky", 60: "a little lucky", 40: "ordinary luck", 20: "a little unlucky"}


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
    return next((words for least, words in LUCK.items() if luck >= least), "very unlucky")


def skill_label(grade: Grade) -> str:
    if not grade.guesses_left:
        return "too late"
    if not grade.legal:
        return "illegal"
    return "forced" if grade.forced else f"skill {'~' * grade.estimate}{shown_skill(grade.skill)}"


def _outcome(review: Review) -> str:
    answer = review.word_list.capitals(review.answer)
    if review.won:
        return f"Solved in {len(review)}."
    if review[-1].won:
        return f"Lost. {answer} was guess {len(review)}, and the limit is {len(review.counted)}."
    return f"{'Lost' if review.lost else 'Not solved'}. The word was {answer}."


def _summary(review: Review) -> str:
    play = "There was no real choice to make"
    if review.skill is not None:
        skill = shown_skill(review.skill)
        play = next(words for least, words in PLAY.items() if skill >= least)
        if not all(grade.legal for grade in review.counted):
            play = "Not a legal hard-mode game"
        elif review[0].won:
            play = "Right first time"
        elif any(g.turning_point and _lost_it(g, review) for g in review):
            play = "A sure win slipped away"
        play += f" (skill {'~' * any(grade.estimate for grade in review.counted)}{skill})"
    said = f"{play}." if review.luck is None else f"{play}, {luck_in_words(review.luck)}."
    if review.word_list.tiers[review.answer] != "answer":
        said += f" {review.word_list.capitals(review.answer)} is off the answer list."
    return said


def _moment(review: Review) -> str:
    if review[0].won:
        rated = " The skill rates it as an opener for any word." * (review[0].skill < 100)
        return f"A win in one can't be bettered.{rated}"
    for turn, grade in enumerate(review, 1):
        if not grade.turning_point:
            continue
        word, better = review.word_list.capitals(grade.guess), _judgement(grade, review)
        if not grade.legal:
            return " ".join([f"Hard mode would refuse guess {turn}, {word}.", *better])
        if _lost_it(grade, review):
            what = " ".join(["was the turning point.", *_trap(grade, review)])
        elif grade.given_away < SLIGHT and not grade.endangered and grade.guesses_left > 1:
            what = "cost the most, and that was little."
        else:
            what = "won, but was the costliest choice." if grade.won else "cost the most."
        return " ".join([f"Guess {turn}, {word}, {what}", *better])
    if any(grade.estimate for grade in review.counted):
        return f"No better {_rival(review)} was found at any turn."
    return f"No {_rival(review)} was better at any turn."


def _lost_it(grade: Grade, review: Review) -> bool:
    """Whether better play here was sure to find this very answer, which the game did not."""
    return review.lost and grade.trapped and review.answer in grade.words_before


def _rival(review: Review) -> str:
    """What the player's guesses are compared with."""
    return "guess" if review.word_list.probes is None else "familiar word"


def _trap(grade: Grade, review: Review) -> list[str]:
    said = []
    if grade.before <= WORDS_NAMED:
        were = "word left was" if grade.before == 1 else "words left were"
        said.append(f"The {were} {_named(grade.words_before, review)}.")
    if grade.guesses_left > 1:
        to_go = _count(grade.guesses_left - 1, "guess")
        words = _count(grade.after, "word") if said else _words_left(grade, review, "word")
        means = "" if review.word_list.probes is None else " by familiar words"
        said.append(f"Your guess left {words} for {to_go}, with no sure way to win{means}.")
    return said


def _effect(grade: Grade, review: Review) -> str:
    if grade.won:
        among = grade.before > 1 and grade.guess in grade.words_before
        return f"It was the word, one of {grade.before:,}." if among else "It was the word."
    noun = _noun(grade, review)
    if not grade.landed:
        gone = (
            "the likeliest word" if grade.before == 1 else f"the {grade.before:,} likeliest words"
        )
        did = "missed" if list(grade.words_before) == [grade.guess] else f"ruled out {gone}"
        return f"It {did}, which left {_words_left(grade, review, 'less likely word')}."
    if grade.after == grade.before:
        return f"It still left {_words_left(grade, review, noun)}."
    return f"It cut {_count(grade.before, noun)} to {_words_left(grade, review)}."


def _judgement(grade: Grade, review: Review) -> list[str]:
    if not grade.guesses_left or review[0].won:
        return []
    rival = _rival(review)
    if not grade.legal:
        found = "found " * grade.estimate
        return [f"The best legal {rival} {found}was {review.word_list.capitals(grade.best)}."]
    if grade.given_away:
        return [_better(grade, review)]
    if grade.forced and grade.won:
        return []
    return [f"No better {rival} was found." if grade.estimate else f"No {rival} was better."]


def _better(grade: Grade, review: Review) -> str:
    best = review.word_list.capitals(grade.best)
    if grade.before == 1 and grade.best in grade.words_before:
        return f"{best} was better: it was the likeliest word."
    if grade.guesses_left == 1:
        return f"{best} was better: it was likelier to be the word."
    if grade.endangered and review.answer not in grade.words_before:
        return f"{best} was better: it was safe for the {grade.before:,} likely words."
    if grade.endangered:
        return f"{best} was better: it was sure to win in time for all {grade.before:,} words."
    if grade.given_away < SLIGHT:
        return f"{best} is very slightly better."
    margin = f"{grade.given_away:.1f} guesses".replace("1.0 guesses", "1 guess")
    return f"{best} was better by about {margin} on average: {_reason(grade)}."


def _reason(grade: Grade) -> str:
    mine, best = grade.groups, grade.best_groups
    if best[0] == 1 < mine[0]:
        return f"it tells {'both' if grade.before == 2 else f'all {grade.before:,}'} words apart"
    if len(best) > len(mine):
        return f"it sorts the words into {len(best):,} groups, against {len(mine):,}"
    if grade.best_is_likelier:
        return "it was likelier to be the word"
    if best[0] < mine[0]:
        return f"it leaves {_count(best[0], 'word')} at worst, against {mine[0]:,}"
    return "the words that it leaves are quicker to tell apart"


def _noun(grade: Grade, review: Review) -> str:
    """Words that the answer is not among were never all the words left."""
    return "word" if review.answer in grade.words_before else "likely word"


def _words_left(grade: Grade, review: Review, noun: str = "") -> str:
    """How many there are and, if few, which."""
    count = _count(grade.after, noun) if noun else f"{grade.after:,}"
    return f"{count} ({_named(grade.words, review)})" if grade.after <= WORDS_NAMED else count


def _named(words: Sequence[str], review: Review) -> str:
    typed = [review.answer, *(grade.guess for grade in review)]
    shown = nameable(words, review.word_list, typed)
    more = f" and {len(words) - len(shown)} more" * (len(shown) < len(words))
    return ", ".join(map(review.word_list.capitals, shown)) + more


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def remarks(grade: Grade, earlier: Sequence[Clue], word_list: WordList, fair: bool) -> list[str]:
    """`fair` says that the guess was graded as one of the likeliest words, though it isn't."""
    spelling = word_list.spelling
    said = [
        *_overlooked(grade, earlier, spelling),
        *_repeats(Clue(grade.guess, grade.pattern), spelling),
    ]
    listed = "among the likely words" if word_list.weighted else "on the answer list"
    if fair and grade.guess not in grade.words_before:
        said.append(f"Your guess is not {listed}, but it fits every clue, so it is a fair try.")
    elif not (grade.landed or grade.won or word_list.weighted):
        kind = "plausible" if grade.tier == "plausible" else "other legal"
        said.append(f"The word is off the answer list, so from here the {kind} words count.")
    if not grade.guesses_left:
        said.append("It came after the last guess allowed, so it doesn't count.")
    elif grade.guesses_left == 1 and not deduce(earlier, len(grade.guess)).fits(grade.guess):
        said.append("Your last guess could not have been the word.")
    elif grade.guesses_left > 1 and grade.trapped:
        play = "play" if word_list.probes is None else "play of familiar words"
        said.append(f"After your guess, no {play} was sure to win in time.")
    elif grade.guesses_left > 1 and grade.endangered:
        said.append(
            f"Your guess was a gamble: for {grade.endangered:,} of the {grade.before:,} words, "
            "it would have left the game to chance."
        )
    return said


def _overlooked(grade: Grade, earlier: Sequence[Clue], spelling: Spelling) -> Iterator[str]:
    """A good probe may well ignore a clue, so only what the better guess avoids is a fault."""
    breach = first_breach(grade.guess, earlier, spelling)
    if not grade.legal:
        yield f"Hard mode would refuse your guess: {breach}."
    elif breach and grade.given_away and not first_breach(grade.best, earlier):
        yield f"Unused clue: {breach.replace('Guess', 'the word')}."
    shared = set(_wasted(scored(grade.best), earlier, spelling))
    for waste in dict.fromkeys(_wasted(scored(grade.guess), earlier, spelling)):
        if grade.given_away and waste not in shared:
            yield f"Wasted clue: {waste}."


def _repeats(clue: Clue, spelling: Spelling) -> Iterator[str]:
    """Players take the grey copy of a found letter for a mistake.

    >>> list(_repeats(Clue("balsa", "byybb"), Spelling()))
    ['The grey A means that the word has only one A.']
    """
    found = clue.found()
    for letter in dict.fromkeys(letter for letter, colour in clue.tiles() if colour == "b"):
        if found[letter]:
            only = spelling.copies(found[letter], letter)
            yield f"The grey {spelling.capitals(letter)} means that the word has only {only}."


def _wasted(guess: str, earlier: Sequence[Clue], spelling: Spelling) -> Iterator[str]:
    known = deduce(earlier, len(guess))
    for place, letter in enumerate(guess):
        most = known.most.get(letter, len(guess))
        if most == 0:
            yield f"{spelling.capitals(letter)} was already ruled out"
        elif letter in known.barred[place]:
            yield f"{spelling.capitals(letter)} was already known not to be {ordinal(place)}"
        elif guess.count(letter) > most and sum(letter in g for g in known.greens) == most:
            yield f"the word was already known to have only {spelling.copies(most, letter)}"
