"""A picture of the nodes and paths that a query returned."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import networkx
import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch, Patch
from numpy.typing import NDArray

from wordle_graph.errors import WordleGraphError
from wordle_graph.export.fonts import font_families, printable
from wordle_graph.files import FileName, check_writable, replacing
from wordle_graph.graph.results import Entity, Row, caption, gather
from wordle_graph.progress import Notify, silent

MAX_NODES, MAX_LINKS, MAX_ROWS = 500, 3000, 20_000
MOST_CAPTIONED_LINKS = 60
RADIUS = 0.27
"""Of a node, where neighbours are 1 apart."""
INCHES_PER_STEP, MOST_INCHES = 1.4, 40
COLOURS = ["#a9d3a4", "#efe0a0", "#b5d3f0", "#f2bfb4", "#d5c4ec", "#b6e3dd", "#d9d9d9"]
LINK_GREY = "#9a9da0"

Points = NDArray[np.float64]


def plot_rows(
    rows: Iterable[Row], path: FileName, title: str = "", notify: Notify = silent
) -> list[Row]:
    """Draw the nodes, relationships and paths in a query's rows, and give the rows back."""
    check_writable(path)
    kept: list[Row] = []
    nodes: dict[str, Entity] = {}
    links: dict[str, Entity] = {}
    for row in rows:
        kept.append(row)
        gather(row, nodes, links)
        if len(nodes) > MAX_NODES or len(links) > MAX_LINKS or len(kept) > MAX_ROWS:
            raise WordleGraphError(
                f"a picture holds at most {MAX_NODES} nodes and {MAX_LINKS:,} relationships, "
                f"from {MAX_ROWS:,} rows; add a LIMIT"
            )
    if not kept:
        notify("There is nothing to draw, so no picture was written.")
    elif not nodes:
        raise WordleGraphError(
            "the query returns no nodes or paths to draw; the library's draw-… queries do"
        )
    else:
        title = printable(title)
        captions = "".join([title, *map(caption, nodes.values())])
        fonts = font_families(captions, notify)
        with (
            rc_context({"font.family": fonts, "text.parse_math": False}),
            replacing(path) as scratch,
        ):
            figure = _draw(nodes, links.values(), title)
            figure.savefig(scratch, dpi=100, format=Path(path).suffix[1:].lower() or "svg")
    return kept


def _draw(nodes: dict[str, Entity], links: Iterable[Entity], title: str) -> Figure:
    between: dict[tuple[str, str], list[Entity]] = defaultdict(list)
    for link in links:
        between[link["start"].id, link["end"].id].append(link)
    points = _without_overlaps(_layout(list(nodes), between))
    low, high = points.min(axis=0) - 0.6, points.max(axis=0) + 0.6
    inches = min(INCHES_PER_STEP, MOST_INCHES / max(high - low))
    width, height = (high - low) * inches
    figure = Figure(figsize=(max(width, 4), height + 0.9), layout="constrained")
    axes = figure.subplots()
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), aspect="equal")
    axes.set_axis_off()
    size = 7.5 * inches
    at = dict(zip(nodes, points, strict=True))
    for (start, end), parallel in between.items():
        shown = parallel if len(between) <= MOST_CAPTIONED_LINKS else []
        _arrow(axes, at[start], at[end], "\n".join(map(_link_caption, shown)), size)
    labels = list(dict.fromkeys(":".join(node["labels"]) for node in nodes.values()))
    colours = {label: COLOURS[n % len(COLOURS)] for n, label in enumerate(labels)}
    for key, node in nodes.items():
        x, y = at[key]
        axes.add_patch(Circle((x, y), RADIUS, color=colours[":".join(node["labels"])], zorder=3))
        lines = textwrap.wrap(
            caption(node), 12 if len(caption(node)) > 17 else 8, max_lines=3, placeholder="…"
        )
        fitted = size * min(1, 7 / max(map(len, lines), default=1))
        axes.text(x, y, "\n".join(lines), ha="center", va="center", size=fitted, zorder=4)
    keys = [Patch(color=colour, label=label or "no label") for label, colour in colours.items()]
    figure.legend(handles=keys, loc="outside lower center", ncols=4, frameon=False)
    figure.suptitle(title, weight="bold", size=14)
    return figure


def _arrow(axes: Axes, start: Points, end: Points, text: str, size: float) -> None:
    if length := float(np.hypot(*(end - start))):
        inset = (end - start) / length * RADIUS
        tail, head = tuple(start + inset), tuple(end - inset)
        arrow = FancyArrowPatch(
            tail, head, arrowstyle="-|>", mutation_scale=size, shrinkA=0, shrinkB=0, color=LINK_GREY
        )
        axes.add_patch(arrow)
        x, y = (start + end) / 2
    else:
        x, y = start[0], start[1] + 1.2 * RADIUS
        axes.add_patch(Circle((x, y), 0.6 * RADIUS, fill=False, color=LINK_GREY))
    box = {"color": "white", "pad": 0.5}
    axes.text(x, y, text, ha="center", va="center", size=0.55 * size, color="#555", bbox=box)


def _layout(nodes: list[str], pairs: Iterable[tuple[str, str]]) -> Points:
    """Stress majorisation: distances on the page come close to those in the graph.

    networkx's own Kamada-Kawai layout needs SciPy.
    """
    graph: networkx.Graph[str] = networkx.Graph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(pairs)
    count = len(nodes)
    distances = networkx.floyd_warshall_numpy(graph)
    apart = np.isinf(distances)
    distances[apart] = max(distances[~apart].max(), (count / 2) ** 0.5) + 0.5
    # Many neighbours need more room than one step gives.
    room = np.sqrt([len(graph[node]) for node in nodes]) / 4
    distances = np.where(distances > 0, distances + np.maximum(0, room[:, None] + room - 0.8), 0)
    weights = np.divide(1, distances**2, out=np.zeros_like(distances), where=distances > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    centred = np.eye(count) - 1 / count
    strengths, directions = np.linalg.eigh(-centred @ distances**2 @ centred / 2)
    points: Points = np.random.default_rng(0).normal(0, 0.01, (count, 2))
    points += (directions * np.sqrt(np.abs(strengths)))[:, ::-1][:, :2]
    for _ in range(200):
        pulls = weights * distances / _gaps(points)
        points = inverse @ ((np.diag(pulls.sum(axis=1)) - pulls) @ points)
    return points


def _without_overlaps(points: Points) -> Points:
    """Enlarge the picture so that most nodes have room, then push the others apart."""
    room = 2.6 * RADIUS
    points = points * float(np.clip(room / np.median(_gaps(points).min(axis=1)), 1, 4))
    while (gaps := _gaps(points)).min() < 2.1 * RADIUS:
        pushes = np.maximum(0, room / gaps - 1) / 2
        # The slight growth ends the loop even where pushes cancel out.
        points = 1.002 * (points + pushes.sum(axis=1, keepdims=True) * points - pushes @ points)
    return points


def _gaps(points: Points) -> Points:
    """Between each two points. A point is infinitely far from itself."""
    gaps: Points = np.maximum(np.hypot(*(axis[:, None] - axis for axis in points.T)), 1e-9)
    np.fill_diagonal(gaps, np.inf)
    return gaps


def _link_caption(link: Entity) -> str:
    pattern = link["properties"].get("pattern")
    return str(link["type"] if pattern is None else f"{link['type']} {pattern}")
