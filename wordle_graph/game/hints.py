"""Help during a game, as sentences. No hint looks at the answer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordle_graph.game.game import Game
from wordle_graph.game.variants import AdviceOptions
from wordle_graph.lists import WordList
from wordle_graph.lists.turns import Turn, clues_on, is_solved_on
from wordle_graph.phrases import phrase
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import PLAIN, Clue, Spelling, deduce, scored
from wordle_graph.rules.words import ordinal

if TYPE_CHECKING:
    from wordle_graph.solver.advice import Advice

WORTH_A_HINT = 1 / 3
"""A letter that is less likely than this would lead the player astray."""


class Hints:
    """Gives out a game's hints one at a time, and starts again after each guess."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._left_by_turn: dict[int, list[str]] = {}

    @property
    def ready(self) -> bool:
        return len(self.game.guesses) in self._left_by_turn

    def prepare(self, notify: Notify = silent) -> None:
        """This is the slow part. It may run in another thread, while the game goes on."""
        turns = self.game.turns
        if len(turns) not in self._left_by_turn:
            self._left_by_turn[len(turns)] = _hints_after(turns, self.game, notify)

    def take(self) -> str:
        """The next hint, which is counted in the game. The last one can be taken again."""
        left = self._left_by_turn[len(self.game.guesses)]
        self.game.hints += 1
        return f"{left.pop(0)} Press ? for more." if len(left) > 1 else left[0]


def words_left(game: Game) -> str:
    word_list, turns = game.odds().for_advice, game.turns
    counts = [len(word_list.words_left(clues)[1]) for clues in game.boards]
    if len(counts) == 1:
        return "1 word is left" if counts == [1] else f"{counts[0]:,} words are left"
    unsolved = [board for board in range(len(counts)) if not is_solved_on(board, turns)]
    left = ", ".join(f"{counts[board]:,} on {board + 1}" for board in unsolved)
    return "Words left: " + left.replace(" on ", " on board ", 1)


def hints(game: Game, notify: Notify = silent) -> list[str]:
    """Each gives away more than the last, which names a guess. An opener gives nothing away."""
    return _hints_after(game.turns, game, notify)


def _hints_after(turns: Sequence[Turn], game: Game, notify: Notify) -> list[str]:
    from wordle_graph.solver.advice import Advice

    word_list = game.odds().for_advice
    advice = game.variant.advise(turns, word_list, game.rules, AdviceOptions(top=1, notify=notify))
    best, nudges = advice.suggestions[0], []
    if turns and game.variant.classic and isinstance(advice, Advice):
        nudges = _nudges(advice, clues_on(0, turns), word_list)
    why = "it could be the answer" if best.is_candidate else "it tells the words left apart"
    return [*nudges, f"Try {word_list.capitals(best.word)}: {why}."]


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
        open_places = [place for place, green in enumerate(known.greens) if not green]
        if len(open_places) < 2:
            return [first]
        place = open_places[0]
        return [
            first,
            phrase("hint.place", place=ordinal(place), letter=capitals(likeliest[place])),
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


def the_word(game: Game) -> str:
    return game.variant.answer_message(", ".join(map(game.word_list.capitals, game.answers)))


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
