"""The kinds of game. `Variant` is Wordle itself, and each other kind overrides what differs.

`play`, in both its interfaces, `solve` and `review` ask a variant, and don't know which one they
have. The solver is imported only when advice is asked for, since playing needs none.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeAlias, Unpack

from wordle_graph.errors import WordleGraphError
from wordle_graph.game.picking import Choice, board_answers, daily_answer, seeded_answer
from wordle_graph.lists import WordList
from wordle_graph.lists.turns import (
    Turn,
    clues_on,
    is_solved_on,
    read_turns,
    without_solved_boards,
)
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.rules import MAX_GUESS_LIMIT, RuleOptions, Rules, boards_limit
from wordle_graph.rules.scoring import dodge
from wordle_graph.rules.words import several

if TYPE_CHECKING:
    from wordle_graph.solver.advice import Advice, Tried
    from wordle_graph.solver.boards import BoardsAdvice
    from wordle_graph.strategy import Strategy

AnyAdvice: TypeAlias = "Advice | BoardsAdvice"
Answers = tuple[str, ...]
"""The hidden word of each board."""


class AdviceOptions(NamedTuple):
    """What advice is asked for. A variant uses the parts that apply to it."""

    top: int = 5
    strategy: str = "optimal"
    position_weight: float = 1
    tree: "Strategy | None" = None
    within: int | None = None
    progress: Progress = silent
    notify: Notify = silent


@dataclass(frozen=True)
class Variant:
    """One board, with one word that is hidden from the start."""

    boards: int = 1

    classic: ClassVar[bool] = True
    """True for standard Wordle: the Times's odds apply, and games count towards statistics."""
    has_hard_mode: ClassVar[bool] = True
    grades_guesses: ClassVar[bool] = True
    """Whether `try_word` applies, and with it a review."""
    example_colours: ClassVar[str] = "bygbb"

    @property
    def title(self) -> str:
        """What a heading or a share grid calls it. Wordle itself needs no name."""
        return ""

    def rules(self, **options: Unpack[RuleOptions]) -> Rules:
        """The rules that were asked for, with the variant's own limit if none was."""
        return Rules.of(**options)

    def is_endless(self, rules: Rules) -> bool:
        """Whether the game has no guess limit that the player needs to know of."""
        return False

    def pick(self, word_list: WordList, choice: Choice) -> Answers:
        if choice.answer is not None:
            return (choice.answer,)
        if choice.daily:
            return (daily_answer(word_list, date.today()),)
        if choice.seed is not None:
            return (seeded_answer(word_list, choice.seed),)
        return (random.choice(word_list.answers),)

    def answers_for_guess(
        self, guess: str, answers: Answers, turns: Sequence[Turn], word_list: WordList
    ) -> Answers:
        """The answers to score this guess against. Only a host that dodges changes them."""
        return answers

    def shown(self, turns: Sequence[Turn]) -> list[Turn]:
        """What the player sees, out of every board's colours for every guess."""
        return without_solved_boards(turns)

    def is_won(self, turns: Sequence[Turn]) -> bool:
        return all(is_solved_on(board, turns) for board in range(self.boards))

    def answer_message(self, words: str) -> str:
        return f"The word was {words}"

    def read(self, typed: Sequence[str], word_list: WordList) -> list[Turn]:
        """The clues as a player types them."""
        return [Turn(guess, (pattern,)) for guess, pattern in word_list.clues(typed)]

    def advise(
        self, turns: Sequence[Turn], word_list: WordList, rules: Rules, wanted: AdviceOptions
    ) -> AnyAdvice:
        from wordle_graph.solver.advice import advise, advise_by_tree

        clues, tree, notify = clues_on(0, turns), wanted.tree, wanted.notify
        if tree and (by_tree := advise_by_tree(tree, clues, word_list, notify=notify)):
            return by_tree
        return advise(
            clues,
            word_list,
            **rules.options,
            strategy=wanted.strategy,
            top=wanted.top,
            position_weight=wanted.position_weight,
            within=wanted.within,
            progress=wanted.progress,
            notify=notify,
        )

    def try_word(
        self, word: str, turns: Sequence[Turn], word_list: WordList, rules: Rules, notify: Notify
    ) -> "Tried":
        """How the word would do as the next guess, against the advised one."""
        from wordle_graph.solver.advice import try_word

        return try_word(word, clues_on(0, turns), word_list, **rules.options, notify=notify)


