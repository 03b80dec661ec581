"""Advice in a player's words: why a guess is good, and what is odd about the clues."""

from collections.abc import Iterator, Mapping, Sequence

from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import offensive_in
from wordle_graph.phrases import phrase
from wordle_graph.rules import Clue, Rules, scored
from wordle_graph.rules.scoring import partition

LETTERS_WORTH_NAMING = 0.1
"""The least chance that a letter is in the word, and that it is not."""
SLIGHT = 0.05
"""Less than this is given away where the figure would round to 0.0."""
DIGITS = 9
"""Sums of chances are rounded to these, so that the order of adding decides nothing."""


def percent(chance: float) -> str:
    """Never rounded to a certainty.

    >>> [percent(chance) for chance in (1, 0.999, 0.25, 0.0345, 0.0001)]
    ['100%', '>99%', '25%', '3.5%', '<0.1%']
    """
    if 0 < chance < 0.001 or 0.99 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99%"
    return f"{chance:.1%}" if chance < 0.0995 else f"{chance:.0%}"


def close_percent(chance: float) -> str:
    """For chances that are compared with one another.

    >>> [close_percent(chance) for chance in (1, 0.99999, 0.60589)]
    ['100%', '99.99%', '60.59%']
    """
    return "100%" if chance == 1 else f"{min(chance, 0.9999):.2%}"


def reason_for(
    guess: str,
    chances: Mapping[str, float],
    guesses_left: int,
    word_list: WordList,
    also_possible: Sequence[str] = (),
) -> str:
    """What the guess does for the player, given each word's chance of being the answer.

    >>> words = WordList.of(["bat", "cat", "hat", "cub"])
    >>> reason_for("cub", dict.fromkeys(["bat", "cat", "hat"], 1 / 3), 2, words)
    "CUB can't be the answer. It tests C and B, and its colours tell all 3 words apart."
    """
    name, chance = word_list.capitals(guess), chances.get(guess, 0)
    if len(chances) == 1 and chance:
        return phrase("reason.only", word=name)
    if guesses_left == 1 and chance:
        return phrase("reason.last", word=name, chance=percent(chance))
    kind = "could_win" if chance else "unlikely" if guess in also_possible else "cannot_win"
    opening = phrase(f"reason.{kind}", word=name, chance=percent(chance))
    groups = list(partition(guess, (word for word in chances if word != guess)).values())
    others = len(chances) - bool(chance)
    if others == 1:
        [[other]] = groups
        kind = "one_unnamed" if other in offensive_in(word_list) else "one_other"
        return f"{opening} {phrase(f'reason.{kind}', other=word_list.capitals(other))}"
    effect = phrase("reason.others_apart" if chance else "reason.all_apart", count=others)
    if len(groups) < others:
        mean = sum(len(group) * chances[word] for group in groups for word in group) / (1 - chance)
        usual, worst = round(round(mean, DIGITS)), max(map(len, groups))
        kind = "cuts" if usual < worst else "at_most"
        effect = phrase(f"reason.{kind}", count=len(chances), usual=usual, worst=worst)
    if letters := [word_list.capitals(letter) for letter in open_letters(guess, chances)]:
        tests = phrase("reason.tests", letters=listed(letters), effect=effect.removeprefix("it "))
        return f"{opening} {tests}"
    return f"{opening} {effect[0].upper()}{effect[1:]}."


def open_letters(guess: str, chances: Mapping[str, float]) -> Iterator[str]:
    """The guess's letters that may well be in the word, and may well not."""
    for letter in dict.fromkeys(scored(guess)):
        present = sum(chance for word, chance in chances.items() if letter in scored(word))
        if round(min(present, 1 - present), DIGITS) >= LETTERS_WORTH_NAMING:
            yield letter


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def guess_remarks(
    guess: str, earlier: Sequence[Clue], word_list: WordList, rules: Rules
) -> list[str]:
    """Why the game would refuse this guess. Its colours count all the same.

    >>> guess_remarks("cta", [], WordList.of(["cat", "hat"]), Rules())
    ['CTA is not in the word list; did you mean CAT?']
    """
    name, remarks = word_list.capitals(guess), []
    if guess not in word_list:
        near = (word for word in _swaps(guess) if word not in offensive_in(word_list))
        meant = word_list.capitals(next(filter(word_list.__contains__, near), ""))
        remarks.append(
            phrase("guess.misspelt" if meant else "guess.unknown", word=name, meant=meant)
        )
    if breach := rules.breach(guess, earlier, word_list.spelling):
        mode = rules.mode_name.capitalize()
        remarks.append(phrase("guess.forbidden", mode=mode, word=name, breach=breach))
    return remarks


def _swaps(word: str) -> Iterator[str]:
    for place in range(len(word) - 1):
        yield word[:place] + word[place + 1] + word[place] + word[place + 2 :]
