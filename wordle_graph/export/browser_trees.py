"""The strategy trees that the site and the extension carry."""

import json
import time
from pathlib import Path
from typing import Any, NamedTuple

from wordle_graph.errors import WordleGraphError
from wordle_graph.lists import WordList
from wordle_graph.lists.sources import is_bundled
from wordle_graph.progress import Notify, Progress
from wordle_graph.rules import Rules
from wordle_graph.strategy import Move, Strategy, stored_strategy, verify

MODES = (Rules.of(hard=False), Rules.of(hard=True))


class Tree(NamedTuple):
    root: Move
    mean: float
    proven: bool


def trees_for(
    word_list: WordList,
    earlier: Path | None,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> dict[str, Tree]:
    """By mode. A tree in `earlier`, a list.json, stays unless the search finds a better one."""
    found: dict[str, Tree] = {}
    for rules in MODES:
        tree = _stored(word_list, rules) or _written(earlier, word_list, rules)
        if not (tree and tree.proven):
            tree = _improved(tree, word_list, rules, time_limit, progress, notify)
        if tree:
            found[rules.mode] = tree
    return found


def _checked(root: Move, proven: bool, word_list: WordList, rules: Rules) -> Tree:
    return Tree(root, verify(Strategy.of(word_list, rules, root), word_list).mean, proven)


def _stored(word_list: WordList, rules: Rules) -> Tree | None:
    if not (word_list.plain and is_bundled(word_list)):
        return None
    return _checked(stored_strategy(word_list.name, rules.hard).root, True, word_list, rules)


def _written(path: Path | None, word_list: WordList, rules: Rules) -> Tree | None:
    """None unless the file holds a sound tree for this very problem."""
    if not path:
        return None

    def move(node: Any) -> Move:
        return Move(node["guess"], {key: move(child) for key, child in node["next"].items()})

    try:
        data = json.loads(path.read_bytes())
        tiers = dict.fromkeys(data["words"], "guess") | dict.fromkeys(
            data["tiers"]["answer"], "answer"
        )
        its_list = WordList("", tiers, data.get("weights"), data.get("probes"))  # type: ignore[arg-type]
        if its_list.key != word_list.key:
            return None
        tree = data["trees"][rules.mode]
        return _checked(move(tree["root"]), tree["proven"], word_list, rules)
    except (OSError, ValueError, LookupError, TypeError, WordleGraphError):
        return None


def _improved(
    tree: Tree | None,
    word_list: WordList,
    rules: Rules,
    time_limit: float | None,
    progress: Progress,
    notify: Notify,
) -> Tree | None:
    from wordle_graph.solver.optimal import optimal

    started = time.monotonic()
    try:
        best = optimal(
            word_list, hard=rules.hard, time_limit=time_limit, progress=progress, notify=notify
        )
    except WordleGraphError as error:
        notify(f"No search for {rules.mode} mode, so the browser chooses the opener: {error}")
        return tree
    if not best.proven and (time_limit is None or time.monotonic() - started < time_limit):
        raise KeyboardInterrupt  # The search took it as a wish for the best so far.
    if best.strategy:
        new = _checked(best.strategy.root, best.proven, word_list, rules)
        tree = tree if tree and tree.mean < new.mean else new
    if not tree:
        why = "wins every game in time" if best.proven else "was found within --time-limit"
        notify(f"No tree for {rules.mode} mode {why}, so the browser chooses the opener.")
    elif not tree.proven:
        notify(f"The tree for {rules.mode} mode is the best found so far, and not proven.")
    return tree
