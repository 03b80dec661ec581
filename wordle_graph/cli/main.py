"""The entry point: finds the command, and turns failures into one line."""

import atexit
import errno
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import click

from wordle_graph.cli.output import discard, note
from wordle_graph.cli.settings import defaults_for
from wordle_graph.errors import WordleGraphError

COMMANDS = sorted(path.stem for path in Path(__file__).with_name("commands").glob("[a-z]*.py"))
GROUPS = {
    "For players": (
        "solve play review difficulty stats league candidates web extension games past",
        "wordle-graph solve crane=bygbb",
    ),
    "For graph learners": (
        "learn load query ladder network lists unload db",
        "wordle-graph query traps",
    ),
    "For programmers": (
        "optimal openers simulate verify five score",
        "wordle-graph openers adieu crane --by optimal",
    ),
}
"""The commands as the help lists them, with an example for each group."""


class Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"wordle_graph.cli.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, (names, example) in GROUPS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names.split()))
            with formatter.section(title):
                formatter.write_dl([(f"{c.name:<10}", c.get_short_help_str(200)) for c in commands])
                formatter.write_paragraph()
                formatter.write_text(f"Try: {example}")

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if name and command and not ctx.resilient_parsing:
            ctx.default_map = {name: defaults_for(command)}
        return name, command, rest

    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except WordleGraphError as error:
            message = str(error)
        except OSError as error:
            if is_closed_pipe(error):
                discard(sys.stdout)  # The reader has all it wants.
                ctx.exit(0)
            message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        except MemoryError:
            message = "out of memory; try a smaller list"
        else:
            return result
        note(f"Error: {message}")
        raise click.exceptions.Exit(1)


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, with no file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wordle-graph")
def main() -> None:
    """Wordle advice, reviews and proofs, and the words as a graph in Neo4j."""


def run() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Nothing here uses BLAS, whose thread pool would only slow numpy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many lasting objects, and collecting among them would only waste time.
    gc.set_threshold(100_000)
    ending: list[int] = []
    atexit.register(_end_at_once, ending)  # The first to be registered runs last.
    try:
        # On Windows click would expand $path in Cypher, and * and ? in patterns.
        main(prog_name="wordle-graph", windows_expand_args=False)
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            ending.append(leaving.code)
        raise


def _end_at_once(status: list[int]) -> None:
    """Taking down every module takes longer than most searches, and nothing is left to save."""
    with suppress(OSError):  # Python then reports the failure as it exits.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        if status:
            os._exit(status[0])
