"""`solve -i`: a game's clues, a line at a time."""

import sys
from collections.abc import Sequence

from wordle_graph.cli.advice_view import remark_on, show_advice
from wordle_graph.cli.output import note, say
from wordle_graph.cli.review_text import show_review
from wordle_graph.cli.terminal import ask, progress_bar
from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.game.variants import AdviceOptions, AnyAdvice, Variant
from wordle_graph.lists import WordList
from wordle_graph.lists.turns import Turn, clues_on
from wordle_graph.past.odds import Odds
from wordle_graph.record.games import record_played
from wordle_graph.record.history import History
from wordle_graph.reviews.grading import review
from wordle_graph.rules import Rules, is_colours, is_word

UNDO = ("undo", "u")


class Conversation:
    """With JSON, every line but `quit` gets one line back, so a program never waits in vain."""

    COMMANDS_AFTER_A_WIN = "new, undo or quit"

    def __init__(
        self,
        variant: Variant,
        word_list: WordList,
        rules: Rules,
        wanted: AdviceOptions,
        output_format: str = "table",
        high_contrast: bool = False,
    ) -> None:
        self.variant, self.word_list, self.rules, self.wanted = variant, word_list, rules, wanted
        self.output_format, self.high_contrast = output_format, high_contrast
        self.known: dict[tuple[Turn, ...], AnyAdvice] = {}
        self.turns: tuple[Turn, ...] = ()
        self.played: str | None = None
        """A word that was typed without its colours."""

    def run(self, turns: Sequence[Turn] = ()) -> None:
        self._instruct()
        self._move_to(tuple(turns))
        while (text := self._next_line()) is not None and text.lower() not in ("quit", "q", "exit"):
            try:
                self._take(text)
            except WordleGraphError as error:
                note(f"Not taken: {error}")
                self._stay(str(error))

    @property
    def advice(self) -> AnyAdvice:
        return self.known[self.turns]

    @property
    def won(self) -> bool:
        return self.variant.is_won(self.turns)

    @property
    def guesses(self) -> list[str]:
        return [turn.guess for turn in self.turns]

    @property
    def asking(self) -> str | None:
        """The word that bare colours belong to."""
        return self.played or next((each.word for each in self.advice.suggestions), None)

    def _instruct(self) -> None:
        note(
            f"Type the colours, such as {self.variant.example_colours} (g green, y yellow, b "
            "grey). If you played another word, type that first. `undo` takes a clue back, `new` "
            "starts again, and `quit` ends."
        )

    def _next_line(self) -> str | None:
        if self.asking:
            other = "" if self.played else ", or the word that you played"
            name = self.word_list.capitals(self.asking)
            question = f"Guess {len(self.turns) + 1}: the colours for {name}{other}"
        else:
            question = f"Type {self.COMMANDS_AFTER_A_WIN if self.won else 'new, undo or quit'}"
        if not (sys.stdin and sys.stdin.isatty()):
            note(f"{question}?" if self.asking else f"{question}.")
        return ask(f"\n{question}: ")

    def _take(self, text: str) -> None:
        match text.lower():
            case "" | "help" | "?":
                self._instruct()
                self._stay()
            case "new" | "n":
                self._move_to(())
            case command if command in UNDO and self.played:
                self.played = None
                self._stay()
            case command if command in UNDO:
                if not self.turns:
                    raise WordleGraphError("there is nothing to undo")
                self._move_to(self.turns[:-1])
            case _ if self.won:
                raise WordleGraphError("this game is won; type new for another")
            case _ if self._are_colours(text) and (
                self.played or text.lower() not in self.word_list
            ):
                if not self.asking:
                    raise WordleGraphError("type the word that got these colours first")
                self._add(f"{self.asking}={text}")
            case _ if self._is_one_word(self.word_list.spelling.normalize(text)):
                self._hold(self.word_list.word(text))
            case _:
                self._add(text)

    def _are_colours(self, text: str) -> bool:
        return is_colours(text.replace("/", ""), self.word_list.spelling)

    def _is_one_word(self, text: str) -> bool:
        """An equation with its colours is made of symbols and letters too."""
        short = len(text) <= self.word_list.length
        return self.word_list.spelling.is_word(text) if short else is_word(text)

    def _hold(self, word: str) -> None:
        if len(word) != self.word_list.length:
            raise WordleGraphError(
                f"{self.word_list.capitals(word)} has {len(word)} letters, "
                f"not {self.word_list.length}"
            )
        self.played = word
        remark_on(word, self.turns, self.word_list, self.rules)
        self._stay()

    def _add(self, text: str) -> None:
        self._move_to(tuple(self.variant.read([*map(str, self.turns), text], self.word_list)))

    def _move_to(self, turns: tuple[Turn, ...]) -> None:
        if turns not in self.known:
            with progress_bar() as progress:
                wanted = self.wanted._replace(progress=progress)
                self.known[turns] = self.variant.advise(turns, self.word_list, self.rules, wanted)
        for number in range(len(self.turns), len(turns)):
            if turns[number].guess != self.played:
                remark_on(turns[number].guess, turns[:number], self.word_list, self.rules)
        self.turns, self.played = turns, None
        if self.output_format == "table":
            rows = list(map(self._row, turns)) or ["No clues yet."]
            say("\n".join(["", *rows, ""]))
        self._show()

    def _stay(self, error: str | None = None) -> None:
        if self.output_format == "json":
            self._show(error)

    def _row(self, turn: Turn) -> str:
        gap = "  " * self.word_list.length
        squares = (pattern.emoji(self.high_contrast) or gap for pattern in turn.patterns)
        return " ".join([self.word_list.capitals(turn.guess), *squares])

    def _show(self, error: str | None = None) -> None:
        state = {"clues": list(map(str, self.turns)), "asking": self.asking, "error": error}
        show_advice(self.advice, self.word_list, self.guesses, self.output_format, extra=state)


class PuzzleConversation(Conversation):
    """A player's own game, which a win puts in the record. `undo` takes it out again."""

    COMMANDS_AFTER_A_WIN = "review, new, undo or quit"
    saved: Game | None = None

    def _take(self, text: str) -> None:
        was_won = self.won
        if was_won and text.lower() in ("review", "r", "yes", "y"):
            self._review()
            return
        super()._take(text)
        if self.won and not was_won:
            self._save()
        elif was_won and text.lower() in UNDO:
            self._unsave()

    def _save(self) -> None:
        guesses, odds = self.guesses, Odds.of(self.word_list)
        self.saved = None
        try:
            if not self.word_list.candidates(clues_on(0, self.turns)):
                raise WordleGraphError("no legal word has these colours, so nothing is saved")
            with History() as history:
                self.saved = record_played(
                    history, guesses, guesses[-1], odds, self.rules, notify=note
                )
            if not self.saved:
                note(f"`wordle-graph review {' '.join(guesses)} --save` takes that option.")
        except WordleGraphError as error:
            note(f"Warning: {error}.")

    def _unsave(self) -> None:
        if self.saved:
            with History() as history:
                history.delete(self.saved)
            self.saved = None
            note("The game is no longer in the record.")

    def _review(self) -> None:
        guesses = self.guesses
        with progress_bar() as progress:
            grades = review(
                guesses,
                guesses[-1],
                self.word_list,
                **self.rules.options,
                progress=progress,
                notify=note,
            )
        say()
        show_review(grades, self.high_contrast)
