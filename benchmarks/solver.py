"""Rankings, advice, review and the exact search, as whole processes, against peers if given."""

import argparse
import random
import subprocess
import tempfile
import time
from pathlib import Path
from string import ascii_lowercase

import psutil
from common import COMMAND, at_most, faster, memory, python, race, run

from wordle_graph import bundled_list

ORIGINAL = ["--list", "original"]
DODDLE_RANKS = """
from doddle.enums import SolverType
from doddle.factory import create_models
dictionary, _, _, solver, _ = create_models(5, solver_type=SolverType.ENTROPY)
assert str(solver.get_best_guess(*dictionary.words).word) == "SOARE"
"""
PATIENCE = 150
SELBY_HOURS = {"normal": 3.7, "hard": 2.4}
"""Estimates for his solver over all openers, extrapolated from random ones on a faster machine."""


def advice() -> None:
    solve = [COMMAND, "solve"]
    run([*solve, "crane=bbbbb"])  # Compiles, if need be.
    imports, start, on_tree, off_tree, worst, review = race(
        python("import numpy, click"),
        solve,
        [*solve, "tarse=bbbbb"],
        [*solve, "crane=bbbbb"],
        [*solve, "fuzzy=bbbbb"],
        [COMMAND, "review", "adieu", "balsa", "gloat", "float"],
        rounds=7,
    )
    at_most("solve, no clue vs importing numpy and click", start.seconds, imports.seconds, 2.5)
    at_most("solve on the tree vs the same", on_tree.seconds, imports.seconds, 2.5)
    at_most("solve off the tree vs the same", off_tree.seconds, imports.seconds, 15)
    at_most("solve, 1,349 words left vs the same", worst.seconds, imports.seconds, 15)
    at_most("review of four guesses vs solve off the tree", review.seconds, off_tree.seconds, 5)


def proofs(selby: str | None) -> None:
    for mode, flags, his_flag, factor in (("normal", [], "", 400), ("hard", ["--hard"], "-H", 20)):
        ours = [COMMAND, "optimal", *ORIGINAL, *flags]
        if selby:
            one, his = race([*ours, "--opener", "salet"], f"{selby} -w salet {his_flag}", rounds=3)
            faster(f"one opener, {mode} vs Selby", one.seconds, his.seconds, 1)
        proof = run(ours)
        faster(
            f"all openers, {mode} vs his estimate", proof.seconds, SELBY_HOURS[mode] * 3600, factor
        )
        memory(f"all openers, {mode}", proof, 2048)


def rankings(doddle: str | None) -> None:
    simulate = [COMMAND, "simulate", *ORIGINAL, "--strategy", "entropy", "--opener", "salet"]
    openers, simulation = race([COMMAND, "openers", *ORIGINAL], simulate, rounds=5)
    if not doddle:
        print(f"openers {openers.seconds:.2f} s, simulate {simulation.seconds:.2f} s; no --doddle")
        return
    faster("openers vs doddle", openers.seconds, run([doddle, "-c", DODDLE_RANKS]).seconds, 20)
    every_game = [
        Path(doddle).with_name("doddle"),
        "benchmark",
        "--guess=salet",
        "--solver=entropy",
    ]
    start, what = time.perf_counter(), "simulate by entropy vs doddle"
    with psutil.Popen(every_game, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as peer:
        try:
            peer.wait(PATIENCE * simulation.seconds)
        except psutil.TimeoutExpired:
            what += ", stopped unfinished"
            for process in [*peer.children(recursive=True), peer]:
                process.kill()
    faster(what, simulation.seconds, time.perf_counter() - start, 100)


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
    parser.add_argument("--selby", help="shell command of his solver, with the original lists")
    parser.add_argument("--doddle", help="path of a Python that has doddle; takes minutes")
    parser.add_argument("--tenfold", action="store_true", help="also rank 148,550 words")
    parser.add_argument("--only", choices=["advice", "proofs", "sizes", "rankings"])
    options = parser.parse_args()
    parts = {
        "advice": advice,
        "proofs": lambda: proofs(options.selby),
        "sizes": lambda: sizes(options.tenfold),
        "rankings": lambda: rankings(options.doddle),
    }
    for name in [options.only] if options.only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
