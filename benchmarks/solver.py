"""Advice and the exact search, as whole processes, beside the last release and beside peers."""

import argparse
import csv
import gzip
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from string import ascii_lowercase

import psutil
from common import (
    COMMAND,
    REFERENCE_DATA,
    ROOT,
    at_most,
    faster,
    memory,
    python,
    race,
    released,
    report,
    run,
    store_past_answers,
)

from wordle_graph import bundled_list, score

ORIGINAL = ["--list", "original"]
MODES = {"normal": ([], []), "hard": (["--hard"], ["-H"])}
"""Our flags, and Selby's."""
RANKS = (1, 100, 1_000, 3_000, 5_000, 7_400, 10_000, 12_500, 14_000, 14_700)
PATIENCE = 3
"""Selby's solver is stopped at so many times our CPU time: it takes minutes for a poor opener."""
DODDLE_RANKS = """
from doddle.enums import SolverType
from doddle.factory import create_models
dictionary, _, _, solver, _ = create_models(5, solver_type=SolverType.ENTROPY)
assert str(solver.get_best_guess(*dictionary.words).word) == "SOARE"
"""


def ranking(mode: str) -> list[str]:
    with gzip.open(REFERENCE_DATA / "nyt-opener-totals.csv.gz", "rt") as file:
        return [row["opener"] for row in csv.DictReader(file) if row["mode"] == mode]


def both(*arguments: str) -> list[list[str]]:
    return [[COMMAND, *arguments], [*released(), *arguments]]


def advice() -> None:
    clues = ("tarse=bbbbb", "crane=bbbbb", "fuzzy=bbbbb", "crane=bbgbb --hard")
    solves = [f"solve {clue} {day}" for day in ("--no-today", "--today") for clue in clues]
    for command in (*solves, "optimal --opener crane", "openers"):
        ours, before = race(*both(*command.split()), rounds=7)
        at_most(f"{command} vs the release", ours.seconds, before.seconds, 1.1)


def waits() -> None:
    """What a player waits for, on first clues that are drawn by chance."""
    chance, answers = random.Random(1), bundled_list("nyt").answers
    pairs = []
    for opener in ("crane", "slate", "adieu", "stare", "audio") * 4:
        clue = f"{opener}={score(opener, chance.choice(answers))}"
        pairs.append(race(*both("solve", clue), rounds=3))
    ours, before = (statistics.median(pair[side].seconds for pair in pairs) for side in (0, 1))
    faster("solve after a first clue vs the release", ours, before, 2)
    for command, factor in (
        ("solve --hard crane=bybby", 5),
        ("solve --absurd", 5),
        ("solve --boards 16", 3),
        ("solve --boards 32", 3),
    ):
        now, then = race(*both(*command.split()), rounds=1)
        faster(f"{command} vs the release", now.seconds, then.seconds, factor)


def proofs() -> None:
    day, best = "optimal --date 2026-10-01", " ".join(ranking("normal")[:100])
    for what, command, factor in (
        ("all openers", "optimal --list original", 1),
        ("all openers, hard", "optimal --list original --hard", 1),
        ("a day's opener", day, 1),
        ("a day's opener, hard", f"{day} --hard", 1),
        ("the best 100, named", f"openers --by optimal {best}", 1),
        ("the best 100, found", "openers --by optimal --top 100", 1),
    ):
        ours, before = race(*both(*command.split()), rounds=3)
        faster(f"{what} vs the release", ours.seconds, before.seconds, factor)
        memory(f"{what} vs the release", ours, round(before.megabytes * 1.02))


def first_compile() -> None:
    with tempfile.TemporaryDirectory() as folder:
        afresh = f"XDG_CACHE_HOME=$(mktemp -d {folder}/XXXX) "
        commands = both("solve", "crane=bbbbb", "--no-today")
        ours, before = race(*(afresh + shlex.join(each) for each in commands), rounds=3)
    at_most("the first solve vs the release", ours.seconds, before.seconds, 1)


def within(what: str, command: list[str], limit: float) -> None:
    cost = run(command)
    measured = f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
    report(what, measured, f"< {limit} s", cost.seconds < limit)


def certificates() -> None:
    check = [sys.executable, str(ROOT / "scripts" / "check_certificate.py")]
    with tempfile.NamedTemporaryFile() as file:
        for problem, limit in (
            ("--opener tarse", 30),
            ("--opener salet --hard", 30),
            ("--list original", 1200),
        ):
            write = [COMMAND, "optimal", *problem.split(), "--certificate", file.name]
            within(f"writing {problem}", write, limit)
            within(f"checking {problem}", [*check, file.name], limit)


