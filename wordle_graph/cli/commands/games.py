from pathlib import Path
from typing import Any

import click

from wordle_graph.cli.options.files import INPUT_FILE, field_option
from wordle_graph.cli.options.general import format_option
from wordle_graph.cli.options.lists import ListSource, list_options
from wordle_graph.cli.output import note, show_rows
from wordle_graph.errors import WordleGraphError
from wordle_graph.phrases import counted


@click.command("games")
@click.option(
    "--import", "file", type=INPUT_FILE, help="First add the games of a CSV, JSON or Excel file."
)
@field_option
@list_options
@format_option
def command(
    file: Path | None, field: dict[str, str], source: ListSource, output_format: str
) -> None:
    """List your finished games, over all lists or the one given.

    As CSV or JSON this is an export, which --import reads back. It also reads a sheet of your own,
    and the games that the Times's page has saved.
    """
    from wordle_graph.files import read_bytes
    from wordle_graph.record.games import COLUMNS, recorded_games
    from wordle_graph.record.history import History
    from wordle_graph.record.importing import import_games

    if field and not file:
        raise click.UsageError("--field goes with --import.")
    with History() as history:
        word_list = source.recorded(history)
        if file:
            done = import_games(
                history,
                read_bytes(file),
                word_list,
                encoding=source.encoding,
                field=field,
                notify=note,
            )
            note(f"Added {counted(done.added, 'game')}; the record had {done.known:,} already.")
            if missing := done.missing_lists:
                left_out = " and ".join(
                    f"{counted(count, 'game')} with {name}" for name, count in missing.items()
                )
                raise WordleGraphError(
                    f"{left_out} could not be added without the list's words; "
                    "import again with the --words or --answers that they were played with"
                )
        rows = recorded_games(history, word_list)
    if output_format != "table":
        show_rows(rows, COLUMNS, output_format)
    elif rows:
        shown = list(map(_for_people, rows))
        show_rows(shown, list(shown[0]), output_format)
    else:
        note("No game is recorded yet; `play` one, or add one with `review --save`.")


def _for_people(row: dict[str, Any]) -> dict[str, object]:
    answer, guesses = " ".join([row["answer"], *row["other_answers"]]), " ".join(row["guesses"])
    result = f"{len(row['guesses']) if row['won'] else 'X'}/{row['max_guesses']}"
    return {
        "date": row["date"],
        "list": row["list"],
        "answer": f"{answer} (absurd)" if row["absurd"] else answer,
        "result": f"{result}*" if row["hard"] else result,
        "guesses": f"{guesses} (gave up)".lstrip() if row["gave_up"] else guesses,
    }
