"""`solve -i`: a game's clues, a line at a time."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wordle_graph.cli.advice_view import show_advice, show_boards
from wordle_graph.cli.output import note, say
from wordle_graph.cli.review_text import show_review
from wordle_graph.cli.terminal import ask, progress_bar
from wordle_graph.errors import WordleGraphError
from wordle_graph.game.game import Game
from wordle_graph.lists import WordList
from wordle_graph.past.odds import Odds
from wordle_graph.record.games import record_played
from wordle_graph.record.history import History
from wordle_graph.reviews.grading import review
from wordle_graph.rules import Clue, Rules, is_colours, is_word
from wordle_graph.solver.reasons import guess_remarks

UNDO = ("undo", "u")


class Conversation:
    """With JSON, every line but `quit` gets one line back, so a program never waits in vain.

    A clue is anything with a `guess`, and advice anything with `suggestions`.
    """

    INSTRUCTIONS = (
        "Type the colours, such as bygbb (g green, y yellow, b grey). If you played another word, "
        "type that first. `undo` takes a clue back, `new` starts again, and `quit` ends."
    )
    AFTER_A_WIN = ""

    def __init__(
        self,
        advice_for: Callable[[Sequence[Any]], Any],
        word_list: WordList,
        rules: Rules,
        output_format: str,
        high_contrast: bool,
    ) -> None:
        self.word_list, self.rules = word_list, rules
        self.output_format, self.high_contrast = output_format, high_contrast
        self.advice_for = advice_for
        self.known: dict[tuple[Any, ...], Any] = {}
        self.clues: tuple[Any, ...] = ()
        self.played: str | None = None
        """A word that was typed without its colours."""

    def run(self, clues: Sequence[Any]) -> None:
        note(self.INSTRUCTIONS)
        self._move_to(tuple(clues))
        while (text := self._next_line()) is not None and text.lower() not in ("quit", "q", "exit"):
            try:
                self._take(text)
            except WordleGraphError as error:
                note(f"Not taken: {error}")
                self._stay(str(error))

    @property
    def advice(self) -> Any:
        return self.known[self.clues]

    @property
    def won(self) -> bool:
        return any(clue.pattern.is_win for clue in self.clues)

    @property
    def asking(self) -> str | None:
        """The word that bare colours belong to."""
        return self.played or next((each.word for each in self.advice.suggestions), None)

    def _next_line(self) -> str | None:
        if not self.asking:
            question = f"Type {self.AFTER_A_WIN * self.won}new, undo or quit"
        else:
            other = "" if self.played else ", or the word that you played"
            name = self.word_list.capitals(self.asking)
            question = f"Guess {len(self.clues) + 1}: the colours for {name}{other}"
        if not (sys.stdin and sys.stdin.isatty()):
            note(f"{question}?" if self.asking else f"{question}.")
        return ask(f"\n{question}: ")

    def _take(self, text: str) -> None:
        match text.lower():
            case "" | "help" | "?":
                note(self.INSTRUCTIONS)
                self._stay()
            case "new" | "n":
                self._move_to(())
            case command if command in UNDO and self.played:
                self.played = None
                self._stay()
            case command if command in UNDO:
                if not self.clues:
                    raise WordleGraphError("there is nothing to undo")
                self._move_to(self.clues[:-1])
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
        return is_colours(text, self.word_list.spelling)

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
        self._remark(word, self.clues)
        self._stay()

    def _add(self, text: str) -> None:
        self._move_to(tuple(self._read([*map(str, self.clues), text])))

    def _move_to(self, clues: tuple[Any, ...]) -> None:
        if clues not in self.known:
            self.known[clues] = self.advice_for(clues)
        for turn in range(len(self.clues), len(clues)):
            if clues[turn].guess != self.played:
                self._remark(clues[turn].guess, clues[:turn])
        self.clues, self.played = clues, None
        if self.output_format == "table":
            rows = [f"{self.word_list.capitals(c.guess)} {self._squares(c)}" for c in clues]
            say("\n".join(["", *(rows or ["No clues yet."]), ""]))
        self._show(self._state())

    def _stay(self, error: str | None = None) -> None:
        if self.output_format == "json":
            self._show(self._state(error))

    def _state(self, error: str | None = None) -> dict[str, object]:
        return {"clues": list(map(str, self.clues)), "asking": self.asking, "error": error}

    def _read(self, typed: list[str]) -> Sequence[Any]:
        return self.word_list.clues(typed)

    def _remark(self, guess: str, earlier: Sequence[Clue]) -> None:
        for remark in guess_remarks(guess, earlier, self.word_list, self.rules):
            note(remark)

    def _squares(self, clue: Any) -> str:
        return str(clue.pattern.emoji(self.high_contrast))

    def _show(self, state: Mapping[str, object]) -> None:
        show_advice(self.advice, self.word_list, self.clues, self.output_format, extra=state)


class PuzzleConversation(Conversation):
    """A player's own game, which a win puts in the record. `undo` takes it out again."""

    AFTER_A_WIN = "review, "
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
        guesses, odds = [clue.guess for clue in self.clues], Odds.of(self.word_list)
        self.saved = None
        try:
            if not self.advice.words:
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
        guesses = [clue.guess for clue in self.clues]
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


class BoardsConversation(Conversation):
    INSTRUCTIONS = Conversation.INSTRUCTIONS.replace(
        "bygbb (", "bygbb/ggggg, with nothing for a solved board ("
    )

    @property
    def won(self) -> bool:
        return all(board.solved for board in self.advice.boards)

    def _read(self, typed: list[str]) -> Sequence[Any]:
        from wordle_graph.solver.boards import read_turns

        return read_turns(typed, len(self.advice.boards), self.word_list)

    def _are_colours(self, text: str) -> bool:
        return "/" in text and is_colours(text.replace("/", ""), self.word_list.spelling)

    def _squares(self, clue: Any) -> str:
        gap = "  " * self.word_list.length
        return " ".join(each.emoji(self.high_contrast) or gap for each in clue.patterns)

    def _show(self, state: Mapping[str, object]) -> None:
        guesses = [turn.guess for turn in self.clues]
        show_boards(self.advice, self.word_list, guesses, self.output_format, state)
