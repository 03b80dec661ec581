import time
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from wordle_graph.cli.options.files import OutputFolder
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note, say
from wordle_graph.cli.settings import catch_up, sources
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.tables.guard import printable


@click.command("web")
@click.argument("folder", metavar="[DIR]", type=OutputFolder(), required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), help="Without DIR; 0 for any free one [default: 8642]."
)
@click.option("--open/--no-open", "opens", default=True, help="Without DIR, open the browser.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0),
    default=20,
    metavar="SECONDS",
    help="For each of the two searches that your own list needs [default: 20].",
)
@list_options
def command(
    folder: Path | None, port: int | None, opens: bool, time_limit: float, source: ListSource
) -> None:
    """Serve the site for phones, or write it to a folder."""
    import webbrowser
    from threading import Thread

    from wordle_graph.export.site import PORT, serve_site, write_site

    if folder and port is not None:
        raise click.UsageError("give DIR to write the site, or --port to serve it; not both.")
    catch_up()
    word_list, bulk = source.read(), sources().bulk
    if folder:
        with progress_bar() as progress:
            write_site(
                folder, word_list, bulk=bulk, time_limit=time_limit, progress=progress, notify=note
            )
        say(printable(f"Wrote the site for {word_list.name} to {folder.resolve()}"))
        note("Copy the folder to any static host with HTTPS, and open it on your phone.")
        return
    with ExitStack() as serving:
        with progress_bar() as progress:
            port = PORT if port is None else port
            site = serve_site(
                word_list, port, bulk=bulk, time_limit=time_limit, progress=progress, notify=note
            )
            address = serving.enter_context(site)
        say(printable(f"Serving the site for {word_list.name} at {address}"))
        note("Press Ctrl-C to stop.")
        if opens:  # Some browsers don't return until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
