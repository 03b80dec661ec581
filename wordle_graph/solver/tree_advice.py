"""Advice from a saved tree, in place of the search."""

from wordle_graph.lists import WordList
from wordle_graph.progress import Notify, silent
from wordle_graph.rules import Clues
from wordle_graph.solver.advice import Advice, advice_from
from wordle_graph.solver.costs import AT_RISK, NOT_KNOWN, SAFE, Cost, Evaluation
from wordle_graph.solver.evaluator import Evaluator
from wordle_graph.solver.position import Position
from wordle_graph.solver.reasons import guess_remarks
from wordle_graph.solver.tree import Strategy
from wordle_graph.solver.tree.moves import position_name


def advise_by_tree(
    tree: Strategy, clues: Clues = (), word_list: WordList | None = None, *, notify: Notify = silent
) -> Advice | None:
    """The tree's move after a game's clues, or None if it has none that may be played.

    >>> from wordle_graph.solver.tree import stored_strategy
    >>> advise_by_tree(stored_strategy("original", False), "salet=bbbbb").suggestions[0].word
    'courd'
    """
    word_list = tree.list_to_play(word_list)
    position = Position.after(word_list, clues, tree.rules)
    if position.over:
        return None
    move = tree.follow(position.clues)
    refusals = guess_remarks(move.guess, position.clues, word_list, tree.rules) if move else []
    if not move or refusals:
        notify(" ".join([*refusals, f"The tree has no move {position_name(position.clues)}."]))
        return None
    guess = position.scorer.index[move.guess]
    paths = {word: move.path_to(word) for word in position.spell(position.candidates)}
    missed = sum(
        path[-1] != word or len(path) > position.guesses_left for word, path in paths.items()
    )
    if missed:
        notify(f"The tree doesn't find {missed:,} of the {len(paths):,} words left in time.")
        hopeless = position.guesses_left < 1 or Evaluator(position).safety(search=False) == AT_RISK
        return advice_from(
            position, Evaluation([Cost(guess)], False, AT_RISK if hopeless else NOT_KNOWN)
        )
    total = int(position.weights @ list(map(len, paths.values())))
    return advice_from(position, Evaluation([Cost(guess, total, False, SAFE)], False, SAFE))
