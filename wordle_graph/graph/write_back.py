"""Storing results in the graph, with their list if that is not there yet."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph import kinds
from wordle_graph.graph.catalog import check_name, check_schema, under_a_free_name
from wordle_graph.graph.database import Database, Transaction
from wordle_graph.graph.kinds import PUZZLES_LIST, drop_nodes, drop_unused_words, pair_changes
from wordle_graph.graph.models import load_locked, with_list
from wordle_graph.graph.results import Row
from wordle_graph.graph.transactions import commit_script, in_batches, run_script, while_locked
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.past.answers import PastAnswers, past_answers, times_number
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.record.history import History
from wordle_graph.record.stats import is_the_timess

if TYPE_CHECKING:
    from wordle_graph.disjoint.search import DisjointSet
    from wordle_graph.game.game import Game
    from wordle_graph.ladders.network import WordNetwork
    from wordle_graph.league.results import Result
    from wordle_graph.strategy import Strategy

MAX_SETS = 10_000
SCORES = ("mean_left", "entropy", "worst_case", "groups", "frequency", "positional")
NETWORK_FIGURES = ["degree", "component", "community"]
NETWORK_MARKS = """
MATCH (list:WordList {name: $list})
RETURN list.has_network AS whole, list.has_betweenness AS betweenness
"""
STORED_STRATEGY = """
MATCH (strategy:Strategy {id: $id, managed: true}) WHERE (strategy)-[:OPENS_WITH]->()
RETURN strategy.total AS total, strategy.proven AS proven
"""
LEFT_THE_LEAGUE = """
MATCH (player:Player {managed: true}) WHERE NOT player.name IN $players
RETURN collect(elementId(player))
"""
GAMES_OF_NO_PUZZLE = """
MATCH (game:Game {managed: true})-[:PLAYED_WITH]->(:WordList {name: $list})
WHERE NOT (game)-[:OF]->() RETURN collect(game.id)
"""
BARE_PUZZLES = """
MATCH (puzzle:Puzzle {managed: true}) WHERE NOT (puzzle)--() RETURN collect(elementId(puzzle))
"""
HAS_DIFFICULTY = "MATCH (list:WordList {name: $list}) RETURN list.has_difficulty"
USERS_PROPERTY = """
MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: $list})
WHERE member[$mark] IS NULL AND any(key IN keys(member) WHERE key IN $keys)
RETURN min(word.name)
"""


def check_writable(database: Database, word_list: WordList | None = None) -> None:
    """Fail if a result for this list could not be stored."""
    check_schema(database)
    if word_list is not None:
        check_name(database, _as_stored(database, word_list))


def check_set_count(count: int) -> None:
    if count > MAX_SETS:
        raise WordleGraphError(
            f"there are over {MAX_SETS:,} sets, the most that the graph stores; "
            "keep to that with `limit=`"
        )


def write_network(
    database: Database,
    word_list: WordList,
    network: "WordNetwork | None" = None,
    *,
    progress: Progress = silent,
    notify: Notify = silent,
) -> None:
    """Store ONE_APART, and each word's degree, component, community and betweenness.

    `network` saves building the list's `word_network` again.
    """
    from wordle_graph.ladders.network import add_measures, word_network

    graph = word_network(word_list) if network is None else network
    add_measures(graph, progress, notify)
    name = word_list.name
    links = [f"{min(a, b)} {max(a, b)} {link['idx']}" for a, b, link in graph.edges(data=True)]
    measured = "betweenness" in graph.nodes[word_list.words[0]]
    keys = [*NETWORK_FIGURES, "betweenness"] if measured else NETWORK_FIGURES
    words = [" ".join([w, *(str(node[key]) for key in keys)]) for w, node in graph.nodes.items()]

    def link(transaction: Transaction, some: Sequence[str]) -> None:
        kinds.LINKS.write(transaction, links=",".join(some))

    def measure(transaction: Transaction, some: Sequence[str]) -> None:
        kinds.NETWORK.write(transaction, list=name, words=",".join(some))

    def work() -> None:
        [marks] = database.read(NETWORK_MARKS, list=name)
        ours = [] if marks["whole"] is None else [*NETWORK_FIGURES]
        if marks["betweenness"]:
            ours.append("betweenness")
        betweenness = measured or bool(marks["betweenness"])
        if new := [key for key in keys if key not in ours]:
            _refuse_users_properties(database, name, new)
            commit_script(database, "mark_network", list=name, whole=False, betweenness=betweenness)
        in_batches(database, links, link, 3, progress, "Storing the links")
        in_batches(database, words, measure, 2, progress, "Storing the communities")
        commit_script(database, "mark_network", list=name, whole=True, betweenness=betweenness)

    with_list(database, word_list, work, progress)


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
        slots = " ".join(map(",".join, found.words))  # With symbols, / may be a letter.
        rows.append(
            {"id": f"{name}: {words}", "missing": found.missing, "words": words, "slots": slots}
        )

    def work(transaction: Transaction) -> None:
        ids = [row["id"] for row in rows]
        [result] = kinds.SETS.write(transaction, list=name, size=size, sets=rows, ids=ids)
        if complete and result["stale"]:
            drop_nodes(transaction, result["stale"])
        new, old = pair_changes(transaction)
        run_script(transaction, "disjoint_pairs", new=new, old=old)

    with_list(database, word_list, partial(database.write, work), progress)


def write_openers(
    database: Database,
    word_list: WordList,
    *,
    position_weight: float = 1,
    jobs: int | None = None,
    progress: Progress = silent,
) -> None:
    """Put each word's scores as an opener on its IN_LIST. Weighted ones get names of their own."""
    from wordle_graph.solver import openers

    ranking = openers.ranking(
        word_list, position_weight=position_weight, jobs=jobs, progress=progress
    )
    weighted, word_list = word_list.weighted, _as_stored(database, word_list)
    prefix, mark = ("weighted_", "weighted_key") if weighted else ("", "position_weight")
    words, name = ranking.columns["word"], word_list.name

    def store(transaction: Transaction, rows: Sequence[int]) -> None:
        columns = {key: [ranking.columns[key][row] for row in rows] for key in ("word", *SCORES)}
        kind = kinds.WEIGHTED_OPENERS if weighted else kinds.OPENERS
        settings = {"position_weight": ranking.position_weight, "key": ranking.word_list.key}
        kind.write(transaction, list=name, **settings, **columns)

    def work() -> None:
        _refuse_users_properties(database, name, [prefix + score for score in SCORES], mark)
        in_batches(database, range(len(words)), store, 2, progress, "Storing the scores")

    with_list(database, word_list, work, progress)


