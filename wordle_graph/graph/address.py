"""Where a database is, and how to log in."""

import socket
from dataclasses import dataclass, field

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

    def __str__(self) -> str:
        return f"{self.uri}, database {self.database}" if self.database else self.uri


def accepts_connections(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.5)
        return probe.connect_ex((LOOPBACK, port)) == 0
