"""The league's results, which are kept in the history beside the player's own games."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName
from wordle_graph.league.reading import read_results
from wordle_graph.league.results import Result, player_name
from wordle_graph.league.table import result_of
from wordle_graph.past.answers import Day, as_day, times_number
from wordle_graph.progress import Notify, silent
from wordle_graph.record.games import hashed
from wordle_graph.record.history import History

MAX_PLAYERS = 2000
"""Twice the largest WhatsApp group. The ratings take a matrix of players by players."""
CLASHES_NAMED = 20


@dataclass(frozen=True)
class LeagueImport:
    added: int
    players: int
    """Those who have a result in the file."""
    skipped: int
    """The messages that hold another game's grid."""


def import_league(
    history: History,
    path: FileName,
    *,
    encoding: str | None = None,
    field: Mapping[str, str] | None = None,
    notify: Notify = silent,
) -> LeagueImport:
    """Add the new results of a chat's export or of a table, and the grids of those stored.

    `field` names columns of a table, as in `{"player": "username"}`.
    """
    found, skipped = read_results(path, encoding, field, notify)
    with history.transaction():
        names = _names_now(history, {result.player for result in found})
        players = {*filter(None, names.values())}
        _check_room(history, players)
        for name in sorted(name for name, now in names.items() if not now):
            notify(f"Left out {name}, who was forgotten; `league forget --undo` lets them back.")
        renamed = (
            result if now == result.player else replace(result, player=now)
            for result in found
            if (now := names[result.player])
        )
        removed = set(map(tuple, history.rows("SELECT player, puzzle FROM league_removed")))
        wanted = [result for result in renamed if (result.player, result.puzzle) not in removed]
        return LeagueImport(_add(history, wanted, notify), len(players), skipped)


def league_results(
    history: History, first: Day | None = None, last: Day | None = None
) -> list[Result]:
    """By puzzle, then player. The period includes both days."""
    if first and last and as_day(first) > as_day(last):
        raise WordleGraphError(f"the period starts on {first}, which is after its end, {last}")
    ends = (day and times_number(as_day(day)) for day in (first, last))
    period = "puzzle BETWEEN coalesce(?, puzzle) AND coalesce(?, puzzle)"
    return _results(history, period, *ends)


def add_result(history: History, player: str, puzzle: int, score: int | str) -> Result:
    """Set one result, whatever was or will be imported. A score is as in 4, "4/6*" or "X"."""
    result = result_of({"player": player, "score": str(score).strip()}, puzzle)
    with history.transaction():
        if not (name := _names_now(history, {result.player})[result.player]):
            raise WordleGraphError(f"{player} was forgotten; `league forget --undo` lets them back")
        _check_room(history, {name})
        stored = _results(history, "player = ? AND puzzle = ?", name, puzzle)
        grid = next((each.grid for each in stored if each.guesses == result.guesses), None)
        result = replace(result, player=name, grid=grid)
        history.rows("DELETE FROM league_removed WHERE player = ? AND puzzle = ?", name, puzzle)
        _save(history, [result])
    return result


def remove_result(history: History, player: str, puzzle: int) -> None:
    """Take out one result, and keep it out of later imports."""
    with history.transaction():
        typed = player_name(player)
        name = _stored_name(history, _names_now(history, {typed})[typed] or typed)
        if puzzle not in {each.puzzle for each in _results(history, "player = ?", name)}:
            raise WordleGraphError(f"{name} has no result for Wordle {puzzle:,}")
        history.rows("DELETE FROM league WHERE player = ? AND puzzle = ?", name, puzzle)
        history.rows("REPLACE INTO league_removed VALUES (?, ?)", name, puzzle)


def rename_player(history: History, old: str, new: str, *, notify: Notify = silent) -> None:
    """Give one name's results to another, in later imports too. Those that `new` has stand."""
    if not (new := player_name(new)):
        raise WordleGraphError("the new name is empty")
    with history.transaction():
        old = _stored_name(history, old)
        moved = [replace(result, player=new) for result in _results(history, "player = ?", old)]
        removed = history.rows("SELECT ?, puzzle FROM league_removed WHERE player = ?", new, old)
        _retire(history, old, new)
        history.rows("DELETE FROM league_names WHERE name_hash = ?", hashed(new))
        history.run_for_each("REPLACE INTO league_removed VALUES (?, ?)", removed)
        _add(history, moved, notify)


