"""The server's jars: downloaded once, and checked against the SHA-256 pinned for each."""

import hashlib
import os
from pathlib import Path

from filelock import FileLock

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import replacing
from wordle_graph.machine import cache_folder, map_in_threads
from wordle_graph.progress import Notify, Progress, silent

PINS = Path(__file__).with_name("pins")
MIRROR = "WORDLE_GRAPH_MAVEN_MIRROR"
DOWNLOADS_AT_ONCE = 6
DOWNLOAD_SECONDS = 60


def class_path(version: str, progress: Progress = silent, notify: Notify = silent) -> list[Path]:
    """The jars of one Neo4j version, fetching any that don't have the SHA-256 pinned for them."""
    folder = cache_folder() / "jars"
    folder.mkdir(parents=True, exist_ok=True)
    jars = {_maven_path(name): digest for name, digest, *_ in _pins(version)}
    with FileLock(folder / "download.lock"):
        if wanted := [jar for jar, digest in jars.items() if not _is_intact(folder / jar, digest)]:
            notify(f"Downloading Neo4j Community and its plugins ({len(wanted)} jars) to {folder}")
            downloads = map_in_threads(
                lambda jar: _download(jar, folder / jar, jars[jar]), wanted, DOWNLOADS_AT_ONCE
            )
            for done, _ in enumerate(downloads, 1):
                progress("Downloading Neo4j", done, len(wanted))
    return [folder / jar for jar in jars]


def plugin_jars(version: str) -> list[Path]:
    """Those that hold procedures, which Neo4j looks for only in its plugins folder."""
    names = (name for name, _, *marks in _pins(version) if "plugin" in marks)
    return [cache_folder() / "jars" / _maven_path(name) for name in names]


def _pins(version: str) -> list[list[str]]:
    """For each jar, its name and its SHA-256, and then `plugin` if it is one."""
    return list(map(str.split, (PINS / f"{version}.txt").read_text(encoding="utf-8").splitlines()))


def _maven_path(name: str) -> str:
    """Where a repository keeps `group:artifact:version[:classifier]`."""
    group, artifact, version, *classifier = name.split(":")
    file = "-".join([artifact, version, *classifier])
    return f"{group.replace('.', '/')}/{artifact}/{version}/{file}.jar"


def _is_intact(file: Path, digest: str) -> bool:
    return file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == digest


def _download(jar: str, file: Path, digest: str) -> None:
    from jgo.constants import MAVEN_CENTRAL_URL

    from wordle_graph.fetching import UntrustedError, fetch

    repository = (os.environ.get(MIRROR) or MAVEN_CENTRAL_URL).rstrip("/")
    try:
        content = fetch(f"{repository}/{jar}", DOWNLOAD_SECONDS)
    except UntrustedError:
        raise
    except WordleGraphError as error:
        raise WordleGraphError(
            f"{error}; run the command again, which resumes, or set {MIRROR} to the address of a "
            "Maven repository that you can reach"
        ) from None
    if hashlib.sha256(content).hexdigest() != digest:
        raise WordleGraphError(f"{file.name} does not match its pinned SHA-256, so it was not kept")
    file.parent.mkdir(parents=True, exist_ok=True)
    with replacing(file) as scratch:
        scratch.write_bytes(content)