def questions() -> None:
    for command, limit in (("--familiar --sets 3", 30), ("--familiar --sets 4", 30)):
        within(f"openers {command}", [COMMAND, "openers", *command.split()], limit)
    quordle = "adieu story clump nervy watch float party --answer float,nervy,watch,party"
    for command, limit in (
        ("difficulty", 5),
        ("difficulty --length 6", 5),
        ("optimal --within 3", 10),
        ("solve --within 3", 10),
        (f"review --boards 4 {quordle}", 5),
    ):
        within(command, [COMMAND, *command.split()], limit)


def pairs() -> None:
    for words, limit in (("--familiar", 30), ("--any-word", 600)):
        for by in ("mean-left", "entropy", "worst-case", "groups"):
            within(
                f"pairs {words} by {by}", [COMMAND, "openers", "--pairs", words, "--by", by], limit
            )


def against_selby(what: str, ours: list[str], his: list[str]) -> None:
    cost, spent = run([COMMAND, "optimal", *ours]).cpu_seconds, 0.0
    with psutil.Popen(his, stdout=subprocess.DEVNULL) as peer:
        while spent < PATIENCE * cost and peer.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.02)
            spent = sum(peer.cpu_times()[:2])
        peer.kill()
    stopped = ", stopped" if spent >= PATIENCE * cost else ""
    measured = f"{spent / cost:.2f}x less CPU ({cost:.3g} s vs {spent:.3g} s{stopped})"
    report(f"{what} vs Selby", measured, "> 1x", cost < spent)


def selby(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        nyt, original = bundled_list("nyt"), bundled_list("original")
        legal, answers, every = (f"{folder}/{name}.txt" for name in ("legal", "answers", "every"))
        for path, words in ((legal, nyt.words), (answers, nyt.answers), (every, original.words)):
            Path(path).write_text("".join(f"{word}\n" for word in words))
        against_selby(
            "prate, 12,972 answers, any strategy",
            ["--words", every, "--opener", "prate", "--any"],
            [program, "-a", every, "-h", every, "-w", "prate", "-d", "-n100"],
        )
        for mode, (flags, his_flags) in MODES.items():
            openers = ranking(mode)
            for rank in RANKS:
                against_selby(
                    f"{openers[rank - 1]}, rank {rank:,}, {mode}",
                    ["--opener", openers[rank - 1], *flags],
                    [program, "-a", legal, "-h", answers, "-w", openers[rank - 1], *his_flags],
                )


def doddle(program: str) -> None:
    [ours] = race([COMMAND, "openers", *ORIGINAL], rounds=5)
    faster("openers vs doddle", ours.seconds, run(python(DODDLE_RANKS, program)).seconds, 20)


def sizes(tenfold: bool) -> None:
    words = set(bundled_list().words)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(words))
        memory("14,855 answers and guesses", run([COMMAND, "openers", "--words", str(path)]), 1024)
        rng = random.Random(0)
        while tenfold and len(words) < 148_550:
            words.add("".join(rng.choices(ascii_lowercase, k=5)))
        if tenfold:
            path.write_text("\n".join(words))
            cost = run([COMMAND, "openers", "--words", str(path)])
            memory(f"148,550 answers and guesses ({cost.seconds:.0f} s)", cost, 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--selby", metavar="PROGRAM", help="path of his compiled solver")
    parser.add_argument("--doddle", metavar="PYTHON", help="path of a Python that has doddle")
    parser.add_argument("--tenfold", action="store_true", help="also rank 148,550 words")
    parser.add_argument(
        "--only",
        choices=[
            "advice",
            "waits",
            "proofs",
            "compile",
            "certificates",
            "pairs",
            "questions",
            "sizes",
            "peers",
        ],
    )
    options = parser.parse_args()

    def peers() -> None:
        for compare, path in ((selby, options.selby), (doddle, options.doddle)):
            if path:
                compare(path)

    parts = {
        "advice": advice,
        "proofs": proofs,
        "waits": waits,
        "compile": first_compile,
        "certificates": certificates,
        "pairs": pairs,
        "questions": questions,
        "sizes": lambda: sizes(options.tenfold),
        "peers": peers,
    }
    store_past_answers()
    for command in both("solve", "crane=bbbbb", "--no-today"):
        run(command)  # Compiles the search, if that is still to do.
    for name in [options.only] if options.only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
