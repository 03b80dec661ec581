"""What only someone at a terminal gets: prompts with editing, and progress bars for slow work."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from wordle_graph.progress import Progress, silent

if TYPE_CHECKING:
    import rich.progress

PATIENCE_SECONDS = 0.4


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask(prompt: str) -> str | None:
    """The next line without its padding, or None at the end of the input.

    Only someone at a terminal is prompted, and never through a redirected stdout.
    """
    if sys.stdin is None:
        return None
    if at_a_terminal():
        # Importing it is what turns editing on. Windows has none, and its console edits by itself.
        with suppress(ImportError):
            import readline  # noqa: F401
        # Readline takes the whole prompt for one line when it works out where the cursor is.
        above, newline, last = prompt.rpartition("\n")
        sys.stdout.write(above + newline)
        try:
            return _tidy(input(last))
        except EOFError:
            sys.stdout.write("\n")
            return None
    if sys.stdin.isatty() and sys.stderr:
        sys.stderr.write(prompt)
        sys.stderr.flush()
    line = sys.stdin.readline()
    return _tidy(line) if line else None


def _tidy(line: str) -> str:
    return line.lstrip("\ufeff").strip()


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Progress]:
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield silent
        return
    due = time.monotonic() + PATIENCE_SECONDS
    bar: rich.progress.Progress | None = None

    def report(activity: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() > due:
            bar = stack.enter_context(_new_bar())
        if bar is not None:
            bar.update(bar.task_ids[0], description=activity, completed=done, total=total)

    with ExitStack() as stack:
        yield report


def _new_bar() -> "rich.progress.Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("")
    return bar
