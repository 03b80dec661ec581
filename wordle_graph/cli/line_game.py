"""The game line by line, for pipes and screen readers."""

import sys
from collections.abc import Callable
from typing import Literal

from wordle_graph.cli.output import note, printable, say
from wordle_graph.cli.rows import squares
from wordle_graph.cli.terminal import ask
from wordle_graph.errors import WordleGraphError
from wordle_graph.game import hints
from wordle_graph.game.game import Game
from wordle_graph.share import share_text

HELP = "Type ? for a hint, / for the number of words left, /giveup or /quit."
Next = Literal["quit", "review", "again"]


class LineGame:
    def __init__(
        self, game: Game, save: Callable[[Game], None], high_contrast: bool, describe: bool
    ) -> None:
        self.game, self.save = game, save
        self.high_contrast, self.describe = high_contrast, describe
        self.interactive = sys.stdin.isatty()
        self.steps: list[str] = []
        """The hints that are left for this turn."""

    def play(self) -> None:
        """Until the game or the input ends."""
        game = self.game
        mode = "s" * bool(game.other_answers) + f", in {game.rules.mode_name}" * game.hard
        if self.interactive:
            say(f"Guess the {game.word_list.length}-letter word{mode}. {HELP}")
        for turn in range(len(game.clues)):
            self._show(turn)
        while not game.over:
            limit = f" of {game.max_guesses}" * (not game.endless)
            text = ask(f"Guess {len(game.clues) + 1}{limit}: ")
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
        choices = "R for the review, " * game.reviewable + "N for the next game, or Enter to quit"
        key = (ask(f"\nType {choices}: ") or "").lower()[:1]
        return "again" if key == "n" else "review" if key == "r" and game.reviewable else "quit"

    def _take(self, text: str) -> None:
        if text in ("/", "/left"):
            say(hints.words_left(self.game) + ".")
        elif text in ("?", "/hint"):
            self.steps = self.steps or hints.hints(self.game, note)
            hint = hints.next_hint(self.game, self.steps)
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
            self.steps = []
            self.save(self.game)
            self._show(len(self.game.clues) - 1)

    def _show(self, turn: int) -> None:
        """A board that is solved leaves a gap."""
        words, rows = self.game.word_list, [clues[turn : turn + 1] for clues in self.game.boards]
        if self.describe:
            for number, row in enumerate(rows, 1):
                for clue in row:
                    say(
                        f"Board {number}, " * (len(rows) > 1) + hints.describe(clue, words.spelling)
                    )
            return
        gap = "  " * words.length
        cells = (squares(row[0].pattern, words, self.high_contrast) if row else gap for row in rows)
        say(" ".join([*cells, words.capitals(self.game.guesses[turn])]))

    def _agrees(self, question: str) -> bool:
        return (ask(f"\n{question} [y/N] ") or "").lower() in ("y", "yes")
