from dataclasses import asdict, fields
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import INPUT_FILE, OutputFile, field_option
from wordle_graph.cli.options.general import format_option, gathered_as, typed
from wordle_graph.cli.options.likelihood import Date
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import note, say, show_record, show_rows
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted

if TYPE_CHECKING:
    from wordle_graph.league.results import Result
    from wordle_graph.league.standings import League

Period = tuple[date | None, date | None]
period_options = gathered_as(
    "period",
    lambda first, last: (first, last),
    click.option("--from", "first", type=Date(), help="The first day that counts."),
    click.option("--to", "last", type=Date(), help="The last day that counts."),
)


def _puzzle_number(text: str) -> int:
    from wordle_graph.tables.records import as_whole_number

    if (number := as_whole_number(text)) is None:
        raise ValueError(f"{text!r} is not a puzzle's number, such as 1,729.")
    return number


@click.group("league", invoke_without_command=True, subcommand_metavar="[COMMAND [ARGS]...]")
@period_options
@click.option("--html", type=OutputFile(), help="Write a page to send back to the group.")
@click.option("--text", is_flag=True, help="Print a few lines to paste into the chat.")
@write_option
@server_options
@format_option
def command(
    period: Period, html: Path | None, text: bool, write: bool, server: Server, output_format: str
) -> None:
    """Keep the score of a group chat.

    With no command, shows the standings. --write stores the whole league, whatever the period.
    """
    context = click.get_current_context()
    if context.invoked_subcommand:
        if any(map(typed, context.params)):
            raise click.UsageError(f"put options after `league {context.invoked_subcommand}`.")
        return
    from wordle_graph.league.standings import Standing, league_of

    if text and output_format != "table":
        raise click.UsageError("choose one of --text and --format.")
    league = league_of(_results(period))
    if write:
        from wordle_graph.graph.write_back import write_league

        results = _results((None, None), quiet=True)
        with (
            server.writing(counted(len(results), "result")) as database,
            progress_bar() as progress,
        ):
            write_league(database, results, progress=progress)
    if html:
        from wordle_graph.export.pages import league_page
        from wordle_graph.files import write_text

        write_text(html, league_page(league))
    if text:
        from wordle_graph.league.text import league_text

        say(league_text(league))
    elif output_format != "table":
        columns = [field.name for field in fields(Standing)]
        show_rows(map(asdict, league.standings), columns, output_format)
    elif league.standings:
        _show(league)


@command.command("import")
@click.argument("file", type=INPUT_FILE)
@click.option("--encoding", help="A table's encoding, if it is not UTF-8.")
@field_option
@format_option
def import_command(
    file: Path, encoding: str | None, field: dict[str, str], output_format: str
) -> None:
    """Add the new results of a chat's export or a table.

    The chat may be of WhatsApp, Discord, Telegram, Slack or Signal. A table has the columns
    player, puzzle and score.
    """
    from wordle_graph.league.store import import_league
    from wordle_graph.record.history import History

    with History() as history:
        done = import_league(history, file, encoding=encoding, field=field, notify=note)
    text = f"Added {counted(done.added, 'result')}; the file has {counted(done.players, 'player')}."
    if done.skipped:
        text += f" Skipped {counted(done.skipped, 'grid')} of other games."
    show_record(asdict(done), output_format, text)


@command.command("results")
@period_options
@format_option
def results_command(period: Period, output_format: str) -> None:
    """List every result. As CSV, `league import` reads them back."""
    columns = ["player", "puzzle", "date", "guesses", "won", "hard", "grid"]
    rows = ({name: getattr(result, name) for name in columns} for result in _results(period))
    show_rows(rows, columns, output_format)


@command.command("add")
@click.argument("player")
@click.argument("puzzle", type=_puzzle_number, metavar="PUZZLE")
@click.argument("score")
def add_command(player: str, puzzle: int, score: str) -> None:
    """Set one result, such as 4, 4/6* or X. Later imports don't change it."""
    from wordle_graph.league.store import add_result
    from wordle_graph.record.history import History

    with History() as history:
        result = add_result(history, player, puzzle, score)
    note(f"{result.player} now has {result} for Wordle {puzzle:,}.")


@command.command("remove")
@click.argument("player")
@click.argument("puzzle", type=_puzzle_number, metavar="PUZZLE")
def remove_command(player: str, puzzle: int) -> None:
    """Take out one result, and keep it out of later imports."""
    from wordle_graph.league.store import remove_result
    from wordle_graph.record.history import History

    with History() as history:
        remove_result(history, player, puzzle)
    note(f"{player} now has no result for Wordle {puzzle:,}.")


@command.command("rename")
@click.argument("old")
@click.argument("new")
def rename_command(old: str, new: str) -> None:
    """Rename a player, or join two names for one person."""
    from wordle_graph.league.store import rename_player
    from wordle_graph.record.history import History

    with History() as history:
        rename_player(history, old, new, notify=note)
    note(f"{old} is now {new}, in later imports too.")


@command.command("forget")
@click.argument("name")
@click.option("--undo", is_flag=True, help="Let the next import bring them back.")
def forget_command(name: str, undo: bool) -> None:
    """Remove a person, and keep them out of later imports."""
    from wordle_graph.league.store import forget_player
    from wordle_graph.record.history import History

    with History() as history:
        forget_player(history, name, undo=undo)
    if undo:
        note(f"The next import brings {name} back.")
    else:
        note(f"Forgot {name}. If the league is in a graph, `league --write` updates that.")


def _results(period: Period, quiet: bool = False) -> "list[Result]":
    from wordle_graph.league.store import league_results
    from wordle_graph.record.history import History

    with History() as history:
        results = league_results(history, *period)
    if not (results or quiet):
        when = "for this period" if any(period) else "yet"
        note(f"There are no results {when}; `league import FILE` reads a chat's export.")
    return results


def _show(league: "League") -> None:
    say(f"From {league.first} to {league.last}\n")
    _show_table(
        [
            {"": row.place, "player": row.player, "played": row.played, "won": row.won}
            | {"mean": f"{row.mean:.2f}" if row.mean else "", "rating": f"{row.rating:+z6.2f}"}
            | {"best streak": row.max_streak}
            for row in league.standings
        ]
    )
    say("\nThe rating is the guesses saved on a puzzle, against the average player.")
    if league.openers:
        say("\nUsual openers")
        _show_table(
            [
                {"player": player, "opener": opener.word.upper()}
                | {"answers left": f"{opener.mean_left:12.1f}", "rank of all words": opener.rank}
                for player, opener in sorted(league.openers.items(), key=lambda each: each[1].rank)
            ]
        )
    rivals = {rival for duels in league.head_to_head.values() for rival in duels}
    if numbers := {p: str(n) for n, p in enumerate(league.head_to_head, 1) if p in rivals}:
        say("\nHead to head: won-drew-lost")
        _show_table(
            [
                {"": place, "player": player}
                | {f"v {number}": "" for number in numbers.values()}
                | {f"v {numbers[rival]}": f"{d.wins}-{d.draws}-{d.losses}" for rival, d in duels}
                for place, player in enumerate(league.head_to_head, 1)
                for duels in [league.head_to_head[player].items()]
            ]
        )
    say("\nThe hardest days")
    _show_table(
        [
            {"puzzle": day.puzzle, "date": day.date, "played": day.played, "lost": day.lost}
            | {"guesses": f"{day.difficulty:7.1f}", "": (day.answer or "").upper()}
            for day in league.hardest_days
        ]
    )


def _show_table(rows: list[dict[str, object]]) -> None:
    show_rows(rows, list(rows[0]), "table")
