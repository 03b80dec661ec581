import sys
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle_graph.cli.options.files import OutputFile
from wordle_graph.cli.options.general import format_option, jobs_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.options.server import Server, server_options, write_option
from wordle_graph.cli.output import note, show_rows
from wordle_graph.cli.terminal import progress_bar
from wordle_graph.phrases import counted

if TYPE_CHECKING:
    from wordle_graph.disjoint.search import DisjointSearch


@click.command("five")
@click.option("--size", type=click.IntRange(1, 100), default=5, help="Words in a set [default: 5].")
@click.option("--limit", type=click.IntRange(0), help="Stop after this many sets.")
@click.option("--count", is_flag=True, help="Only count the sets of each size up to --size.")
@click.option("--graphml", type=OutputFile(), help="Write the sets' words for Gephi.")
@write_option
@jobs_option
@list_options
@server_options
@format_option
def command(
    size: int,
    limit: int | None,
    count: bool,
    graphml: Path | None,
    write: bool,
    jobs: int | None,
    source: ListSource,
    server: Server,
    output_format: str,
) -> None:
    """Find five words with 25 distinct letters, or other shapes."""
    if count and (graphml or write or limit is not None):
        raise click.UsageError(
            "--count lists no sets, so it takes no --limit, --graphml or --write."
        )
    from wordle_graph.disjoint.search import DisjointSearch

    search = DisjointSearch(source.read(), size, limit=limit, jobs=jobs, notify=note)
    if count:
        with progress_bar() as progress:
            counts = search.counts(progress)
        show_rows(map(asdict, counts), list(asdict(counts[0])), output_format)
        return
    # Results are stored first, each by a search of its own: the listing may end at any line.
    if write:
        _store(search, server)
    if graphml:
        with progress_bar() as progress:
            search.write_graphml(graphml, progress)
    with progress_bar(wanted=not sys.stdout.isatty()) as progress:
        found = search.write_sets(sys.stdout.buffer, output_format, progress)
    note(f"Found {counted(found, 'set')}" + (", stopping at --limit." if found == limit else "."))


def _store(search: "DisjointSearch", server: Server) -> None:
    from wordle_graph.graph.write_back import MAX_SETS, check_set_count, write_sets

    word_list = search.classes.word_list
    server.check_writable(word_list)
    with progress_bar() as progress:
        sets = list(islice(search.sets(progress), MAX_SETS + 1))
    check_set_count(len(sets))
    with server.writing(counted(len(sets), "set")) as database, progress_bar() as progress:
        complete = len(sets) != search.limit
        write_sets(database, word_list, search.size, sets, complete=complete, progress=progress)
