"""The league's results, which are kept in the history beside the player's own games."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName
from wordle_graph.league.reading import read_results
from wordle_graph.league.results import Result, player_name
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
    """Add the new results of a WhatsApp export, as text or zip, or of a table.

    `field` names columns of a table, as in `{"player": "username"}`.
    """
    found, skipped = read_results(path, encoding, field, notify)
    with history.transaction():
        now_called = dict(history.rows("SELECT name_hash, player FROM league_names"))
        names = {name: now_called.get(hashed(name), name) for name in {r.player for r in found}}
        players = {*filter(None, names.values())}
        if len(players.union(_players(history))) > MAX_PLAYERS:
            raise WordleGraphError(f"a league has at most {MAX_PLAYERS:,} players")
        for name in sorted(name for name, now in names.items() if not now):
            notify(f"Left out {name}, who was forgotten; `league forget --undo` lets them back.")
        renamed = (
            result if now == result.player else replace(result, player=now)
            for result in found
            if (now := names[result.player])
        )
        return LeagueImport(_add(history, list(renamed), notify), len(players), skipped)


def league_results(
    history: History, first: Day | None = None, last: Day | None = None
) -> list[Result]:
    """By puzzle, then player. The period includes both days."""
    if first and last and as_day(first) > as_day(last):
        raise WordleGraphError(f"the period starts on {first}, which is after its end, {last}")
    ends = (day and times_number(as_day(day)) for day in (first, last))
    period = "puzzle BETWEEN coalesce(?, puzzle) AND coalesce(?, puzzle)"
    return _results(history, period, *ends)


def rename_player(history: History, old: str, new: str, *, notify: Notify = silent) -> None:
    """Give one name's results to another, in later imports too. Those that `new` has stand."""
    if not (new := player_name(new)):
        raise WordleGraphError("the new name is empty")
    with history.transaction():
        old = _stored_name(history, old)
        moved = [replace(result, player=new) for result in _results(history, "player = ?", old)]
        _retire(history, old, new)
        history.rows("DELETE FROM league_names WHERE name_hash = ?", hashed(new))
        _add(history, moved, notify)


def forget_player(history: History, name: str, *, undo: bool = False) -> None:
    """Remove a person, and keep them out of later imports. `undo` lets those bring them back."""
    with history.transaction():
        if not undo:
            _retire(history, _stored_name(history, name), None)
            return
        forgotten = "FROM league_names WHERE name_hash = ? AND player IS NULL"
        if not history.rows(f"SELECT 1 {forgotten}", hashed(player_name(name))):
            raise WordleGraphError(f"nobody called {name!r} was forgotten")
        history.rows(f"DELETE {forgotten}", hashed(player_name(name)))


def _retire(history: History, name: str, successor: str | None) -> None:
    history.rows("PRAGMA secure_delete = ON")  # Else the name would linger in the file's gaps.
    history.rows("DELETE FROM league WHERE player = ?", name)
    history.rows("UPDATE league_names SET player = ? WHERE player = ?", successor, name)
    history.rows("REPLACE INTO league_names VALUES (?, ?)", hashed(name), successor)


def _add(history: History, results: list[Result], notify: Notify) -> int:
    """A player's first result for a puzzle stands. Returns how many were new."""
    first: dict[str, dict[int, Result]] = {}
    new, clashes = [], {}
    for result in results:
        if (own := first.get(result.player)) is None:
            stored = _results(history, "player = ?", result.player)
            own = first[result.player] = {each.puzzle: each for each in stored}
        standing = own.setdefault(result.puzzle, result)
        if standing is result:
            new.append(result)
        elif standing.guesses != result.guesses:
            clashes[result] = standing
    rows = ((each.player, each.puzzle, each.guesses, each.hard) for each in new)
    history.run_for_each("INSERT INTO league VALUES (?, ?, ?, ?)", rows)
    for result, standing in list(clashes.items())[-CLASHES_NAMED:]:
        notify(
            f"{result.player} has both {standing} and {result} for Wordle {result.puzzle:,}; "
            f"{standing} stands."
        )
    if len(clashes) > CLASHES_NAMED:
        notify(f"{len(clashes) - CLASHES_NAMED:,} more second results were passed over.")
    return len(new)


def _results(history: History, condition: str, *values: object) -> list[Result]:
    rows = history.rows(f"SELECT * FROM league WHERE {condition} ORDER BY puzzle, player", *values)
    return [Result(player, puzzle, guesses, bool(hard)) for player, puzzle, guesses, hard in rows]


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
