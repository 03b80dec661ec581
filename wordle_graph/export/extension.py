"""Writing the browser extension into a folder, with a word list and its trees."""

import json
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import write_text
from wordle_graph.lists import TIERS, WordList
from wordle_graph.lists.sources import is_bundled
from wordle_graph.progress import Notify, Progress, silent
from wordle_graph.resources import shipped
from wordle_graph.solver.tree import stored_strategy

MARKER = "WRITTEN-BY-WORDLE-GRAPH.txt"
MARKER_TEXT = (
    "`wordle-graph extension` wrote this folder, and may write its own files here again.\n"
)
MAX_PATTERNS = 10**9
"""Words times answers: the browser ranks them all when the tree has no move."""
MATCH = re.compile(r"((?:\*|https?)://(?:\*|(?:\*\.)?[a-z\d.-]+)(?::(?:\d{1,5}|\*))?|file://)/\S*")


def write_extension(
    folder: Path,
    word_list: WordList,
    matches: Sequence[str] = (),
    time_limit: float | None = None,
    progress: Progress = silent,
    notify: Notify = silent,
) -> None:
    """`time_limit` is for each of the two searches that a list of one's own needs."""
    if folder.exists() and not (folder / MARKER).is_file() and any(folder.iterdir()):
        raise WordleGraphError(
            f"{folder} holds files that this command did not write; give a new or empty folder"
        )
    if len(word_list) * len(word_list.answers) > MAX_PATTERNS:
        raise WordleGraphError(
            f"{len(word_list):,} words times {len(word_list.answers):,} answers is over the "
            f"extension's limit of {MAX_PATTERNS:,}; give fewer --answers"
        )
    source = shipped("extension")
    files = {
        path.name: path.read_text(encoding="utf-8")
        for path in source.iterdir()
        if path.suffix in (".css", ".html", ".js", ".json")
    }
    files["manifest.json"] = _manifest(files["manifest.json"], matches)
    trees = {
        mode: _tree(word_list, mode, time_limit, progress, notify) for mode in ("normal", "hard")
    }
    files["list.json"] = json.dumps(list_data(word_list, trees), separators=(",", ":"))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).write_text(MARKER_TEXT, encoding="utf-8")
    for name, text in files.items():
        write_text(folder / name, text)


def list_data(word_list: WordList, trees: dict[str, Any]) -> dict[str, Any]:
    tiers = {tier: word_list.in_tier(tier) for tier in TIERS}
    found = {mode: tree for mode, tree in trees.items() if tree}
    return {"words": word_list.words, "tiers": tiers, "trees": found}


def _manifest(template: str, matches: Sequence[str]) -> str:
    manifest = json.loads(template)
    for pattern in matches:
        if not (parts := MATCH.fullmatch(pattern)):
            raise WordleGraphError(
                f"{pattern!r} is not a match pattern; one looks like 'https://example.com/wordle/*'"
            )
        manifest["content_scripts"][0]["matches"].append(pattern)
        # Chrome takes only whole sites here.
        manifest["web_accessible_resources"][0]["matches"].append(parts[1] + "/*")
    return json.dumps(manifest, indent=2) + "\n"


def _tree(
    word_list: WordList, mode: str, time_limit: float | None, progress: Progress, notify: Notify
) -> dict[str, Any] | None:
    hard = mode == "hard"
    if is_bundled(word_list):
        return {"root": stored_strategy(word_list.name, hard).root.as_json(), "proven": True}
    from wordle_graph.solver.exact.optimal import optimal

    started = time.monotonic()
    try:
        best = optimal(
            word_list, hard=hard, time_limit=time_limit, progress=progress, notify=notify
        )
    except WordleGraphError as error:
        notify(f"No tree for {mode} mode, so advice there is by ranking: {error}")
        return None
    if not best.proven and (time_limit is None or time.monotonic() - started < time_limit):
        raise KeyboardInterrupt  # The search took it as a wish for the best so far.
    if best.strategy is None:
        why = "wins every game in six" if best.proven else "was found within --time-limit"
        notify(f"No tree for {mode} mode {why}, so advice there is by ranking.")
        return None
    if not best.proven:
        notify(f"The tree for {mode} mode is the best found within --time-limit, and not proven.")
    return {"root": best.strategy.root.as_json(), "proven": best.proven}
