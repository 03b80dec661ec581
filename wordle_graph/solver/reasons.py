"""Advice in a player's words: why a guess is good, and what is odd about the clues."""

from collections.abc import Iterator, Mapping, Sequence

from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import offensive_in
from wordle_graph.rules import Clue, Rules, scored
from wordle_graph.rules.scoring import partition

LETTERS_WORTH_NAMING = 0.1
"""The least chance that a letter is in the word, and that it is not."""


def percent(chance: float) -> str:
    """Never rounded to a certainty.

    >>> [percent(chance) for chance in (1, 0.999, 0.25, 0.0345, 0.0001)]
    ['100%', '>99%', '25%', '3.5%', '<0.1%']
    """
    if 0 < chance < 0.001 or 0.99 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99%"
    return f"{chance:.1%}" if chance < 0.0995 else f"{chance:.0%}"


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
        return f"{name} is the one likely word left."
    if guesses_left == 1 and chance:
        return f"This is the last guess, and {name} could win it: {percent(chance)}."
    outsider = "is unlikely to be" if guess in also_possible else "can't be"
    opening = (
        f"{name} could win now ({percent(chance)})." if chance else f"{name} {outsider} the answer."
    )
    groups = list(partition(guess, (word for word in chances if word != guess)).values())
    others = len(chances) - bool(chance)
    if others == 1:
        [[other]] = groups
        if other in offensive_in(word_list):
            return f"{opening} If not, one word is left."
        return f"{opening} If not, it is {word_list.capitals(other)}."
    if len(groups) == others:
        effect = f"its colours tell {'the other' if chance else 'all'} {others:,} words apart"
    else:
        usual = sum(len(group) * chances[word] for group in groups for word in group) / (1 - chance)
        worst = max(map(len, groups))
        effect = (
            f"it should cut the {len(chances):,} words to about {usual:,.0f}, or {worst:,} at worst"
            if round(usual) < worst
            else f"it leaves at most {worst:,} of the {len(chances):,} words"
        )
    if letters := [word_list.capitals(letter) for letter in _open_letters(guess, chances)]:
        return f"{opening} It tests {_listed(letters)}, and {effect.removeprefix('it ')}."
    return f"{opening} {effect[0].upper()}{effect[1:]}."


def _open_letters(guess: str, chances: Mapping[str, float]) -> Iterator[str]:
    """The guess's letters that may well be in the word, and may well not."""
    for letter in dict.fromkeys(scored(guess)):
        present = sum(chance for word, chance in chances.items() if letter in scored(word))
        if LETTERS_WORTH_NAMING <= present <= 1 - LETTERS_WORTH_NAMING:
            yield letter


def _listed(items: Sequence[str]) -> str:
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
        meant = next(filter(word_list.__contains__, _swaps(guess)), None)
        ending = (
            f"; did you mean {word_list.capitals(meant)}?" if meant else "; check its spelling."
        )
        remarks.append(f"{name} is not in the word list{ending}")
    if breach := rules.breach(guess, earlier, word_list.spelling):
        remarks.append(f"{rules.mode_name.capitalize()} forbids {name}: {breach}.")
    return remarks


def _swaps(word: str) -> Iterator[str]:
    for place in range(len(word) - 1):
        yield word[:place] + word[place + 1] + word[place] + word[place + 2 :]
