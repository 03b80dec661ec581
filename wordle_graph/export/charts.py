"""Charts of rankings and simulations."""

import warnings
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordle_graph.files import replacing
from wordle_graph.rules import MAX_GUESSES, capitals
from wordle_graph.solver.openers import Ranking
from wordle_graph.solver.simulation import Summary

GREEN, YELLOW, GREY, RED = "#538d4e", "#c9b458", "#b8bbbd", "#c0503f"
MOST_BARS = 25
AXES = {
    "mean-left": "Words left on average (fewer is better)",
    "entropy": "Bits of information (more is better)",
    "worst-case": "Words left at worst (fewer is better)",
    "groups": "Different patterns (more is better)",
    "frequency": "Letter frequency score (more is better)",
    "positional": "Positional frequency score (more is better)",
}


def plot_openers(ranking: Ranking, top: int, path: Path) -> None:
    """The best words, beside where they stand among all."""
    scores = ranking.columns[ranking.by.replace("-", "_")]
    count = min(top or MOST_BARS, MOST_BARS, len(scores))
    words, best = list(map(capitals, ranking.columns["word"][:count])), scores[:count]
    figure = Figure(figsize=(11, max(4.2, 1.6 + 0.3 * count)), layout="constrained")
    leaders, field = figure.subplots(1, 2)
    # Dots and not bars: the leaders differ too little to show on an axis that starts at zero.
    leaders.scatter(best, range(count), s=90, zorder=3, color=[GREEN] + [YELLOW] * (count - 1))
    for rank, score in enumerate(best):
        label = f"{score:,.0f}" if score == round(score) or score > 1000 else f"{score:.3f}"
        leaders.annotate(label, (score, rank), (9, 0), textcoords="offset points", va="center")
    leaders.set_yticks(range(count), words, family="monospace", weight="bold", size=12)
    leaders.invert_yaxis()
    leaders.margins(x=0.18)
    leaders.grid(axis="y", color="#eeeeee")
    _tidy(leaders, f"The best {count}", AXES[ranking.by])

    field.hist(scores, bins=60, color=GREY)
    field.axvline(best[0], color=GREEN, linewidth=2, label=words[0])
    field.legend(frameon=False)
    field.set_ylabel("Words")
    _tidy(field, f"All {len(scores):,} legal words", AXES[ranking.by])
    word_list = ranking.word_list
    title = f"Wordle openers by {ranking.by}: {word_list.name}, {len(word_list.answers):,} answers"
    _save(figure, title, path)


def plot_simulation(summary: Summary, title: str, path: Path) -> None:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    turns = range(1, max(summary.worst, MAX_GUESSES) + 1)
    games = [summary.distribution.get(turn, 0) for turn in turns]
    bars = axes.bar(turns, games, color=[GREEN if turn <= MAX_GUESSES else RED for turn in turns])
    axes.bar_label(bars, [f"{count:,}" for count in games], padding=2)
    axes.set_xticks(turns)
    axes.set_ylabel("Games")
    axes.margins(y=0.1)
    figures = f"{summary.games:,} games, mean {summary.mean:.4f}, {summary.failed:,} failed"
    _tidy(axes, figures, "Guesses")
    _save(figure, title, path)


def _tidy(axes: Axes, title: str, label: str) -> None:
    axes.set_title(title, loc="left", color="#555555")
    axes.set_xlabel(label)
    axes.spines[["top", "right"]].set_visible(False)


def _save(figure: Figure, title: str, path: Path) -> None:
    figure.suptitle(title, weight="bold", size=14, parse_math=False)
    with replacing(path) as scratch, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(scratch, dpi=130, format=path.suffix[1:].lower())
