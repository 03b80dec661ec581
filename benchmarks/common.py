"""Timing things side by side, and printing ratios against their targets."""

import compileall
import functools
import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy

from wordle_graph.machine import cache_folder

ROOT = Path(__file__).parents[1]
RELEASE = "facf1f8"
"""The last release: no job may be slower than it was there."""
COMMAND = str(Path(sys.executable).with_name("wordle-graph"))
REFERENCE_DATA = Path(
    os.environ.get("WORDLE_GRAPH_REFERENCE_DATA", Path(__file__).parents[2] / "shared" / "data")
)
# A user's habits and past answers would change the work.
_HOME = tempfile.TemporaryDirectory()
os.environ |= {"WORDLE_GRAPH_SETTINGS": os.devnull, "WORDLE_GRAPH_HOME": _HOME.name}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def python(code: str, program: str = sys.executable) -> list[str]:
    """Without -P, the release's Python would import the checkout when run from there."""
    return [program, "-P", "-c", code]


@functools.cache
def released_python() -> str:
    """A Python that has the package as it was at RELEASE, beside this one's libraries."""
    folder = cache_folder() / "releases" / RELEASE
    program = folder / "venv" / "bin" / "python"
    if not (folder / "installed").exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        (folder / "source").mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder / "source", check=True)
        venv.create(folder / "venv", symlinks=True)
        [packages] = folder.glob("venv/lib/*/site-packages")
        (packages / "libraries.pth").write_text(str(Path(numpy.__file__).parents[1]))
        install = ["install", "--quiet", "--no-deps", "--ignore-installed", folder / "source"]
        subprocess.run([program, "-P", "-m", "pip", *install], check=True)
        (folder / "installed").touch()
    compileall.compile_dir(ROOT / "wordle_graph", quiet=1)  # As pip did for the release.
    return str(program)


def released() -> list[str]:
    """The command as it was at RELEASE."""
    return [str(Path(released_python()).with_name("wordle-graph"))]


def store_past_answers() -> None:
    """The release stores them, since both can read its format."""
    for file in sorted(REFERENCE_DATA.glob("past-answers*.csv")):
        run([*released(), "past", "import", str(file)])


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(command: Sequence[str] | str) -> Cost:
    """Wall time and peak memory of a whole process. A string goes through the shell."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        command, shell=isinstance(command, str), stdin=quiet, stdout=quiet, stderr=quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(time.perf_counter() - start, kilobytes / 1024, usage.ru_utime + usage.ru_stime)


def race(*commands: Sequence[str] | str, rounds: int = 11) -> list[Cost]:
    """Median costs, taking turns so that a noisy moment is shared by all."""
    results = zip(*([run(command) for command in commands] for _ in range(rounds)), strict=True)
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in results]


def at_most(what: str, ours: float, reference: float, limit: float) -> None:
    report(
        what,
        f"{ours / reference:.2f}x ({ours:.4g} s / {reference:.4g} s)",
        f"<= {limit}x",
        ours <= limit * reference,
    )


def faster(what: str, ours: float, reference: float, factor: float) -> None:
    report(
        what,
        f"{reference / ours:.2f}x faster ({ours:.4g} s vs {reference:.4g} s)",
        f">= {factor}x",
        reference >= factor * ours,
    )


def memory(what: str, cost: Cost, limit: float) -> None:
    report(what, f"{cost.megabytes:.0f} MB", f"< {limit} MB", cost.megabytes < limit)


def report(what: str, measured: str, target: str, met: bool) -> None:
    print(f"{what:<52}{measured:<44}{target:<11}{'ok' if met else 'MISSED'}", flush=True)
