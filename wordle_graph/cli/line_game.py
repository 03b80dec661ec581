"""The game line by line, for pipes and screen readers."""

import sys
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Literal

from wordle_graph.cli.output import note, say
from wordle_graph.cli.rows import squares
from wordle_graph.cli.terminal import ask
from wordle_graph.errors import WordleGraphError
from wordle_graph.game import hints
from wordle_graph.game.game import Game
from wordle_graph.lists.turns import Turn
from wordle_graph.rules import Clue
from wordle_graph.share import share_text
from wordle_graph.tables.guard import printable

HELP = "Type ? for a hint, / for the number of words left, /giveup or /quit."
Next = Literal["quit", "review", "again"]


class LineGame:
    def __init__(
        self, game: Game, save: Callable[[Game], None], high_contrast: bool, describe: bool
    ) -> None:
        self.game, self.save = game, save
        self.high_contrast, self.describe = high_contrast, describe
        self.interactive = sys.stdin.isatty()
        self.hints = hints.Hints(game)
        self.printed: list[Turn] = []

    def play(self) -> None:
        """Until the game or the input ends."""
        game = self.game
        if self.interactive:
            noun = "word" if len(game.answers) == 1 else "words"
            mode = f", in {game.rules.mode_name}" if game.rules.hard else ""
            say(f"Guess the {game.word_list.length}-letter {noun}{mode}. {HELP}")
        self._show_news()
        while not game.over:
            limit = "" if game.endless else f" of {game.rules.max_guesses}"
            text = ask(f"Guess {len(game.guesses) + 1}{limit}: ")
            if text in (None, "/quit"):
                return
            if text:
                self._take(text)
        if self.describe or not game.won:
            lost = "You gave up." if game.gave_up else "No guesses are left."
            say(f"Solved in {len(game.clues)}." if game.won else lost)
        say("\n" + share_text(game, self.high_contrast))
        if self.interactive and not game.won and self._agrees("Show the word?"):
            say(hints.the_word(game) + ".")

    def what_next(self) -> Next:
        game = self.game
        if not (self.interactive and game.over):
            return "quit"
        review = "R for the review, " if game.reviewable else ""
        key = (ask(f"\nType {review}N for the next game, or Enter to quit: ") or "").lower()[:1]
        if key == "r" and game.reviewable:
            return "review"
        return "again" if key == "n" else "quit"

    def _take(self, text: str) -> None:
        if text in ("/", "/left"):
            say(hints.words_left(self.game) + ".")
        elif text in ("?", "/hint"):
            self.hints.prepare(note)
            hint = self.hints.take()
            self.save(self.game)
            say(hint)
        elif text.replace(" ", "").replace("-", "") == "/giveup":
            self.game.give_up()
            self.save(self.game)
        elif text.startswith("/") and text not in self.game.word_list:
            say(HELP)
        else:
            try:
                word = self.game.check("".join(text.split()))  # A board spaces its letters.
            except WordleGraphError as refusal:
                say(printable(str(refusal)))
                return
            self.game.guess(word)
            self.save(self.game)
            self._show_news()

    def _show_news(self) -> None:
        """Print each row that is new, or that shows more than it did."""
        turns = self.game.turns
        for turn, printed in zip_longest(turns, self.printed):
            if turn != printed:
                for line in self._in_words(turn) if self.describe else [self._in_squares(turn)]:
                    say(line)
        self.printed = turns

    def _in_words(self, turn: Turn) -> Iterator[str]:
        for number, pattern in enumerate(turn.patterns, 1):
            if pattern:
                board = f"Board {number}, " if len(turn.patterns) > 1 else ""
                yield board + hints.describe(
                    Clue(turn.guess, pattern), self.game.word_list.spelling
                )

    def _in_squares(self, turn: Turn) -> str:
        """A board that shows nothing leaves a gap."""
        words = self.game.word_list
        gap = "  " * words.length
        cells = (squares(pattern, words, self.high_contrast) or gap for pattern in turn.patterns)
        return " ".join([*cells, words.capitals(turn.guess)])

    def _agrees(self, question: str) -> bool:
        return (ask(f"\n{question} [y/N] ") or "").lower() in ("y", "yes")
