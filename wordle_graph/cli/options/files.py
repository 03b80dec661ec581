"""Options that name files. They are checked together, before any work starts."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from wordle_graph.errors import FileError


def _from_home(value: Any) -> str:
    """No shell expands ~ on Windows, or after `--words=`."""
    return os.path.expanduser(os.fsdecode(value))  # noqa: PTH111 - Path raises on ~$book.xlsx


class NamedFile(click.Path):
    """A command may read a file twice, but never writes one that it reads or writes elsewhere."""

    def __init__(self, written: bool) -> None:
        super().__init__(dir_okay=False, readable=False, allow_dash=True, path_type=Path)
        self.written = written

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(os.fsdecode(super().convert(_from_home(value), param, ctx)))
        if str(path) == "-" != str(value):  # ./- is a file
            path = path.absolute()
        if ctx and not ctx.resilient_parsing:
            self._claim(path, param, ctx)
        return path

    def _claim(self, path: Path, param: click.Parameter | None, ctx: click.Context) -> None:
        claims = ctx.meta.setdefault(__name__, {})
        mine = (param.get_error_hint(ctx) if param else "FILE", self.written)
        for identity in self._identities(path):
            other, other_written = claims.setdefault(identity, mine)
            if (other, other_written) == mine:
                continue
            if isinstance(identity, str):
                self.fail(f"{other} already uses {identity}.", param, ctx)
            if self.written or other_written:
                self.fail(
                    f"{other} names the same file, which would be overwritten; "
                    "choose another name for the output.",
                    param,
                    ctx,
                )

    def _identities(self, path: Path) -> list[object]:
        """What is equal for two names of one file, through links and redirections too."""
        standard = str(path) == "-"
        found: list[object] = []
        if standard:
            found.append("standard output" if self.written else "standard input")
        elif not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on odd names
            found.append(Path(os.path.realpath(path)))
        with suppress(OSError, AttributeError):
            stream = sys.stdout if self.written else sys.stdin
            status = os.fstat(stream.fileno()) if standard else path.stat()
            if stat.S_ISREG(status.st_mode):
                found.append((status.st_dev, status.st_ino))
        return found


INPUT_FILE = NamedFile(written=False)


class OutputFile(NamedFile):
    """With `-`, the file alone goes to stdout, and what the command prints goes to stderr."""

    def __init__(self) -> None:
        super().__init__(written=True)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from wordle_graph.files import check_writable, is_standard, stdout_reserved

        path = super().convert(value, param, ctx)
        if ctx and ctx.resilient_parsing:
            return path
        if not path.parent.is_dir():
            self.fail(f"there is no folder {str(path.parent)!r}.", param, ctx)
        try:
            check_writable(path)
        except FileError as error:
            self.fail(f"can't write {error}.", param, ctx)
        if ctx and is_standard(path):
            ctx.with_resource(stdout_reserved())
        return path


class ChartFile(OutputFile):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if str(value) != "-" and Path(value).suffix.lower() not in (".png", ".svg", ".pdf"):
            self.fail("its name must end in .png, .svg or .pdf.", param, ctx)
        return super().convert(value, param, ctx)


class OutputFolder(click.Path):
    """A folder that exists or can be made, and can be written to."""

    def __init__(self) -> None:
        super().__init__(file_okay=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from wordle_graph.files import check_writable

        path = Path(os.fsdecode(super().convert(_from_home(value), param, ctx)))
        if str(value) == "-":
            self.fail("a folder can't go to standard output.", param, ctx)
        nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
        try:
            check_writable(nearest / ".trial")
        except FileError as error:
            self.fail(f"can't write in {nearest}: {error.strerror}.", param, ctx)
        return path


def _fields(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    parts = [pair.partition("=") for pair in pairs]
    if not all(role and heading for role, _, heading in parts):
        raise click.BadParameter("write it as ROLE=HEADING, such as date=Day.")
    return {role: heading for role, _, heading in parts}


field_option = click.option(
    "--field",
    metavar="ROLE=HEADING",
    multiple=True,
    callback=_fields,
    help="Say which column of a table is which; it may be repeated.",
)
plot_option = click.option(
    "--plot", type=ChartFile(), help="Draw a chart: .png, .svg or .pdf; - for SVG on stdout."
)
