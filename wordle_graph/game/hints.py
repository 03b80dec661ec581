"""Help during a game, as sentences. None of it looks at the answer."""

from wordle_graph.game.game import Game
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import PLAIN, Clue, Spelling, scored

COLOUR_NAMES = {"g": "in the right place", "y": "elsewhere in the word", "b": "not in the word"}


def words_left(game: Game) -> str:
    count = len(game.word_list.words_left(game.clues)[1])
    return "1 word is left" if count == 1 else f"{count:,} words are left"


def hint(game: Game, notify: Notify = silent) -> str:
    from wordle_graph.solver.advice import advise

    advice = advise(
        game.clues,
        familiar_list(game.word_list),
        **game.rules.options,
        top=1,
        notify=notify,
    )
    best = advice.suggestions[0]
    why = "it could be the answer" if best.is_candidate else "it tells the words left apart"
    return f"Try {game.word_list.capitals(best.word)}: {why}"


def describe(clue: Clue, spelling: Spelling = PLAIN) -> str:
    """A row in words, for screen readers.

    >>> from wordle_graph.rules import parse_clue
    >>> describe(parse_clue("eel=gbb"))
    'EEL: E in the right place, E no more in the word, L not in the word.'
    """
    found = clue.found()
    tiles = (
        f"{spelling.capitals(letter)} "
        + (
            "no more in the word"
            if colour == "b" and found[scored(letter)]
            else COLOUR_NAMES[colour]
        )
        for letter, colour in zip(clue.guess, clue.pattern, strict=True)
    )
    return f"{spelling.capitals(clue.guess)}: {', '.join(tiles)}."
