from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import plot_option
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import bar_chart, note, say, show_record, show_rows
from wordle_graph.cli.settings import catch_up
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted
from wordle_graph.rules import MAX_GUESSES, Rules

if TYPE_CHECKING:
    from wordle_graph.record.stats import Form, Stats, Streaks

OPENERS_SHOWN, MONTHS_SHOWN = 5, 12


@click.command("stats")
@click.option("--hard/--no-hard", default=None, help="Only the games in this mode.")
@click.option("--ultra/--no-ultra", default=None, help="The same for ultra-hard mode.")
@click.option(
    "--graded",
    type=click.IntRange(0),
    default=100,
    metavar="N",
    help="How many of the latest games skill, luck and the solver cover [default: 100].",
)
@plot_option
@write_option
@list_options
@server_options
@format_option
def command(
    hard: bool | None,
    ultra: bool | None,
    graded: int,
    plot: Path | None,
    write: bool,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """Show how you are doing, over all lists or the one given.

    Games with a hint or a chosen answer, replays, Absurdle and several boards are counted apart.
    """
    from wordle_graph.record.history import History
    from wordle_graph.record.stats import player_stats

    catch_up()
    with History() as history:
        word_list = source.recorded(history)
        if write:
            server.check_writable()
        with progress_bar() as progress:
            stats = player_stats(
                history,
                word_list,
                hard=hard,
                ultra=ultra,
                graded=graded,
                progress=progress,
                notify=note,
            )
    if write:
        from wordle_graph.graph.write_back import write_games

        games = [game for game, _ in stats.games] + [g for g in stats.apart if g.variant.classic]
        with server.writing(counted(len(games), "game")) as database:
            write_games(database, games)
    if plot:
        from wordle_graph.export.charts import plot_stats

        plot_stats(stats, plot)
    if output_format == "table":
        _show(stats)
    else:
        show_record(stats.as_json(), output_format)


def _show(stats: "Stats") -> None:
    from wordle_graph.reviews.verdict import luck_in_words

    total = stats.total
    share = f" ({total.won / total.played:.0%})" if total.played else ""
    lines = [f"Played {total.played:,}, won {total.won:,}{share}, lost {total.lost:,}."]
    if others := stats.other_streaks:
        lines += [f"The Times's puzzles: {_streaks(stats)}", f"Other games: {_streaks(others)}"]
    else:
        lines[0] += f" {_streaks(stats)}"
    over = f"In the last {counted(total.graded, 'game')}: " if total.graded < total.played else ""
    if total.solver_mean_guesses is not None:
        lines.append(
            f"{over}{total.graded_mean_guesses:.2f} guesses a win, where the solver needs "
            f"{total.solver_mean_guesses:.2f} for the same answers."
        )
    if total.skill is not None and total.luck is not None:
        lines.append(f"{over}Skill {total.skill:.0f}, {luck_in_words(total.luck)}.")
    say("\n".join([*lines, *bar_chart(stats.distribution)]))
    modes = [(_mode_label(name, rules), form) for (name, rules), form in stats.by_mode.items()]
    _show_forms("list", modes)
    _show_forms("month", list(stats.by_month.items())[-MONTHS_SHOWN:])
    _show_forms("opener", list(stats.openers.items())[:OPENERS_SHOWN])
    if stats.apart:
        say(
            f"\nCounted apart (hints, replays, other games): played {len(stats.apart):,}, "
            f"won {sum(game.won for game in stats.apart):,}."
        )


def _streaks(runs: "Streaks") -> str:
    return (
        f"Streak {runs.streak:,}, best {runs.max_streak:,}. "
        f"Days in a row {runs.day_streak:,}, best {runs.max_day_streak:,}."
    )


def _show_forms(heading: str, forms: "Sequence[tuple[str, Form]]") -> None:
    def cell(value: float | None, width: int, digits: int, sign: str = "") -> str:
        return "" if value is None else f"{value:{sign}{width}.{digits}f}"

    rows = []
    for name, form in forms:
        mine, solver = form.graded_mean_guesses, form.solver_mean_guesses
        rows.append(
            {heading: name, "played": form.played, "lost": form.lost}
            | {"guesses": cell(form.mean_guesses, 7, 2)}
            | {"vs solver": cell(mine - solver if mine and solver else None, 9, 2, "+")}
            | {"skill": cell(form.skill, 5, 0), "luck": cell(form.luck, 4, 0)}
        )
    if rows:
        say()
        show_rows(rows, list(rows[0]), "table")


def _mode_label(list_name: str, rules: Rules) -> str:
    parts = [list_name]
    if rules.hard:
        parts.append(rules.mode)
    if rules.max_guesses != MAX_GUESSES:
        parts.append(f"limit {rules.max_guesses}")
    return ", ".join(parts)