def forget_player(history: History, name: str, *, undo: bool = False) -> None:
    """Remove a person, and keep them out of later imports. `undo` lets those bring them back."""
    with history.transaction():
        if not undo:
            _retire(history, _stored_name(history, name), None)
            return
        name = player_name(name)
        forgotten = "FROM league_names WHERE name_hash = ? AND player IS NULL"
        if not history.rows(f"SELECT 1 {forgotten}", hashed(name)):
            raise WordleGraphError(f"nobody called {name!r} was forgotten")
        history.rows(f"DELETE {forgotten}", hashed(name))
        earlier_names = "league_names SET player = ?, forgotten_as = NULL WHERE forgotten_as = ?"
        history.rows(f"UPDATE {earlier_names}", name, hashed(name))


def _names_now(history: History, names: set[str]) -> dict[str, str | None]:
    """What each has been renamed to, or else itself. None for someone who was forgotten."""
    now_called = dict(history.rows("SELECT name_hash, player FROM league_names"))
    return {name: now_called.get(hashed(name), name) for name in names}


def _retire(history: History, name: str, successor: str | None) -> None:
    history.rows("PRAGMA secure_delete = ON")  # Else the name would linger in the file's gaps.
    history.rows("DELETE FROM league WHERE player = ?", name)
    history.rows("DELETE FROM league_removed WHERE player = ?", name)
    fate = successor, None if successor else hashed(name)
    history.rows(
        "UPDATE league_names SET player = ?, forgotten_as = ? WHERE player = ?", *fate, name
    )
    history.rows("REPLACE INTO league_names VALUES (?, ?, ?)", hashed(name), *fate)


def _check_room(history: History, players: set[str]) -> None:
    if len(players.union(_players(history))) > MAX_PLAYERS:
        raise WordleGraphError(f"a league has at most {MAX_PLAYERS:,} players")


def _add(history: History, results: list[Result], notify: Notify) -> int:
    """A player's first result for a puzzle stands. Returns how many were new."""
    first: dict[str, dict[int, Result]] = {}
    new, with_grids, clashes = [], [], {}
    for result in results:
        if (own := first.get(result.player)) is None:
            stored = _results(history, "player = ?", result.player)
            own = first[result.player] = {each.puzzle: each for each in stored}
        standing = own.setdefault(result.puzzle, result)
        if standing is result:
            new.append(result)
        elif standing.guesses != result.guesses:
            clashes[result] = standing
        elif result.grid and not standing.grid:
            own[result.puzzle] = replace(standing, grid=result.grid)
            with_grids.append(own[result.puzzle])
    _save(history, new + with_grids)
    for result, standing in list(clashes.items())[-CLASHES_NAMED:]:
        notify(
            f"{result.player} has both {standing} and {result} for Wordle {result.puzzle:,}; "
            f"{standing} stands."
        )
    if len(clashes) > CLASHES_NAMED:
        notify(f"{len(clashes) - CLASHES_NAMED:,} more second results were passed over.")
    return len(new)


def _save(history: History, results: list[Result]) -> None:
    rows = ((each.player, each.puzzle, each.guesses, each.hard, each.grid) for each in results)
    history.run_for_each("REPLACE INTO league VALUES (?, ?, ?, ?, ?)", rows)


def _results(history: History, condition: str, *values: object) -> list[Result]:
    rows = history.rows(f"SELECT * FROM league WHERE {condition} ORDER BY puzzle, player", *values)
    return [
        Result(name, puzzle, turns, bool(hard), grid) for name, puzzle, turns, hard, grid in rows
    ]


def _players(history: History) -> list[str]:
    return [name for [name] in history.rows("SELECT DISTINCT player FROM league ORDER BY player")]


def _stored_name(history: History, typed: str) -> str:
    from difflib import get_close_matches

    name, players = player_name(typed), _players(history)
    if name not in players:
        near = get_close_matches(name, players, 1)
        advice = f"did you mean {near[0]!r}?" if near else "`wordle-graph league` lists the players"
        raise WordleGraphError(f"the league has nobody called {name!r}; {advice}")
    return name
