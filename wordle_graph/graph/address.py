"""Where a server is, and how to log in to it."""

from dataclasses import dataclass, field
from pathlib import Path

LOOPBACK = "127.0.0.1"
DEFAULT_USERNAME = "neo4j"


@dataclass(frozen=True)
class Address:
    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
    browser: str | None = None
    """Neo4j Browser's address, for the servers that this project runs."""
    home: Path | None = None
    """The local server's folder."""

    def __str__(self) -> str:
        return f"{self.uri}, database {self.database}" if self.database else self.uri
