"""What a query returns, and its forms: text, a DataFrame, a networkx graph, GraphML."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import FileName, replacing
from wordle_graph.tables.guard import printable

if TYPE_CHECKING:
    import networkx
    import pandas

Row = dict[str, Any]
NOTEBOOK_ROWS = 30


class Entity(Row):
    """A node, relationship or path. Its `id` tells it from a twin, and is not part of its JSON."""

    def __init__(self, id: str = "", /, **fields: Any) -> None:
        super().__init__(fields)
        self.id = id


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[Row]
    plan: str | None = field(default=None, repr=False)
    """After EXPLAIN or PROFILE, the plan as the server draws it."""
    profile: list[Row] | None = field(default=None, repr=False)
    """After PROFILE, each step's `operator`, `depth`, `details`, `rows` and `db_hits`."""
    changes: dict[str, int] = field(default_factory=dict)
    """What a write did, such as `nodes_created`."""
    warnings: list[str] = field(default_factory=list, repr=False)

    @property
    def db_hits(self) -> int | None:
        """After PROFILE, how often the query asked the store for something."""
        return None if self.profile is None else sum(step["db_hits"] for step in self.profile)

    @property
    def changes_text(self) -> str:
        return ", ".join(f"{kind.replace('_', ' ')}: {n:,}" for kind, n in self.changes.items())

    def to_df(self) -> "pandas.DataFrame":
        import pandas

        return pandas.DataFrame(self.rows, columns=self.columns)

    def to_networkx(self) -> "networkx.MultiDiGraph[str]":
        """The nodes and relationships returned, keyed by element id.

        Each has its properties, and its `labels` or its `type`.
        """
        import networkx

        nodes: dict[str, Entity] = {}
        links: dict[str, Entity] = {}
        gather(self.rows, nodes, links)
        if self.rows and not nodes:
            raise WordleGraphError(
                "the query returns values only; return nodes or paths for a graph"
            )
        graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        graph.add_nodes_from(
            (key, node["properties"] | {"labels": node["labels"]}) for key, node in nodes.items()
        )
        for key, link in links.items():
            ends = link["start"].id, link["end"].id
            graph.add_edge(*ends, key)
            graph.edges[*ends, key].update(link["properties"], type=link["type"])
        return graph

    def to_graphml(self, path: FileName) -> "networkx.MultiDiGraph[str]":
        """Write `to_networkx` for Gephi, which shows the attribute `label`. Returns the graph."""
        import networkx

        graph = self.to_networkx()
        nodes, links = list(graph.nodes.values()), list(graph.edges.values())
        for node in nodes:
            node.update(label=_caption(node), labels=":".join(node["labels"]))
        for link in links:
            link.update(label=link.get("pattern", link["type"]))
        _fit_graphml(nodes)
        _fit_graphml(links)
        with replacing(path) as scratch, scratch.open("wb") as file:
            networkx.write_graphml(graph, file, infer_numeric_types=True)
        return graph

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        shown = Table(self.columns, list(map(readable, self.rows[:NOTEBOOK_ROWS])))
        said = f"Rows: {len(self.rows):,}. {self.changes_text}"
        plan = f"<pre>{escape(self.plan)}</pre>" if self.plan else ""
        return f"{shown.to_df().to_html(index=False)}<p>{said}</p>{plan}"


def _fit_graphml(records: list[Row]) -> None:
    """A GraphML attribute is a number, a truth value or text throughout, and `id` is taken."""
    kinds = defaultdict(set)
    for record in records:
        if "id" in record:
            record["stored_id"] = record.pop("id")
        for key, value in record.items():
            kinds[key].add(type(value))
    textual = {key for key, seen in kinds.items() if not (seen <= {int, float} or seen == {bool})}
    for record in records:
        for key in record.keys() & textual:
            record[key] = printable(
                record[key] if isinstance(record[key], str) else _text(record[key])
            )


def gather(value: object, nodes: dict[str, Entity], links: dict[str, Entity]) -> None:
    """Add those in `value` to `nodes` and `links`, by id."""
    if isinstance(value, Entity) and "labels" in value:
        nodes.setdefault(value.id, value)
    elif isinstance(value, Entity) and "type" in value:
        links.setdefault(value.id, value)
        gather([value["start"], value["end"]], nodes, links)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            gather(item, nodes, links)


def caption(node: Entity) -> str:
    return _caption(node["properties"])


def _caption(properties: Row) -> str:
    keys = ["name", "label", "title", *sorted(properties.keys() - {"managed"})]
    return printable(next((str(properties[key]) for key in keys if key in properties), ""))


def readable(row: Row) -> Row:
    """With its nodes, relationships and paths as Cypher writes them."""
    return {column: _text(value) if _has_entity(value) else value for column, value in row.items()}


def _has_entity(value: object) -> bool:
    if isinstance(value, dict):
        return isinstance(value, Entity) or any(map(_has_entity, value.values()))
    return isinstance(value, list) and any(map(_has_entity, value))


def _text(value: object) -> str:
    match value:
        case Entity() if "labels" in value:
            labels = "".join(f":{label}" for label in value["labels"])
            return f"({labels}{_properties(value)})"
        case Entity() if "type" in value:
            return _text(value["start"]) + _step(value, value["end"])
        case Entity():
            first, *others = value["nodes"]
            return _text(first) + "".join(map(_step, value["relationships"], others))
        case dict():
            return "{" + ", ".join(f"{key}: {_text(item)}" for key, item in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_text, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _step(link: Entity, node: Entity) -> str:
    middle = f"-[:{link['type']}{_properties(link)}]-"
    return (f"{middle}>" if link["end"].id == node.id else f"<{middle}") + _text(node)


def _properties(entity: Entity) -> str:
    return f" {_text(dict(sorted(entity['properties'].items())))}" if entity["properties"] else ""
