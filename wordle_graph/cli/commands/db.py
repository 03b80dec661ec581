import click

from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.output import note, show_record
from wordle_graph.cli.terminal import progress_bar


@click.command("db")
@click.argument("action", type=click.Choice(["start", "stop", "status"]))
@format_option
def command(action: str, output_format: str) -> None:
    """Run a local Neo4j server, with no Docker or Java needed."""
    from wordle_graph.graph.local_server import LocalServer, LostLoginError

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
    text = (
        None if running else f"The local server {'has stopped' if stopped else 'is not running'}."
    )
    show_record({"running": running, **login}, output_format, text)