@dataclass(frozen=True)
class Boards(Variant):
    """Several boards at once, as in Quordle."""

    classic = False
    has_hard_mode = False
    example_colours = "bygbb/ggggg, with nothing for a solved board"

    @property
    def title(self) -> str:
        return f"{self.boards} boards"

    def rules(self, **options: Unpack[RuleOptions]) -> Rules:
        limit = boards_limit(self.boards, options.get("max_guesses"))
        return Rules(Rules.of(**options).mode, limit)

    def pick(self, word_list: WordList, choice: Choice) -> Answers:
        if choice.answer is not None:
            return tuple(several(choice.answer))
        draw = date.today() if choice.daily else choice.seed
        draw_name = str(random.random() if draw is None else draw)
        return tuple(board_answers(word_list, self.boards, draw_name))

    def answer_message(self, words: str) -> str:
        return f"The words were {words}"

    def read(self, typed: Sequence[str], word_list: WordList) -> list[Turn]:
        return read_turns(typed, self.boards, word_list, self.shown)

    def advise(
        self, turns: Sequence[Turn], word_list: WordList, rules: Rules, wanted: AdviceOptions
    ) -> AnyAdvice:
        from wordle_graph.solver.boards import advise_boards

        limit = rules.max_guesses
        return advise_boards(turns, self.boards, word_list, max_guesses=limit, top=wanted.top)

    def try_word(
        self, word: str, turns: Sequence[Turn], word_list: WordList, rules: Rules, notify: Notify
    ) -> "Tried":
        from wordle_graph.solver.boards import try_on_boards

        return try_on_boards(word, turns, self.boards, word_list, max_guesses=rules.max_guesses)


@dataclass(frozen=True)
class Absurdle(Variant):
    """The host has no word in mind, and keeps the largest group after each guess."""

    classic = False
    grades_guesses = False

    @property
    def title(self) -> str:
        return "absurd"

    def rules(self, **options: Unpack[RuleOptions]) -> Rules:
        rules = Rules.of(**options)
        return Rules(rules.mode, MAX_GUESS_LIMIT) if options.get("max_guesses") is None else rules

    def is_endless(self, rules: Rules) -> bool:
        """Every game has some limit, so the highest one stands for none."""
        return rules.max_guesses == MAX_GUESS_LIMIT

    def pick(self, word_list: WordList, choice: Choice) -> Answers:
        if choice != Choice():
            raise WordleGraphError("Absurdle has no word until the end, so none can be chosen")
        return super().pick(word_list, choice)

    def answers_for_guess(
        self, guess: str, answers: Answers, turns: Sequence[Turn], word_list: WordList
    ) -> Answers:
        """Any word of the group that it keeps gives the same colours."""
        _, words_left = word_list.words_left(clues_on(0, turns))
        return (dodge(guess, words_left)[0],)

    def answer_message(self, words: str) -> str:
        return f"The word could have been {words}"

    def advise(
        self, turns: Sequence[Turn], word_list: WordList, rules: Rules, wanted: AdviceOptions
    ) -> AnyAdvice:
        from wordle_graph.solver.absurd import advise_absurd

        return advise_absurd(clues_on(0, turns), word_list, **rules.options)


def variant_of(boards: int = 1, absurd: bool = False) -> Variant:
    """From the arguments of a public function, or the columns of a stored game."""
    if boards != 1 and absurd:
        raise WordleGraphError("Absurdle is played on one board")
    if absurd:
        return Absurdle()
    return Variant() if boards == 1 else Boards(boards)


def variant_columns(variant: Variant) -> dict[str, bool]:
    """What a stored game needs, besides its number of answers, for `variant_of` to find it."""
    return {"absurd": isinstance(variant, Absurdle)}
