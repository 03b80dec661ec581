"""Help during a game, as sentences. No hint looks at the answer."""

from itertools import zip_longest

from wordle_graph.game.game import Game
from wordle_graph.lists.familiar import familiar_list
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import PLAIN, Clue, Pattern, Spelling, scored

COLOUR_NAMES = {"g": "in the right place", "y": "elsewhere in the word", "b": "not in the word"}


def words_left(game: Game) -> str:
    counts = [len(game.word_list.words_left(clues)[1]) for clues in game.boards]
    if game.other_answers:
        solved = (answer in game.guesses for answer in game.answers)
        each = (
            "done" if done else f"{count:,}" for count, done in zip(counts, solved, strict=True)
        )
        return f"Words left: {', '.join(each)}"
    return "1 word is left" if counts == [1] else f"{counts[0]:,} words are left"


def hint(game: Game, notify: Notify = silent) -> str:
    from wordle_graph.solver.absurd import advise_absurd
    from wordle_graph.solver.advice import advise
    from wordle_graph.solver.boards import Turn, advise_boards

    word_list, options = familiar_list(game.word_list), game.rules.options
    if game.other_answers:
        rows = zip_longest(
            *([clue.pattern for clue in clues] for clues in game.boards), fillvalue=Pattern()
        )
        turns = map(Turn, game.guesses, rows)
        [move] = advise_boards(
            turns, len(game.answers), word_list, max_guesses=game.max_guesses, top=1
        ).suggestions
        word, could_win = move.word, move.chance > 0
    else:
        if game.absurd:
            [best] = advise_absurd(game.clues, word_list, **options).suggestions
        else:
            [best] = advise(game.clues, word_list, top=1, notify=notify, **options).suggestions
        word, could_win = best.word, best.is_candidate
    why = "it could be the answer" if could_win else "it tells the words left apart"
    return f"Try {word_list.capitals(word)}: {why}"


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
        f"{spelling.capitals(letter)} "
        + (
            "no more in the word"
            if colour == "b" and found[scored(letter)]
            else COLOUR_NAMES[colour]
        )
        for letter, colour in zip(clue.guess, clue.pattern, strict=True)
    )
    return f"{spelling.capitals(clue.guess)}: {', '.join(tiles)}."
