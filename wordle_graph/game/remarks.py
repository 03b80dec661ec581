"""What a review says about a guess, besides its figures."""

from collections.abc import Iterator, Sequence

from wordle_graph.rules import Clue, capitals, deduce, hard_mode_breach
from wordle_graph.rules.words import copies, ordinal


def remarks(clue: Clue, earlier: Sequence[Clue], hard: bool, costly: bool) -> list[str]:
    """`costly` says that the guess gave something away. A good probe may well ignore a green.

    >>> from wordle_graph.rules import parse_clue
    >>> remarks(parse_clue("balsa=byybb"), [], hard=False, costly=False)
    ['The grey A means that the word has only one A.']
    """
    said = []
    if breach := hard_mode_breach(clue.guess, earlier):
        if hard:
            said.append(f"Hard mode would refuse this: {breach}.")
        elif costly:
            said.append(f"Unused clue: {breach.replace('Guess', 'the word')}.")
    said += (f"Wasted clue: {waste}." for waste in dict.fromkeys(_wasted(clue.guess, earlier)))
    found = clue.found()
    for letter in dict.fromkeys(letter for letter, colour in clue.tiles() if colour == "b"):
        if found[letter]:
            only = copies(found[letter], letter)
            said.append(f"The grey {capitals(letter)} means that the word has only {only}.")
    return said


def _wasted(guess: str, earlier: Sequence[Clue]) -> Iterator[str]:
    known = deduce(earlier, len(guess))
    for position, letter in enumerate(guess):
        most = known.most.get(letter, len(guess))
        if most == 0:
            yield f"{capitals(letter)} was already ruled out"
        elif letter in known.barred[position]:
            yield f"{capitals(letter)} was already known not to be {ordinal(position)}"
        elif guess.count(letter) > most and sum(letter in g for g in known.greens) == most:
            yield f"the word was already known to have only {copies(most, letter)}"
