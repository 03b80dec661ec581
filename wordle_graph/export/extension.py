"""Writing the browser extension into a folder, with a word list and its trees."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from wordle_graph.errors import WordleGraphError
from wordle_graph.export.browser_list import SHARED_FILES, check_size, compact, list_data
from wordle_graph.export.browser_trees import trees_for
from wordle_graph.export.folders import check_folder, read_folder, write_folder
from wordle_graph.files import FileName
from wordle_graph.lists import WordList, bundled_list
from wordle_graph.machine import shipped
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
) -> None:
    """`matches` are more sites to run on.

    `time_limit` is for each of the two searches that a list of one's own needs.
    """
    folder, word_list = Path(folder), word_list or bundled_list()
    check_folder(folder, MARKER)
    check_size(word_list)
    files = read_folder(shipped("extension"), ["*.css", "*.html", "*.js", "*.json"])
    # The modules import ../web/, which at the top of an extension is web/.
    files |= read_folder(shipped("web"), SHARED_FILES, prefix="web/")
    files["manifest.json"] = _manifest(
        files["manifest.json"], [matches] if isinstance(matches, str) else matches
    )
    trees = trees_for(word_list, folder / "list.json", time_limit, progress, notify)
    data = list_data(word_list, trees)
    files |= {"list.json": compact(data), "about.json": compact(data["about"])}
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
