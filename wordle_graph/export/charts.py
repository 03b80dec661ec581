"""Charts of rankings, simulations and a player's record."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordle_graph.export.fonts import MONOSPACED_FAMILY, font_families, printable
from wordle_graph.files import FileName, replacing
from wordle_graph.progress import Notify, silent
from wordle_graph.record.stats import Stats
from wordle_graph.rules import MAX_GUESSES
from wordle_graph.solver.measures import MEASURES
from wordle_graph.solver.openers import OPTIMAL, OpenerTable
from wordle_graph.solver.simulation import Summary

GREEN, YELLOW, GREY, RED, BLUE = "#538d4e", "#c9b458", "#b8bbbd", "#c0503f", "#1f66c1"
WINDOW = 10
MOST_BARS = 25


def plot_openers(table: OpenerTable, path: Path, notify: Notify = silent) -> None:
    """The table's best words and, by a measure, where they stand among all."""
    word_list, exact = table.measured.word_list, table.by == OPTIMAL
    column, label = "mean", "Guesses on average, with the best play (fewer is better)"
    if not exact:
        measure = MEASURES[table.by]
        better = "more" if measure.more_is_better else "fewer"
        column, label = measure.column, f"{measure.label} ({better} is better)"
    rows = [row for row in table.rows if row[column] is not None][:MOST_BARS]
    if not rows:
        notify("No opener has a strategy, so there is no chart to draw.")
        return
    words, best = [word_list.capitals(row["word"]) for row in rows], [row[column] for row in rows]
    count, size = len(rows), (7 if exact else 11, max(4.2, 1.6 + 0.3 * len(rows)))
    fonts = font_families("".join(words), notify, MONOSPACED_FAMILY)
    figure = Figure(figsize=size, layout="constrained")
    leaders, *others = figure.subplots(1, 1 if exact else 2, squeeze=False)[0]
    # Dots and not bars: the leaders differ too little to show on an axis that starts at zero.
    leaders.scatter(best, range(count), s=90, zorder=3, color=[GREEN] + [YELLOW] * (count - 1))
    for rank, score in enumerate(best):
        text = (
            f"{score:,.0f}" if score == round(score) or score > 1000 else f"{score:.{3 + exact}f}"
        )
        leaders.annotate(text, (score, rank), (9, 0), textcoords="offset points", va="center")
    leaders.set_yticks(range(count), words, family=fonts, weight="bold", size=12)
    leaders.invert_yaxis()
    leaders.margins(x=0.18)
    leaders.grid(axis="y", color="#eeeeee")
    _tidy_axes(leaders, f"The best {count}" if rows[-1]["rank"] == count else "Your words", label)

    for field in others:
        scores = table.measured.columns[column]
        field.hist(scores, bins=60, color=GREY)
        field.axvline(best[0], color=GREEN, linewidth=2, label=words[0])
        field.legend(frameon=False, prop={"family": fonts})
        field.set_ylabel("Words")
        _tidy_axes(field, f"All {len(scores):,} legal words", label)
    title = f"Wordle openers by {table.by}: {word_list.name}, {len(word_list.weights):,} answers"
    _save_chart(figure, title, path, notify)


def plot_simulation(summary: Summary, title: str, path: Path, notify: Notify = silent) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    limit = summary.max_guesses
    turns = range(1, max(summary.worst, min(limit, MAX_GUESSES)) + 1)
    games = [summary.distribution.get(turn, 0) for turn in turns]
    bars = axes.bar(turns, games, color=[GREEN if turn <= limit else RED for turn in turns])
    axes.bar_label(bars, [f"{count:,}" for count in games], padding=2)
    axes.set_xticks(turns)
    axes.set_ylabel("Games")
    axes.margins(y=0.1)
    figures = f"{summary.games:,} games, mean {summary.mean:.4f}, {summary.failed:,} failed"
    _tidy_axes(axes, figures, "Guesses")
    _save_chart(figure, title, path, notify)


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
    lost = [(number, game.rules.max_guesses + 1) for number, (game, _) in games if not game.won]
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
        _tidy_axes(axes, f"{title} (lines: mean of {WINDOW})", span if axes is grades else "")

    turns = range(1, max([1, *(game.rules.max_guesses for game, _ in stats.games)]) + 1)
    counts = [*(stats.distribution.get(turn, 0) for turn in turns), stats.total.lost]
    bars = ends.barh([*map(str, turns), "Lost"], counts, color=[GREY] * len(turns) + [RED])
    ends.bar_label(bars, padding=3)
    ends.invert_yaxis()
    ends.margins(x=0.12)
    ends.xaxis.set_major_locator(MaxNLocator(integer=True))
    _tidy_axes(ends, "Guesses needed", "Games")
    _save_chart(figure, f"Played {stats.total.played:,}, won {stats.total.won:,}", Path(path))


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


def _tidy_axes(axes: Axes, title: str, label: str) -> None:
    axes.set_title(title, loc="left", color="#555555")
    axes.set_xlabel(label)
    axes.spines[["top", "right"]].set_visible(False)


def _save_chart(figure: Figure, title: str, path: Path, notify: Notify = silent) -> None:
    title = printable(title)
    figure.suptitle(
        title, family=font_families(title, notify), weight="bold", size=14, parse_math=False
    )
    with replacing(path) as scratch, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(scratch, dpi=130, format=path.suffix[1:].lower() or "svg")
