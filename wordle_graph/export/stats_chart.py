"""A chart of a player's record."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordle_graph.export.charts import GREEN, GREY, RED, save_chart, tidy_axes
from wordle_graph.files import FileName
from wordle_graph.record.stats import Stats

WINDOW = 10
BLUE = "#1f66c1"


def plot_stats(stats: Stats, path: FileName) -> None:
    """Guesses, skill and luck game by game, beside how the games ended."""
    figure = Figure(figsize=(11, 6), layout="constrained")
    panels = figure.subplot_mosaic("GGE;SSE")
    guesses, grades, ends = panels["G"], panels["S"], panels["E"]
    games = list(enumerate(stats.games, 1))
    wins = [(number, game, figures) for number, (game, figures) in games if game.won]
    graded = [(number, figures) for number, (_, figures) in games if figures]

    _trend(guesses, [(number, len(game.clues)) for number, game, _ in wins], "You", GREEN, "-")
    solver = [(number, figures.solver) for number, _, figures in wins if figures]
    _trend(guesses, solver, "The solver", "#555555", "--", dots=False)
    lost = [(number, game.max_guesses + 1) for number, (game, _) in games if not game.won]
    guesses.plot([n for n, _ in lost], [y for _, y in lost], "x", color=RED, label="Lost")
    guesses.yaxis.set_major_locator(MaxNLocator(integer=True))
    _trend(grades, [(number, each.skill) for number, each in graded], "Skill", BLUE, "-")
    _trend(grades, [(number, each.luck) for number, each in graded], "Luck", "#b8860b", "--")
    grades.set_ylim(0, 103)
    span = f"Game, from {stats.games[0][0].day} to {stats.games[-1][0].day}" if games else "Game"
    for axes, title in ((guesses, "Guesses in a win"), (grades, "Skill and luck")):
        axes.set_xlim(0, len(games) + 1)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend(frameon=False, ncols=3, loc="lower right", bbox_to_anchor=(1, 0.97))
        tidy_axes(axes, f"{title} (lines: mean of {WINDOW})", span if axes is grades else "")

    turns = range(1, max([1, *(game.max_guesses for game, _ in stats.games)]) + 1)
    counts = [*(stats.distribution.get(turn, 0) for turn in turns), stats.total.lost]
    bars = ends.barh([*map(str, turns), "Lost"], counts, color=[GREY] * len(turns) + [RED])
    ends.bar_label(bars, padding=3)
    ends.invert_yaxis()
    ends.margins(x=0.12)
    ends.xaxis.set_major_locator(MaxNLocator(integer=True))
    tidy_axes(ends, "Guesses needed", "Games")
    save_chart(figure, f"Played {stats.total.played:,}, won {stats.total.won:,}", Path(path))


def _trend(
    axes: Axes,
    points: Sequence[tuple[int, float | None]],
    label: str,
    colour: str,
    line: str,
    dots: bool = True,
) -> None:
    numbers = [number for number, value in points if value is not None]
    values = [value for _, value in points if value is not None]
    means = [fmean(values[max(0, end - WINDOW) : end]) for end in range(1, len(values) + 1)]
    axes.plot(numbers, means, line, color=colour, linewidth=2, label=label)
    if dots:
        axes.plot(numbers, values, ".", color=colour, alpha=0.4)
