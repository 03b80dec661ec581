"""Options that choose a Neo4j server, and the Cypher to send it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

import click

from wordle_graph.cli.options.files import INPUT_FILE
from wordle_graph.cli.options.general import gathered_as
from wordle_graph.cli.options.lists import ListSource
from wordle_graph.cli.output import note
from wordle_graph.cli.terminal import progress_bar

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database
    from wordle_graph.lists import WordList


FILE_NAME = re.compile(r"-|[\w.~:-]*[/\\][\w.-][\w./\\ ~-]*|[\w .-]+\.(cypher|cql|cyp)")


class Server(NamedTuple):
    uri: str | None
    username: str | None
    database: str | None

    def connect(self) -> "Database":
        from wordle_graph.graph.connect import connect

        with progress_bar() as progress:
            return connect(**self._asdict(), progress=progress, notify=note)

    def loaded_list(self, source: ListSource) -> "WordList":
        """The list that the options name, where --list may be any list in the graph."""
        from wordle_graph.graph.catalog import stored_list
        from wordle_graph.lists import BUNDLED

        if source.words or source.answers or not source.list_name or source.list_name in BUNDLED:
            return source.read()
        with self.connect() as database:
            return stored_list(database, source.list_name, source.spelling)

    def check_writable(self, word_list: "WordList | None" = None) -> None:
        """Fail now, and not after a long search, if --write would fail."""
        from wordle_graph.graph.write_back import check_writable

        with self.connect() as database:
            check_writable(database, word_list)

    @contextmanager
    def writing(self, what: str) -> Iterator["Database"]:
        """Connect for a write, and say where it goes."""
        with self.connect() as database:
            note(f"Writing {what} to {database.address}")
            yield database


def cypher_argument(text: str) -> str:
    """The text itself, or that of the file which it names."""
    from wordle_graph.files import read_text

    # Path's own methods raise on a name that is too long, as Cypher may be.
    if FILE_NAME.fullmatch(text) or os.path.exists(text):  # noqa: PTH110
        return read_text(INPUT_FILE.convert(text, None, click.get_current_context()))
    return text


server_options = gathered_as(
    "server",
    Server,
    click.option("--uri", help="The Neo4j server [default: NEO4J_URI, else one on this machine]."),
    click.option("--username", help="The user; the password comes from NEO4J_PASSWORD."),
    click.option("--database", help="The database's name on the server."),
)
write_option = click.option("--write", is_flag=True, help="Also store the result in Neo4j.")
