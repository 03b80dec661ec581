"""Storing results in the graph, with their list if that is not there yet."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.batches import in_batches
from wordle_graph.graph.catalog import SCHEMA_FOUND, check_name, refuse_newer, under_a_free_name
from wordle_graph.graph.database import Database, Row, Transaction
from wordle_graph.graph.load import load_locked, with_list
from wordle_graph.graph.removal import PUZZLES_LIST, drop_nodes, drop_unused_words, pair_changes
from wordle_graph.graph.scripts import run_script, while_locked
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.past.answers import times_number
from wordle_graph.progress import Notify, Progress, silent

if TYPE_CHECKING:
    from wordle_graph.disjoint.search import DisjointSet
    from wordle_graph.game.game import Game
    from wordle_graph.solver.openers import Ranking
    from wordle_graph.strategy import Strategy

MAX_SETS = 10_000
SCORES = ("mean_left", "entropy", "worst_case", "groups", "frequency", "positional")
STORED_STRATEGY = """
MATCH (strategy:Strategy {id: $id, managed: true}) WHERE (strategy)-[:OPENS_WITH]->()
RETURN strategy.total AS total, strategy.proven AS proven
"""
USERS_PROPERTY = """
MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: $list})
WHERE member[$mark] IS NULL AND any(key IN keys(member) WHERE key IN $keys)
RETURN min(word.name)
"""


def check_writable(database: Database, word_list: WordList | None = None) -> None:
    """Fail if a result for this list could not be stored."""
    refuse_newer(database.value(SCHEMA_FOUND))
    if word_list is not None:
        check_name(database, _as_stored(database, word_list))


def check_set_count(count: int) -> None:
    if count > MAX_SETS:
        raise WordleGraphError(
            f"there are over {MAX_SETS:,} sets, the most that --write stores; "
            f"add --limit {MAX_SETS}"
        )


def write_sets(
    database: Database,
    word_list: WordList,
    size: int,
    sets: "Sequence[DisjointSet]",
    *,
    complete: bool = True,
    progress: Progress = silent,
) -> None:
    """Make these the stored sets of `size` words for the list. A partial result only adds."""
    check_set_count(len(sets))
    name, rows = word_list.name, []
    for found in sets:
        words = " ".join(map("/".join, found.words))
        rows.append({"id": f"{name}: {words}", "missing": found.missing, "words": words})

    def work(transaction: Transaction) -> None:
        ids = [row["id"] for row in rows]
        [result] = run_script(transaction, "sets", list=name, size=size, sets=rows, ids=ids)
        if complete and result["stale"]:
            drop_nodes(transaction, result["stale"])
        new, old = pair_changes(transaction)
        run_script(transaction, "disjoint_pairs", new=new, old=old)

    with_list(database, word_list, partial(database.write, work), progress)


def write_openers(database: Database, ranking: "Ranking", *, progress: Progress = silent) -> None:
    """Put each word's scores on its IN_LIST. Weighted ones get names of their own."""
    weighted = ranking.word_list.weighted
    word_list = _as_stored(database, ranking.word_list)
    prefix, mark = ("weighted_", "weighted_key") if weighted else ("", "position_weight")
    words, name = ranking.columns["word"], word_list.name

    def store(transaction: Transaction, rows: Sequence[int]) -> None:
        columns = {key: [ranking.columns[key][row] for row in rows] for key in ("word", *SCORES)}
        script = "weighted_openers" if weighted else "openers"
        settings = {"position_weight": ranking.position_weight, "key": ranking.word_list.key}
        run_script(transaction, script, list=name, **settings, **columns)

    def work() -> None:
        refuse_users_properties(database, name, [prefix + score for score in SCORES], mark)
        in_batches(database, range(len(words)), store, 2, progress, "Storing the scores")

    with_list(database, word_list, work, progress)


def refuse_users_properties(database: Database, name: str, keys: list[str], mark: str) -> None:
    """Fail if an IN_LIST has one of `keys` without `mark`, the property that we write with them."""
    if word := database.value(USERS_PROPERTY, list=name, keys=keys, mark=mark):
        raise WordleGraphError(
            f"the IN_LIST of {word} has a property of yours with a name that this would write "
            f"({', '.join(keys)}); rename it first. Nothing was written"
        )


