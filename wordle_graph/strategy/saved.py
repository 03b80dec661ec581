"""Opening a tree in any of its formats, and saving one without losing another."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Unpack

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, input_name, is_standard, read_text
from wordle_graph.lists import WordList
from wordle_graph.machine import shipped
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Clues, RuleOptions, Rules
from wordle_graph.rules.clues import as_clues
from wordle_graph.rules.spelling import WIDEST
from wordle_graph.strategy.formats import json_fields, text_root
from wordle_graph.strategy.moves import Move, position_name
from wordle_graph.strategy.tree import Strategy, verify


def read_strategy(
    path: FileName,
    *,
    clues: Clues = (),
    **options: Unpack[RuleOptions],
) -> Strategy:
    """Read JSON, paths or Selby's format.

    The rules and clues are for the two text formats. JSON names its own.
    """
    tree, played = _parsed(path, Rules.of(**options))
    position = tuple(as_clues(clues, len(tree.root.guess), WIDEST))
    if played not in (0, len(position)):
        raise WordleGraphError(
            f"{input_name(path)} starts at turn {played + 1}, so it needs the clues before that "
            f"turn: {played}, not {len(position)}"
        )
    if not tree.digest:
        return dataclasses.replace(tree, clues=position)
    if position not in ((), tree.clues):
        raise WordleGraphError(
            f"the tree starts {position_name(tree.clues)}, not {position_name(position)}"
        )
    return tree


def _parsed(path: FileName, rules: Rules) -> tuple[Strategy, int]:
    """With the number of guesses that a text file says were played before it."""
    text = read_text(path)
    try:
        if text.lstrip().startswith(("{", "[")):
            return Strategy(**json_fields(text)), 0
        root, played = text_root(text)
        return Strategy("", rules, root), played
    except (ValueError, RecursionError, WordleGraphError) as error:
        raise WordleGraphError(f"{input_name(path)} is not a strategy file: {error}") from None


@cache
def stored_strategy(name: str, hard: bool) -> Strategy:
    return read_strategy(shipped("data") / f"{stored_name(name, hard)}.json")


def stored_name(name: str, hard: bool) -> str:
    return f"{name}-{'hard' if hard else 'normal'}"


def save_unless_worse(
    strategy: Strategy,
    path: FileName,
    tree_format: str = "json",
    word_list: WordList | None = None,
    *,
    openers: Sequence[str] = (),
    proven: bool = False,
    replace: bool = False,
    notify: Notify = silent,
) -> bool:
    """Save the tree and return True, unless the file has one as good for the same problem.

    That one is kept, in `tree_format`. The problem includes any fixed `openers`. Of two trees with
    one total, the file's stays unless the new one is `proven`. A tree for another problem is an
    error, unless `replace` is set.
    """
    if old := _rival(strategy, path, word_list, openers, replace):
        total = verify(old, word_list).total
        if total + proven <= verify(strategy, word_list).total:
            old.save(path, tree_format, word_list)
            notify(f"Kept the tree in {path}: with a total of {total:,}, it is at least as good.")
            return False
        if old.root != strategy.root:
            notify(f"Replacing the tree in {path}: {old.root.guess}, with a total of {total:,}.")
    strategy.save(path, tree_format, word_list)
    return True


def check_replaceable(
    path: FileName, word_list: WordList, rules: Rules, clues: Clues, openers: Sequence[str]
) -> None:
    """Raise now what `save_unless_worse` would raise after the search."""
    _rival(Strategy.of(word_list, rules, Move(""), clues), path, word_list, openers, replace=False)


def _rival(
    new: Strategy, path: FileName, word_list: WordList | None, openers: Sequence[str], replace: bool
) -> Strategy | None:
    """The file's tree, if it solves the same problem."""
    if is_standard(path) or not Path(path).is_file():
        return None
    try:
        old, _ = _parsed(path, new.rules)
    except WordleGraphError:
        return None
    # A text file names no problem, so there it is enough that the tree solves this one.
    named = (old.key, old.rules) == (new.key, new.rules)
    if (named or not old.digest) and old.root.opens_with(openers):
        with suppress(WordleGraphError):
            verify(rival := dataclasses.replace(new, root=old.root), word_list)
            return rival
        if named:
            return None  # It is damaged.
    if old.root.next and not replace:  # Any lone word would pass for a tree.
        where = f" {position_name(old.clues)}" if old.clues else ""
        raise WordleGraphError(
            f"{path} holds a tree for another opener, position, list or rules (it plays "
            f"{old.root.guess}{where}); choose another name, or give `replace=True`"
        )
    return None
