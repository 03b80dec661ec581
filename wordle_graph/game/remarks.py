"""A grade's `notes`: what a guess overlooked or risked, and what its colours mean."""

from collections.abc import Iterator, Sequence

from wordle_graph.game.grades import Grade
from wordle_graph.lists import WordList
from wordle_graph.rules import Clue, Spelling, deduce, scored
from wordle_graph.rules.hard_mode import first_breach
from wordle_graph.rules.words import ordinal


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