def write_strategy(
    database: Database,
    word_list: WordList,
    strategy: "Strategy",
    total: int,
    proven: bool,
    *,
    openers: Sequence[str] = (),
    progress: Progress = silent,
    notify: Notify = silent,
) -> bool:
    """Store a tree, unless a better one for the same problem is there; say if it was stored.

    `openers` are the guesses that the search had to play first, if there were several.
    """
    word_list = _as_stored(database, word_list)
    properties = {"id": strategy_id(word_list, strategy, openers), "opener": strategy.root.guess}
    if strategy.format > 1:
        properties |= {"key": strategy.key, "clues": " ".join(map(str, strategy.clues))}
    figures = {"hard": strategy.hard, "max_guesses": strategy.max_guesses, "total": total}
    moves = _moves(strategy, properties["id"])

    def work(transaction: Transaction) -> Row | None:
        for old in transaction.run(STORED_STRATEGY, id=properties["id"]):
            if (old["total"], not old["proven"]) < (total, not proven):
                return old
        [result] = run_script(
            transaction,
            "strategy",
            list=word_list.name,
            strategy={**properties, **figures, "proven": proven},
            moves=moves,
            ids=[move["id"] for move in moves],
        )
        if result["stale"]:
            drop_nodes(transaction, result["stale"])
        return None

    if better := with_list(database, word_list, partial(database.write, work), progress):
        notify(
            f"Kept the stored strategy {properties['id']}, "
            f"{'proven, ' if better['proven'] else ''}with a total of {better['total']:,}: "
            f"this one ({total:,}) is no better, so it was not written."
        )
    return not better


def strategy_id(word_list: WordList, strategy: "Strategy", openers: Sequence[str] = ()) -> str:
    """Names the problem that a tree solves."""
    opening = ",".join(openers) or strategy.root.guess
    name = f"{word_list.name}/{opening}/{strategy.rules.mode}/{strategy.max_guesses}"
    return name if strategy.format == 1 else f"{name}/{strategy.key[:16]}"


def write_games(
    database: Database, games: "Sequence[Game]", *, progress: Progress = silent
) -> None:
    """Store finished games, with each list that they were played with."""
    by_list: dict[tuple[str, str], list[Game]] = {}
    for game in games:
        by_list.setdefault((game.word_list.name, game.word_list.digest), []).append(game)

    def store(name: str, transaction: Transaction, some: "Sequence[Game]") -> None:
        run_script(transaction, "games", list=name, games=list(map(_game_row, some)))

    def work() -> None:
        for played in by_list.values():
            # A file's words may have changed since the game; the list under that name stays.
            word_list = under_a_free_name(database, played[0].word_list)
            load_locked(database, word_list, False, progress)
            store_some = partial(store, word_list.name)
            in_batches(database, played, store_some, 12, progress, "Storing the games")

    while_locked(database, work)


def write_puzzles(
    database: Database, days: Mapping[date, str], *, progress: Progress = silent
) -> None:
    """Store the Times's answer for each day. They belong to the list `nyt`, and go with it."""
    rows = [
        {"date": day.isoformat(), "number": times_number(day), "word": word}
        for day, word in sorted(days.items())
    ]

    def store(transaction: Transaction, some: Sequence[Mapping[str, object]]) -> None:
        [result] = run_script(transaction, "puzzles", days=some)
        drop_unused_words(transaction, result["replaced"])

    word_list = bundled_list(PUZZLES_LIST)
    with_list(database, word_list, lambda: in_batches(database, rows, store, 4), progress)


def _as_stored(database: Database, word_list: WordList) -> WordList:
    """Weights can bring words of their own, and so make another list under the same name."""
    return under_a_free_name(database, word_list) if word_list.weighted else word_list


def _moves(strategy: "Strategy", name: str) -> list[dict[str, str]]:
    moves = []
    waiting = [(strategy.root, f"{name}:", "")]
    for move, parent, pattern in waiting:
        path = f"{parent}{pattern and '='}{pattern} {move.guess}"
        moves.append({"id": path, "guess": move.guess, "parent": parent, "pattern": str(pattern)})
        waiting += [(after, path, pattern) for pattern, after in move.next.items()]
    return moves


def _game_row(game: "Game") -> Row:
    return {
        **{"id": game.id, "answer": game.answer, "hard": game.hard, "won": game.won},
        "max_guesses": game.max_guesses,
        "played_at": game.played_at and game.played_at.isoformat(),
        "guesses": [clue.guess for clue in game.clues],
        "patterns": [str(clue.pattern) for clue in game.clues],
    }
