"""Writing the browser extension into a folder, with a word list and its trees."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from wordle_graph.errors import WordleGraphError
from wordle_graph.export.bundle import (
    bundle,
    check_folder,
    compact,
    read_folder,
    shared_files,
    write_folder,
)
from wordle_graph.files import FileName
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import shipped
from wordle_graph.past.answers import PastAnswers
from wordle_graph.past.updating import PUBLIC_BULK
from wordle_graph.progress import Notify, Progress, silent

MARKER = "WRITTEN-BY-WORDLE-GRAPH.txt"
MATCH = re.compile(
    r"""(?P<site>
        (?P<scheme>\*|https?)://
        (?: \* | (?:\*\.)? [\w-]+ (?:\.[\w-]+)* \.? | \[[\da-fA-F:]+\] )
        (?: : (?: \* | (?P<port>\d+) ) )?
        | file://
    ) /\S*""",
    re.VERBOSE | re.ASCII,
)
MAX_PORT = 65535


def write_extension(
    folder: FileName,
    word_list: WordList | None = None,
    matches: Sequence[str] = (),
    time_limit: float | None = 60,
    progress: Progress = silent,
    notify: Notify = silent,
    *,
    past: PastAnswers | None = None,
    bulk: str | None = PUBLIC_BULK,
) -> None:
    """`matches` are more sites to run on. The rest is as for `write_site`."""
    folder, word_list = Path(folder), word_list or bundled_list()
    check_folder(folder, MARKER)
    files = read_folder(shipped("extension"), ["*.css", "*.html", "*.js", "*.json"])
    # The modules import ../web/, which at the top of an extension is web/.
    files |= shared_files(prefix="web/")
    files["manifest.json"] = _manifest(
        files["manifest.json"], [matches] if isinstance(matches, str) else matches
    )
    about, data = bundle(word_list, past, bulk, folder / "list.json", time_limit, progress, notify)
    files |= {"list.json": compact(data), "about.json": compact(about)}
    write_folder(folder, MARKER, "extension", files)


def _manifest(template: bytes, matches: Sequence[str]) -> bytes:
    manifest = json.loads(template)
    for pattern in matches:
        manifest["content_scripts"][0]["matches"].append(pattern)
        # Chrome takes only whole sites here.
        manifest["web_accessible_resources"][0]["matches"].append(_site_of(pattern) + "/*")
    return json.dumps(manifest, indent=2).encode() + b"\n"


def _site_of(pattern: str) -> str:
    """Chrome refuses a whole extension for one bad pattern."""
    if not (parts := MATCH.fullmatch(pattern)):
        why = "one looks like 'https://example.com/wordle/*'"
    elif parts["port"] and parts["scheme"] == "*":
        why = "with a port, Chrome needs http:// or https:// in place of *://"
    elif parts["port"] and float(parts["port"]) > MAX_PORT:
        why = f"a port is at most {MAX_PORT}"
    else:
        return parts["site"]
    raise WordleGraphError(f"{pattern!r} is not a match pattern; {why}")
