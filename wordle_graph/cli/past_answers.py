"""Keeping the past answers up to date, for those who have said yes."""

import sys
from typing import TYPE_CHECKING

from wordle_graph.cli.output import note
from wordle_graph.cli.prompt import ask
from wordle_graph.cli.settings import add_setting, read_settings, settings_path

if TYPE_CHECKING:
    from wordle_graph.past.updating import Sources


def catch_up(may_ask: bool = False) -> None:
    """With no setting, nothing is fetched, and only someone at a terminal is asked."""
    wanted = read_settings().get("update-past")
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if wanted or (wanted is None and may_ask and at_a_terminal and _agrees()):
        from wordle_graph.past import updating

        updating.catch_up(sources(), note)


def sources(source: str | None = None, bulk: str | None = None) -> "Sources":
    """Those given, else those of the settings. A `source` given alone stays alone."""
    from wordle_graph.past.updating import Sources

    settings = {} if source is not None else read_settings()
    return Sources.of(settings.get("past-source", source), bulk or settings.get("past-bulk"))


def _agrees() -> bool:
    question = (
        "Advice is better by almost half a guess when it knows the Times's past answers.\n"
        f"They come from {' and '.join(sources().hosts)}, at most once a day.\n"
        "Fetch them, and keep them up to date? [y/n] "
    )
    while (reply := ask(question)) is not None:
        if reply.lower() in ("y", "yes", "n", "no", ""):
            wanted = reply.lower().startswith("y")
            if add_setting("update-past", wanted):
                note(f"To change your mind, edit update-past in {settings_path()}.")
            return wanted
        question = "Type y or n: "
    return False