def write_difficulty(database: Database, word_list: WordList, *, notify: Notify = silent) -> None:
    """Put on each answer's IN_LIST the `mean_guesses` that a typical player needs."""
    from wordle_graph.solver.difficulty import difficulty

    word_list = _as_stored(database, word_list)
    name, answers = (
        word_list.name,
        [row._asdict() for row in difficulty((), word_list, notify=notify)],
    )

    def work() -> None:
        if not database.value(HAS_DIFFICULTY, list=name):
            _refuse_users_properties(database, name, ["mean_guesses"])
        database.write(partial(kinds.DIFFICULTY.write, list=name, answers=answers))

    with_list(database, word_list, work, silent)


def _refuse_users_properties(
    database: Database, name: str, keys: list[str], mark: str = ""
) -> None:
    """Fail if an IN_LIST has one of `keys` without `mark`, the property that we write with them.

    With no `mark`, none of them can be ours.
    """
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
    if _is_particular(strategy):
        properties |= {"key": strategy.key, "clues": " ".join(map(str, strategy.clues))}
    figures = {**strategy.rules.options, "total": total, "proven": proven}
    moves = _moves(strategy, properties["id"])

    def work(transaction: Transaction) -> Row | None:
        for old in transaction.run(STORED_STRATEGY, id=properties["id"]):
            if (old["total"], not old["proven"]) < (total, not proven):
                return old
        [result] = kinds.STRATEGIES.write(
            transaction,
            list=word_list.name,
            strategy={**properties, **figures},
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
    name = f"{word_list.name}/{opening}/{strategy.rules.mode}/{strategy.rules.max_guesses}"
    return f"{name}/{strategy.key[:16]}" if _is_particular(strategy) else name


def _is_particular(strategy: "Strategy") -> bool:
    """Whether it is for a position, weights or familiar words, and not the whole plain game."""
    return bool(strategy.clues) or strategy.weights is not None or strategy.probes is not None


def write_games(
    database: Database, games: "Sequence[Game]", *, progress: Progress = silent
) -> None:
    """Store finished games, with each list that they were played with.

    Absurdle and games on several boards are left out: they have no one hidden word.
    """
    by_list: dict[tuple[str, str], list[Game]] = {}
    for game in (game for game in games if game.variant.classic):
        by_list.setdefault((game.word_list.name, game.word_list.digest), []).append(game)

    def store(name: str, transaction: Transaction, some: "Sequence[Game]") -> None:
        kinds.GAMES.write(transaction, list=name, games=list(map(_game_row, some)))

    def work() -> None:
        for played in by_list.values():
            # A file's words may have changed since the game; the list under that name stays.
            word_list = under_a_free_name(database, played[0].word_list)
            load_locked(database, word_list, False, progress)
            store_some = partial(store, word_list.name)
            in_batches(database, played, store_some, 12, progress, "Storing the games")
        _link_to_puzzles(database, games)

    while_locked(database, work)


def link_stored_games(database: Database) -> bool:
    """Give the games that an earlier release stored their puzzles, and say whether there were any.

    Only the history knows which games were the Times's.
    """
    if not (ids := database.value(GAMES_OF_NO_PUZZLE, list=PUZZLES_LIST)):
        return False
    with History() as history:
        games = list(filter(None, map(history.find, ids)))
    return while_locked(database, partial(_link_to_puzzles, database, games))


def _link_to_puzzles(database: Database, games: "Sequence[Game]") -> bool:
    past = past_answers()
    days = {game.id: game.times_day for game in games if is_the_timess(game, past)}
    links = [(game, times_number(day)) for game, day in days.items() if day]
    _store_days(database, set(filter(None, days.values())), past)
    in_batches(database, links, lambda tx, some: kinds.GAMES_PUZZLES.write(tx, games=some))
    return bool(links)


def write_puzzles(
    database: Database, days: PastAnswers | Mapping[date, str], *, progress: Progress = silent
) -> None:
    """Store the Times's answer for each day. They belong to the list `nyt`, and go with it."""
    past = days if isinstance(days, PastAnswers) else PastAnswers(days)
    work = partial(_store_days, database, past.days, past)
    with_list(database, bundled_list(PUZZLES_LIST), work, progress)


def write_league(
    database: Database, results: "Sequence[Result]", *, progress: Progress = silent
) -> None:
    """Make these the stored league, beside the stored past answers. It goes with `nyt` too."""
    from wordle_graph.league.openers import usual_openers

    past = past_answers()
    openers = {player: each.word for player, each in usual_openers(results, past).items()}
    by_player: dict[str, list[tuple[int, int | None, bool]]] = {}
    for each in results:
        by_player.setdefault(each.player, []).append((each.puzzle, each.guesses, each.hard))

    def store(transaction: Transaction, players: Sequence[str]) -> None:
        for player in players:
            kinds.LEAGUE.write(
                transaction,
                player=player,
                results=by_player[player],
                opener=openers.get(player),
                own=kinds.WRITTEN["PLAYED"],
            )

    def work() -> None:
        _store_days(database, {*past.days, *(each.date for each in results)}, past)
        most = max(map(len, by_player.values()), default=1)
        in_batches(database, list(by_player), store, 3 * most, progress, "Storing the league")
        for stale in (LEFT_THE_LEAGUE, BARE_PUZZLES):
            in_batches(database, database.value(stale, players=list(by_player)), drop_nodes, most)

    with_list(database, bundled_list(PUZZLES_LIST), work, progress)


def _store_days(database: Database, days: Iterable[date], past: PastAnswers) -> None:
    def store(transaction: Transaction, some: Sequence[date]) -> None:
        rows = [{"date": str(d), "number": times_number(d), "words": past.on(d)} for d in some]
        [result] = kinds.PUZZLES.write(transaction, days=rows)
        drop_unused_words(transaction, result["replaced"])

    in_batches(database, sorted(days), store, 4)


def _as_stored(database: Database, word_list: WordList) -> WordList:
    """Weights can bring words of their own, and so make another list under the same name."""
    return under_a_free_name(database, word_list) if word_list.weighted else word_list


def _moves(strategy: "Strategy", name: str) -> list[dict[str, str]]:
    """Parents first. An id spells out the way to its move, as in `NAME: salet=bbbbb courd`."""
    moves = []
    waiting = [(strategy.root, f"{name}:", "")]
    for move, parent, pattern in waiting:
        path = f"{parent}={pattern} {move.guess}" if pattern else f"{parent} {move.guess}"
        moves.append({"id": path, "guess": move.guess, "parent": parent, "pattern": str(pattern)})
        waiting += [(after, path, pattern) for pattern, after in move.next.items()]
    return moves


def _game_row(game: "Game") -> Row:
    return {
        **{"id": game.id, "answer": game.answer, "won": game.won, **game.rules.options},
        "played_at": game.played_at and game.played_at.isoformat(),
        "guesses": [clue.guess for clue in game.clues],
        "patterns": [str(clue.pattern) for clue in game.clues],
    }
