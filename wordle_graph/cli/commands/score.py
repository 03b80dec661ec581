import click

from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import spelling_options
from wordle_graph.cli.options.server import Server, server_options
from wordle_graph.cli.output import show_record
from wordle_graph.rules import Spelling


@click.command("score")
@click.argument("guess")
@click.argument("answer")
@click.option("--graph", is_flag=True, help="Score in Cypher.")
@spelling_options
@server_options
@format_option
def command(
    guess: str,
    answer: str,
    graph: bool,
    spelling: Spelling,
    server: Server,
    output_format: str,
) -> None:
    """Colour a guess against an answer."""
    from wordle_graph.rules.scoring import colour, word_pair

    guess, answer = word_pair(guess, answer, spelling)
    if graph:
        from wordle_graph.graph.queries import score_in_graph

        with server.connect() as database:
            pattern = score_in_graph(database, guess, answer, spelling)
    else:
        pattern = colour(guess, answer)
    show_record(
        {"guess": guess, "answer": answer, "pattern": pattern}, output_format, pattern.emoji()
    )
