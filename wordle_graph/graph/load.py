"""`load`: a list, and if wanted all the results that the library's queries read."""

from itertools import islice
from multiprocessing.pool import ThreadPool
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.database import Database
from wordle_graph.graph.kinds import PUZZLES_LIST
from wordle_graph.graph.models import load_list
from wordle_graph.graph.write_back import (
    MAX_SETS,
    link_stored_games,
    strategy_id,
    write_difficulty,
    write_network,
    write_openers,
    write_puzzles,
    write_sets,
    write_strategy,
)
from wordle_graph.lists import WordList
from wordle_graph.lists.familiar import familiar_words
from wordle_graph.lists.sources import is_solved
from wordle_graph.past.answers import PastAnswers, past_answers
from wordle_graph.progress import Notify, Progress, silent

if TYPE_CHECKING:
    from wordle_graph.ladders.network import WordNetwork

SET_SIZE = 5
STORED = """
MATCH (list:WordList {name: $list})
RETURN list.has_network AND list.has_betweenness IS NOT NULL AS network,
       NOT EXISTS {
         (list)<-[member:IN_LIST]-()
         WHERE member.tier IS NOT NULL AND member.position_weight IS NULL
       } AS scores,
       list.has_difficulty AS difficulty,
       COUNT { (list)<-[:FOUND_IN]-(:DisjointSet {size: $size}) } AS sets,
       [(list)<-[:SOLVES]-(strategy {proven: true}) | strategy.id] AS strategies
"""
STORED_DAYS = """
MATCH (puzzle:Puzzle {managed: true})-[:ANSWER]->(word:Word)
RETURN collect(toString(puzzle.date) + ' ' + word.name)
"""


def load(
    database: Database,
    word_list: WordList,
    replace: bool = False,
    *,
    with_results: bool = False,
    progress: Progress = silent,
    notify: Notify = silent,
) -> bool:
    """Build both models for a list, and say whether that added anything.

    `with_results` also stores whatever else the library's queries need, and is not there yet.
    """
    changed = load_list(database, word_list, replace, progress)
    if word_list.name == PUZZLES_LIST:
        changed |= link_stored_games(database)
    if with_results:
        changed |= _write_missing_results(database, word_list, progress, notify)
    return changed


def _write_missing_results(
    database: Database, word_list: WordList, progress: Progress, notify: Notify
) -> bool:
    """Say whether anything was missing."""
    if not word_list.plain:
        word_list = WordList(word_list.name, word_list.tiers, spelling=word_list.spelling)
    [stored] = database.read(STORED, list=word_list.name, size=SET_SIZE)
    with ThreadPool(1) as pool:  # Unlike an executor, it doesn't make Ctrl-C wait for its thread.
        # The network is measured while the server is busy with the other results.
        network = None if stored["network"] else pool.apply_async(_measured, [word_list, notify])
        new_sets = _write_sets(database, word_list, stored["sets"], progress, notify)
        if not stored["scores"]:
            notify("Storing the openers' scores")
            write_openers(database, word_list, progress=progress)
        new_figures = not stored["difficulty"] and _write_difficulty(database, word_list, notify)
        new_trees = _write_strategies(database, word_list, stored["strategies"], progress, notify)
        new_days = word_list.name == PUZZLES_LIST and _write_past_answers(database, notify)
        if network:
            notify("Storing the word network")
            write_network(database, word_list, network.get(), progress=progress)
    was_whole = stored["network"] and stored["scores"]
    return new_sets or new_figures or new_trees or new_days or not was_whole


def _measured(word_list: WordList, notify: Notify) -> "WordNetwork":
    from wordle_graph.ladders.network import add_measures, word_network

    graph = word_network(word_list)
    add_measures(graph, notify=notify, jobs=1)
    return graph


def _write_sets(
    database: Database, word_list: WordList, stored: int, progress: Progress, notify: Notify
) -> bool:
    from wordle_graph.disjoint.search import disjoint_sets

    progress("Finding the five-word sets", 0, 1)
    try:
        sets = list(islice(disjoint_sets(word_list, SET_SIZE), MAX_SETS + 1))
    except WordleGraphError as refusal:  # The other results are still worth having.
        notify(f"No five-word sets were stored: {refusal}")
        return False
    if len(sets[:MAX_SETS]) <= stored:
        return False
    complete = len(sets) <= MAX_SETS
    notify(f"Storing the {'' if complete else f'first {MAX_SETS:,} '}five-word sets")
    write_sets(database, word_list, SET_SIZE, sets[:MAX_SETS], complete=complete)
    return True


def _write_difficulty(database: Database, word_list: WordList, notify: Notify) -> bool:
    from wordle_graph.solver.difficulty import MAX_WORDS

    if len(familiar_words(word_list)) > MAX_WORDS:
        notify(f"No difficulty was stored, as the list has over {MAX_WORDS:,} familiar words.")
        return False
    notify("Storing how hard each answer is for people")
    write_difficulty(database, word_list, notify=notify)
    return True


def _write_strategies(
    database: Database, word_list: WordList, stored: list[str], progress: Progress, notify: Notify
) -> bool:
    from wordle_graph.strategy import stored_strategy, verify

    if not is_solved(word_list):
        if not stored:
            notify(f"No strategy is bundled for {word_list.name}; `optimal --write` finds one.")
        return False
    trees = [stored_strategy(word_list.name, hard) for hard in (False, True)]
    missing = [tree for tree in trees if strategy_id(word_list, tree) not in stored]
    if missing:
        notify("Storing the bundled strategies")
    for done, tree in enumerate(missing):
        progress("Storing the strategies", done, len(missing))
        write_strategy(database, word_list, tree, verify(tree).total, True, notify=notify)
    return bool(missing)


def _write_past_answers(database: Database, notify: Notify) -> bool:
    past, stored = past_answers(), set(database.value(STORED_DAYS))
    new = {day for day, word in past.uses if f"{day} {word}" not in stored}
    if new:
        notify("Storing the past answers")
        write_puzzles(database, PastAnswers.of(use for use in past.uses if use[0] in new))
    return bool(new)
