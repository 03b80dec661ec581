"""The full-screen game."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Footer, Static

from wordle_graph.cli.board import BACKGROUND, Painter
from wordle_graph.cli.line_game import Next
from wordle_graph.cli.output import with_flags
from wordle_graph.errors import WordleGraphError
from wordle_graph.game import hints
from wordle_graph.game.game import Game
from wordle_graph.lists.turns import is_solved_on
from wordle_graph.share import share_text
from wordle_graph.tables.guard import printable

PRAISE = ("First time!", "Superb!", "Very good!", "Well played!", "Got it!")


@dataclass
class Remark(Message):
    """From the thread that works out a hint."""

    turn: int
    text: str | None = None
    """None once the hint is ready."""


class ScreenGame(App[Next]):
    """Ends with what the player wants next."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = f"""
    Screen {{ background: {BACKGROUND}; align: center middle; overflow: hidden hidden; }}
    Static {{ width: 100%; text-align: center; text-wrap: nowrap; }}
    #heading {{ dock: top; color: #9a9a9c; }}
    #message {{ height: auto; min-height: 1; text-style: bold; text-wrap: wrap; }}
    #message.refusal {{ color: #ff8a80; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "hint", "Hint"),
        Binding("slash", "words_left(False)", "Words left"),
        Binding("ctrl+l", "words_left(True)", "Words left"),
        Binding("ctrl+g", "give_up", "Give up"),
        Binding("n,N", "next", "Next game"),
        Binding("a,A", "reveal", "Show the word"),
        Binding("r,R", "review", "Review"),
        Binding("c,C", "copy", "Copy grid"),
        Binding("right", "page(1)", "More boards", key_display="←→"),
        Binding("left", "page(-1)", show=False),
        Binding("up", "scroll(1)", show=False),
        Binding("down", "scroll(-1)", show=False),
        Binding("escape", "quit", "Quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(
        self, game: Game, save: Callable[[Game], None], high_contrast: bool, news: str = ""
    ) -> None:
        super().__init__()
        self.news = news
        self.game, self.save, self.high_contrast = game, save, high_contrast
        self.painter = Painter(game.word_list, high_contrast)
        self.typed, self.message = "", Text()
        self.hints = hints.Hints(game)
        self.first_board = self.rows_up = 0
        self.thinking = self.giving_up = False
        self.failure: WordleGraphError | None = None

    def play(self) -> Next:
        wanted = self.run()
        if self.failure:
            raise self.failure
        return wanted or "quit"

    def compose(self) -> ComposeResult:
        yield from (Static(id=name) for name in ("heading", "board", "message", "keyboard"))
        yield Footer()

    def on_mount(self) -> None:
        if self.game.over:  # Back from the review.
            self.tell_outcome()
        else:
            self.tell(self.news or "Type a word, then Enter")

    def on_resize(self) -> None:
        self.call_later(self.draw)
        self.refresh_bindings()

    def heading(self) -> str:
        game = self.game
        parts = ["wordle-graph", printable(game.word_list.name)]
        if game.puzzle is not None:
            parts.append(f"daily {game.puzzle:,}")
        if game.past_day:
            parts.append(f"the Times's puzzle of {game.past_day}")
        if game.rules.hard:
            parts.append(game.rules.mode_name)
        if len(game.answers) > 1:  # Not every board, nor every row, need be on the screen.
            solved = sum(is_solved_on(board, game.turns) for board in range(len(game.answers)))
            parts.append(f"{solved} of {len(game.answers)} solved")
            if not game.over:
                parts.append(f"guess {len(game.guesses) + 1} of {game.rules.max_guesses}")
        elif game.variant.title:
            parts.append(game.variant.title)
        return " · ".join(parts)

    def draw(self) -> None:
        width, height = self.size
        # A long message takes the heading's line first, so that the board can keep its size.
        lines = len(self.message.wrap(self.console, width))
        heading = self.query_one("#heading", Static)
        heading.update(Text(self.heading()))
        heading.display = lines < 2
        height -= 1 + max(2, lines)
        if len(self.game.answers) > 1:
            view = self.first_board, self.rows_up
            keys, board = [], self.painter.boards(self.game, self.typed, width, height, *view)
        else:
            keys = self.painter.keyboard(self.game, width)
            board = self.painter.board(self.game, self.typed, width, height - len(keys))
        gap = "\n\n" if height >= 18 + 2 * len(keys) else "\n"
        self.query_one("#board", Static).update(board)
        self.query_one("#keyboard", Static).update(Text(gap).join(keys))
        self.query_one("#keyboard").display = bool(keys)

    def tell(self, text: str, refusal: bool = False) -> None:
        self.giving_up, self.message = False, Text(with_flags(text))
        self.query_one("#message", Static).set_class(refusal, "refusal").update(self.message)
        self.draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game, over = self.game, self.game.over
        hidden_boards = len(game.answers) > self.painter.boards_at_once(self.size.width)
        # With symbols, the slash is one of the letters, and another key stands in for it.
        right_key = parameters == (game.word_list.spelling.symbols,)
        shown = {"hint": not over, "give_up": not over, "words_left": not over and right_key}
        shown |= {"page": hidden_boards, "reveal": over and not game.won}
        shown |= {"review": over and game.reviewable, "copy": over, "next": over}
        return shown.get(action, True)

    def on_key(self, event: events.Key) -> None:
        if self.game.over:
            return
        if event.key == "enter":
            self.submit()
        elif event.key == "backspace":
            self.retype(self.typed[:-1])
        elif event.character:
            self.add(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self.add(event.text.strip())

    def on_click(self, event: events.Click) -> None:
        self.add(event.style.meta.get("letter", ""))

    def add(self, letters: str) -> None:
        typed = self.game.word_list.spelling.normalize(self.typed + letters)
        if letters and not self.game.over and self.game.word_list.spelling.is_word(typed):
            self.retype(typed[: self.game.word_list.length])

    def retype(self, typed: str) -> None:
        self.typed, self.rows_up = typed, 0
        self.draw()
        if self.query_one("#message").has_class("refusal"):
            self.tell("")

    def submit(self) -> None:
        if len(self.typed) < self.game.word_list.length:
            self.tell("Not enough letters", refusal=True)
            return
        try:
            word = self.game.check(self.typed)
        except WordleGraphError as refusal:
            self.tell(str(refusal), refusal=True)
            return
        self.record(lambda: self.game.guess(word))
        self.retype("")
        self.tell_outcome()

    def tell_outcome(self) -> None:
        game, turns = self.game, len(self.game.clues)
        if game.won:
            last = 1 < turns == game.rules.max_guesses
            praise = "Just in time!" if last else PRAISE[min(turns, len(PRAISE)) - 1]
            review = "R for the review, or " if game.reviewable else ""
            self.tell(f"{praise} Press {review}N for the next game")
        elif game.over:
            why = "You gave up" if game.gave_up else "No guesses are left"
            self.tell(f"{why}. Press A for the word, or N for the next game")
        else:
            self.tell("")
        self.refresh_bindings()

    def record(self, change: Callable[[], object]) -> None:
        """A lost database or a full disk ends the game with one line, as in every command."""
        try:
            change()
            self.save(self.game)
        except WordleGraphError as error:
            self.failure = error
            self.exit("quit")

    def action_page(self, step: int) -> None:
        at_once, boards = self.painter.boards_at_once(self.size.width), len(self.game.answers)
        self.first_board = max(0, min(self.first_board + step * at_once, boards - at_once))
        self.draw()

    def action_scroll(self, rows: int) -> None:
        self.rows_up = max(0, min(self.rows_up + rows, len(self.game.clues) + 8 - self.size.height))
        self.draw()

    def action_words_left(self, with_symbols: bool) -> None:
        self.tell(hints.words_left(self.game))

    def action_hint(self) -> None:
        if self.hints.ready:
            self.record(lambda: self.tell(self.hints.take()))
            return
        turn = len(self.game.guesses)

        def think() -> None:
            try:
                self.hints.prepare(lambda news: self.remark(Remark(turn, news)))
                self.remark(Remark(turn))
            except WordleGraphError as error:
                self.remark(Remark(turn, str(error)))
            self.thinking = False

        self.tell("Thinking...")
        if not self.thinking:
            self.thinking = True
            # Not one of Textual's workers, which quitting would wait for.
            threading.Thread(target=think, daemon=True).start()

    def remark(self, remark: Remark) -> None:
        if self.is_running:
            self.post_message(remark)

    def on_remark(self, remark: Remark) -> None:
        if remark.turn == len(self.game.clues) and not self.game.over:
            if remark.text is None:
                self.action_hint()
            else:
                self.tell(remark.text)

    def action_reveal(self) -> None:
        self.tell(hints.the_word(self.game))

    def action_copy(self) -> None:
        self.copy_to_clipboard(share_text(self.game, self.high_contrast))
        self.tell("Copied, if this terminal allows it. The grid is also printed when you quit")

    def action_review(self) -> None:
        self.exit("review")

    def action_next(self) -> None:
        self.exit("again")

    def action_give_up(self) -> None:
        if self.giving_up:
            self.record(self.game.give_up)
            self.retype("")
            self.tell_outcome()
        else:
            self.tell("Press Ctrl+G again to give up. It counts as a loss", refusal=True)
            self.giving_up = True
