"""The settings file: daily habits as defaults for flags, and keeping past answers up to date."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wordle_graph.cli.output import note
from wordle_graph.cli.terminal import ask, at_a_terminal
from wordle_graph.errors import WordleGraphError
from wordle_graph.files import read_text, write_text
from wordle_graph.machine import APP, state_folder

if TYPE_CHECKING:
    from wordle_graph.past.updating import Sources

DAILY_COMMANDS = ("play", "review", "solve")
"""Analysis is left out, so that its figures are the same for everyone."""

# Each key, with the parameter that it sets and whether it does so in every command.
KEYS = {
    "today": ("today", False),
    "familiar": ("familiar", False),
    "hard": ("hard", False),
    "list": ("list_name", True),
    "high-contrast": ("high_contrast", True),
}
KINDS = {
    **dict.fromkeys([*KEYS, "update-past"], bool),
    **dict.fromkeys(["list", "past-source", "past-bulk"], str),
}
NAMED_BY = "WORDLE_GRAPH_SETTINGS"


def settings_path() -> Path:
    named = os.environ.get(NAMED_BY)
    return Path(named).expanduser() if named else Path(click.get_app_dir(APP), "settings.toml")


def add_setting(key: str, value: bool) -> bool:
    """The first answer stands, and the rest of the file stays as its owner wrote it.

    False if the file can't be written.
    """
    from filelock import FileLock

    path = settings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(state_folder() / "settings.lock"):
            if key not in read_settings():
                lines = read_text(path).splitlines() if path.exists() else []
                write_text(path, "\n".join([*lines, f"{key} = {str(value).lower()}", ""]))
    except OSError as error:
        note(f"Your answer could not be saved: {error}")
        return False
    return True


def defaults_for(command: click.Command) -> dict[str, object]:
    """Its part of click's `default_map`. A command that takes no setting never reads the file."""
    own = {parameter.name for parameter in command.params}
    taken = {
        key: parameter
        for key, (parameter, everywhere) in KEYS.items()
        if parameter in own and (everywhere or command.name in DAILY_COMMANDS)
    }
    settings = read_settings() if taken else {}
    return {taken[key]: value for key, value in settings.items() if key in taken}


def from_settings(parameter: str) -> bool:
    """Whether the value is only a habit, which must give way where a flag would be wrong usage."""
    context = click.get_current_context(silent=True)
    source = context.get_parameter_source(parameter) if context else None
    return source is click.core.ParameterSource.DEFAULT_MAP


def read_settings() -> dict[str, Any]:
    path = settings_path()
    if not path.exists():
        if os.environ.get(NAMED_BY):
            raise WordleGraphError(f"{NAMED_BY} names {path}, and there is no such file")
        return {}
    import tomllib

    try:
        table = tomllib.loads(_without_repeats(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise WordleGraphError(
            f'{path}: {error}; write each line as hard = true, or list = "nyt"'
        ) from None
    settings = {key.lower().replace("_", "-"): value for key, value in table.items()}
    for key, value in settings.items():
        if fault := _fault(key, value):
            raise WordleGraphError(f"{path}: {fault}")
    return settings


def _without_repeats(text: str) -> str:
    """A line that comes twice says nothing new. It is left blank, so that line numbers hold."""
    lines = text.splitlines()
    return "\n".join("" if line in lines[:number] else line for number, line in enumerate(lines))


def _fault(key: str, value: object) -> str | None:
    from wordle_graph.lists import BUNDLED

    if key not in KINDS:
        return f"{key!r} is not a setting; they are {', '.join(KINDS)}"
    if key == "list" and value not in BUNDLED:
        return f"list is one of {', '.join(BUNDLED)}, not {value!r}"
    expected = "true or false" if KINDS[key] is bool else "an address in quotes"
    return None if isinstance(value, KINDS[key]) else f"{key} is {expected}, not {value!r}"


def catch_up(may_ask: bool = False) -> None:
    """With no setting, nothing is fetched, and only someone at a terminal is asked."""
    wanted = read_settings().get("update-past")
    if wanted or (wanted is None and may_ask and at_a_terminal() and _agrees()):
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
