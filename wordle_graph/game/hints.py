"""Help during a game, as sentences. No hint looks at the answer."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from wordle_graph.game.game import Game
from wordle_graph.lists import WordList
from wordle_graph.phrases import phrase
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import PLAIN, Clue, Pattern, Spelling, deduce, scored
from wordle_graph.rules.words import ordinal

if TYPE_CHECKING:
    from wordle_graph.solver.advice import Advice

WORTH_A_HINT = 1 / 3
"""A letter that is less likely than this would lead the player astray."""


def words_left(game: Game) -> str:
    word_list = game.odds().for_advice
    counts = [len(word_list.words_left(clues)[1]) for clues in game.boards]
    if game.other_answers:
        boards = enumerate(zip(counts, game.answers, strict=True), 1)
        left = [f"{n:,} on {board}" for board, (n, word) in boards if word not in game.guesses]
        return "Words left: " + ", ".join(left).replace(" on ", " on board ", 1)
    return "1 word is left" if counts == [1] else f"{counts[0]:,} words are left"


def hints(game: Game, notify: Notify = silent) -> list[str]:
    """Each gives away more than the last, which names a guess. An opener gives nothing away."""
    from wordle_graph.solver.absurd import advise_absurd
    from wordle_graph.solver.advice import advise
    from wordle_graph.solver.boards import Turn, advise_boards

    word_list = game.odds().for_advice
    options, nudges = game.rules.options, []
    if game.other_answers:
        rows = zip_longest(
            *([clue.pattern for clue in clues] for clues in game.boards), fillvalue=Pattern()
        )
        turns = map(Turn, game.guesses, rows)
        [move] = advise_boards(
            turns, len(game.answers), word_list, max_guesses=game.max_guesses, top=1
        ).suggestions
        word, could_win = move.word, move.chance > 0
    elif game.absurd:
        [best] = advise_absurd(game.clues, word_list, **options).suggestions
        word, could_win = best.word, best.is_candidate
    else:
        advice = advise(game.clues, word_list, top=1, notify=notify, **options)
        word, could_win = advice.suggestions[0].word, advice.suggestions[0].is_candidate
        nudges = _nudges(advice, game.clues, word_list) if game.clues else []
    why = "it could be the answer" if could_win else "it tells the words left apart"
    return [*nudges, f"Try {word_list.capitals(word)}: {why}."]


def _nudges(advice: "Advice", clues: Sequence[Clue], word_list: WordList) -> list[str]:
    """They stop short of naming a word. The twin of web/solver/hints.js."""
    from wordle_graph.solver.reasons import DIGITS, listed, open_letters, percent

    def holding(letters: Sequence[str]) -> list[str]:
        return [word for word in advice.words if set(letters) <= set(scored(word))]

    capitals, known = word_list.capitals, deduce(clues, word_list.length, word_list.spelling)
    likeliest, best = scored(advice.words[0]), advice.suggestions[0]
    unfound = len(set(likeliest).difference(known.least))
    first = phrase(
        "hint.likeliest_shape" if len(word_list.candidates(clues)) > 1 else "hint.shape",
        unfound={0: "no letter", 1: "one letter"}.get(unfound, f"{unfound} letters"),
        repeats="a" if len(set(likeliest)) < len(likeliest) else "no",
    )
    if len(advice.words) == 1:
        # With one place open, its letter would be the whole answer.
        places = [place for place, green in enumerate(known.greens) if not green][:-1][:1]
        return [first] + [
            phrase("hint.place", place=ordinal(place), letter=capitals(likeliest[place]))
            for place in places
        ]

    # Letters that only one word holds would name that word.
    chances = {
        letter: round(sum(advice.chances[word] for word in words), DIGITS)
        for letter in dict.fromkeys(scored("".join(sorted(advice.words))))
        if letter not in known.least and len(words := holding(letter)) > 1
    }
    letter, chance = max(chances.items(), key=lambda each: each[1], default=("", 0))
    if chance >= round(WORTH_A_HINT, DIGITS):
        kind = "hint.sure_letter" if chance == 1 else "hint.letter"
        first = phrase(kind, letter=capitals(letter), chance=percent(chance))
    tested = sorted(open_letters(best.word, advice.chances))
    named = tested[:2]
    while best.is_candidate and named and len(holding(named)) < 2:
        named.pop()
    second = phrase("hint.fits" if best.is_candidate else "hint.probe")
    if named:
        kind = "hint.tests" if named == tested else "hint.tests_more"
        second += " " + phrase(kind, letters=listed(list(map(capitals, named))))
    return [first, second]


def next_hint(game: Game, steps: list[str]) -> str:
    """Take the first of the `hints` that are left, and count it. The last one stays."""
    game.hints += 1
    return f"{steps.pop(0)} Press ? for more." if steps[1:] else steps[0]


def the_word(game: Game) -> str:
    words = ", ".join(map(game.word_list.capitals, game.answers))
    if game.absurd:
        return f"The word could have been {words}"
    return f"The word{'s were' if game.other_answers else ' was'} {words}"


def describe(clue: Clue, spelling: Spelling = PLAIN) -> str:
    """A row in words, for screen readers.

    >>> from wordle_graph.rules import parse_clue
    >>> describe(parse_clue("eel=gbb"))
    'EEL: E in the right place, E no more in the word, L not in the word.'
    """
    found = clue.found()
    tiles = (
        phrase(
            "tile.spare" if colour == "b" and found[scored(letter)] else f"tile.{colour}",
            letter=spelling.capitals(letter),
        )
        for letter, colour in zip(clue.guess, clue.pattern, strict=True)
    )
    return f"{spelling.capitals(clue.guess)}: {', '.join(tiles)}."
