"""Options that several commands share, each group gathered into one argument."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from wordle_graph.cli.output import note
from wordle_graph.cli.progress import progress_bar
from wordle_graph.solver import STRATEGIES

if TYPE_CHECKING:
    from wordle_graph.graph.database import Database
    from wordle_graph.lists import WordList

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

INPUT_FILE = click.Path(dir_okay=False, path_type=Path)


class OutputFile(click.Path):
    """Checked before the work starts, so that a typing slip never costs a long search."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, writable=True, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not Path(value).parent.is_dir():
            self.fail(f"there is no folder {str(Path(value).parent)!r}.", param, ctx)
        return super().convert(value, param, ctx)


class ChartFile(OutputFile):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if Path(value).suffix.lower() not in (".png", ".svg", ".pdf"):
            self.fail("its name must end in .png, .svg or .pdf.", param, ctx)
        return super().convert(value, param, ctx)


class ListSource(NamedTuple):
    list_name: str | None
    words: Path | None
    answers: Path | None
    name: str | None
    length: int
    column: str | None
    encoding: str | None

    @property
    def given(self) -> bool:
        return bool(self.list_name or self.words or self.answers)

    def read(self) -> "WordList":
        from wordle_graph.lists import BUNDLED, DEFAULT_LIST, read_list

        if self.list_name and self.words:
            raise click.UsageError("give --list or --words, not both.")
        if self.list_name not in (None, *BUNDLED):
            raise click.UsageError(f"--list is {' or '.join(BUNDLED)}; for a file, use --words.")
        if not (self.words or self.answers) and (self.name or self.length != 5):
            raise click.UsageError(
                f"{'--name' if self.name else '--length'} goes with --words or --answers."
            )
        if self.name in BUNDLED:
            raise click.UsageError(f"--name {self.name} is reserved for the bundled list.")
        return read_list(
            self.words,
            self.answers,
            base=self.list_name or DEFAULT_LIST,
            name=self.name,
            length=self.length,
            column=self.column,
            encoding=self.encoding,
            notify=note,
        )


class Server(NamedTuple):
    uri: str | None
    username: str | None
    database: str | None

    def connect(self) -> "Database":
        from wordle_graph.graph.connect import connect

        with progress_bar() as progress:
            return connect(**self._asdict(), progress=progress, notify=note)

    @contextmanager
    def writing(self, what: str) -> Iterator["Database"]:
        """Connect for a write, and afterwards say where it went."""
        with self.connect() as database:
            yield database
            note(f"Wrote {what} to {database.address}")


def _gathered(argument: str, group: type[ListSource | Server], *options: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gather(**values: Any) -> None:
            gathered = group(*(values.pop(field) for field in group._fields))
            command(**values, **{argument: gathered})

        decorated: Command = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


list_options = _gathered(
    "source",
    ListSource,
    click.option(
        "--list", "list_name", metavar="nyt|original", help="A bundled list [default: nyt]."
    ),
    click.option("--words", type=INPUT_FILE, help="Your own legal words."),
    click.option("--answers", type=INPUT_FILE, help="The answers [default: all of --words]."),
    click.option("--name", help="The graph's name for a list from files."),
    click.option(
        "--length", type=click.IntRange(2, 12), default=5, help="Word length to take from files."
    ),
    click.option("--column", help="The header, or number from 1, of a file's column of words."),
    click.option("--encoding", help="The encoding of files that are not UTF-8."),
)
server_options = _gathered(
    "server",
    Server,
    click.option("--uri", help="The Neo4j server [default: NEO4J_URI, else one on this machine]."),
    click.option("--username", help="The user; the password comes from NEO4J_PASSWORD."),
    click.option("--database", help="The database's name on the server."),
)
format_option = click.option(
    "--format", "output_format", type=click.Choice(["table", "json", "csv"]), default="table"
)
jobs_option = click.option("--jobs", type=click.IntRange(1), help="Cores to use [default: all].")
hard_option = click.option("--hard", is_flag=True, help="Hard mode: use every letter found.")
write_option = click.option("--write", is_flag=True, help="Also store the result in Neo4j.")
strategy_option = click.option(
    "--strategy", type=click.Choice(STRATEGIES), default="optimal", help="[default: optimal]"
)
weight_option = click.option(
    "--position-weight",
    type=click.FloatRange(0, 10),
    default=1.0,
    help="How much `positional` cares where letters stand [default: 1].",
)
plot_option = click.option("--plot", type=ChartFile(), help="Draw a chart: .png, .svg or .pdf.")
