"""The queries in cypher/.

Each runs as pasted, so its values stand in one marked line: `WITH 10 AS top  // Edit these values.`
Here they become parameters, with those values as defaults.
"""

import json
import re
from functools import cache
from typing import NamedTuple

from wordle_graph.machine import shipped

VALUES_LINE = re.compile(r"(?<![^\r\n])WITH [^\r\n]*// Edit these values\.")
VALUE = re.compile(r"(?:'([^'\\]*)'|(?<![\w.$-])(0|[1-9]\d*|true|false)) AS (\w+)")
NEEDS = re.compile(r"Needs `(\w+)[^`]*`")


class Query(NamedTuple):
    description: str
    """A file's first comment."""
    cypher: str
    defaults: dict[str, object]

    @classmethod
    def parse(cls, text: str) -> "Query":
        """Any Cypher. Only a marked line is changed.

        >>> Query.parse("WITH 'nyt' AS list, 9 AS top  // Edit these values.")[1:]
        ('WITH $list AS list, $top AS top  // Edit these values.', {'list': 'nyt', 'top': 9})
        """
        defaults: dict[str, object] = {}

        def as_parameter(value: re.Match[str]) -> str:
            string, other, name = value.groups()
            defaults[name] = json.loads(other) if other else string
            return f"${name} AS {name}"

        cypher = VALUES_LINE.sub(lambda line: VALUE.sub(as_parameter, line[0]), text, count=1)
        comment = re.match(r"// (.*)", text)
        return cls(comment[1] if comment else "", cypher, defaults)

    @property
    def needs(self) -> str | None:
        """The command whose --write stores what the query reads."""
        found = NEEDS.search(self.description)
        return found[1] if found else None


@cache
def library() -> dict[str, Query]:
    paths = sorted(shipped("cypher").glob("*.cypher"), key=lambda path: path.stem)
    return {path.stem: Query.parse(path.read_text(encoding="utf-8")) for path in paths}
