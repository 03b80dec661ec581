from pathlib import Path

import click

from wordle_graph.cli.options.files import INPUT_FILE, OutputFile
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.errors import WordleGraphError


@click.command("db")
@click.argument("action", type=click.Choice(["start", "stop", "status", "dump", "restore"]))
@click.argument("file", required=False, shell_complete=INPUT_FILE.shell_complete)
@click.option("--replace", is_flag=True, help="With restore: in place of the server's graph.")
@format_option
def command(action: str, file: str | None, replace: bool, output_format: str) -> None:
    """Run a local Neo4j server, with no Docker or Java needed.

    `db dump FILE` writes its graph in Neo4j's own format, and `db restore FILE` reads that back.
    """
    if (file is not None) != (action in ("dump", "restore")):
        raise click.UsageError("dump and restore take a FILE, and nothing else does.")
    if replace and action != "restore":
        raise click.UsageError("--replace goes with restore.")
    if file is None:
        _control(action, output_format)
        return
    kind = OutputFile() if action == "dump" else INPUT_FILE
    _transfer(action, kind.convert(file, None, click.get_current_context()), replace, output_format)


def _control(action: str, output_format: str) -> None:
    from wordle_graph.graph.local_server import LocalServer, LostLoginError, works

    server = LocalServer()
    if action == "start":
        with progress_bar() as progress:
            server.start(progress, note)
    stopped = action == "stop" and server.stop()
    try:
        address = server.address()
        running = address is not None
    except LostLoginError as lost:
        note(f"Note: {lost}.")
        address, running = None, True
    login = {key: getattr(address, key, None) for key in ("uri", "browser", "username", "password")}
    text = None
    if not running:
        text = f"The local server {'has stopped' if stopped else 'is not running'}."
    show_record({"running": running, **login}, output_format, text)
    if action == "status" and address and not works(address):
        raise WordleGraphError(
            "the server runs, but its database is not open, as happens after a full disk. Free "
            "some space if need be; then `wordle-graph db start` mends it"
        )


def _transfer(action: str, path: Path, replace: bool, output_format: str) -> None:
    from wordle_graph.graph.local_server import LocalServer

    with progress_bar() as progress:
        if action == "dump":
            LocalServer().dump(path, progress, note)
        else:
            LocalServer().restore(path, progress, note, replace=replace)
    text = f"Wrote the graph to {path}." if action == "dump" else f"Restored the graph from {path}."
    show_record({"action": action, "file": str(path)}, output_format, text)
