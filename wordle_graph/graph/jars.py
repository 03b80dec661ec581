"""Downloading Neo4j's jars, each checked against the SHA-256 pinned in pins/."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock
from jgo.maven import Artifact, MavenContext

from wordle_graph.errors import WordleGraphError
from wordle_graph.machine import cache_folder
from wordle_graph.progress import Notify, Progress, silent

PINS = Path(__file__).with_name("pins")
DOWNLOADS_AT_ONCE = 6


def class_path(version: str, progress: Progress = silent, notify: Notify = silent) -> list[Path]:
    """The jars of one Neo4j version, fetching any that are missing or damaged."""
    pins = (PINS / f"{version}.txt").read_text(encoding="utf-8").splitlines()
    return fetch_jars([(name, digest) for name, digest in map(str.split, pins)], progress, notify)


def fetch_jars(
    pins: list[tuple[str, str]], progress: Progress = silent, notify: Notify = silent
) -> list[Path]:
    """`pins` holds `group:artifact:version[:classifier]` with the jar's SHA-256."""
    folder = cache_folder() / "jars"
    folder.mkdir(parents=True, exist_ok=True)
    maven = MavenContext(repo_cache=folder, timeout=60)
    jars = [(_artifact(maven, name), digest) for name, digest in pins]
    with FileLock(folder / "download.lock"):
        wanted = [(jar, digest) for jar, digest in jars if not _is_intact(jar, digest)]
        if wanted:
            notify(f"Downloading Neo4j Community ({len(wanted)} jars) to {folder}")
            with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as pool:
                for done, _ in enumerate(pool.map(lambda pin: _download(*pin), wanted), 1):
                    progress("Downloading Neo4j", done, len(wanted))
    return [_path(jar) for jar, _ in jars]


def _artifact(maven: MavenContext, name: str) -> Artifact:
    group, artifact, version, *classifier = name.split(":")
    return maven.project(group, artifact).at_version(version).artifact(*classifier)


def _path(jar: Artifact) -> Path:
    assert jar.cached_path is not None
    return jar.cached_path


def _is_intact(jar: Artifact, digest: str) -> bool:
    return _path(jar).exists() and hashlib.sha256(_path(jar).read_bytes()).hexdigest() == digest


def _download(jar: Artifact, digest: str) -> None:
    _path(jar).unlink(missing_ok=True)  # What an interrupted download left.
    try:
        jar.context.resolver.download(jar)
    except (OSError, RuntimeError) as error:
        raise WordleGraphError(
            f"could not download {jar.filename} ({type(error).__name__}); "
            "check the connection and run the command again, which resumes"
        ) from error
    if not _is_intact(jar, digest):
        _path(jar).unlink()
        raise WordleGraphError(
            f"{jar.filename} does not match its pinned SHA-256, so it was deleted"
        )
