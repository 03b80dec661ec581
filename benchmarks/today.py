"""Advice for the Times's game: a replay of real days, familiar words, and the cost of a date.

The starting rates and the openers come from the days before the replay.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile

from common import COMMAND, at_most, race, report

FIRST_DAY, LAST_DAY = "2026-05-01", "2026-08-21"
SAMPLED_DAYS = ("2026-06-01", "2026-07-01", "2026-08-01", LAST_DAY)
CLUES = ("crane=bbbbb", "slate=bbybb", "adieu=ybbbb", "stare=bbbby", "raise=bybbb")
BOOK_CLUE = "tarse=bbbbb"
"""`solve --no-today` reads this from the stored book, and a date has to search."""


def start(*arguments: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen([COMMAND, *arguments, "--format", "json"], stdout=subprocess.PIPE)


def result(process: "subprocess.Popen[bytes]") -> dict:
    output, _ = process.communicate()
    if process.returncode:
        sys.exit(f"failed: {process.args!r}")
    return dict(json.loads(output))


def figure(what: str, value: float, limit: float) -> None:
    report(what, f"{value:.5g}", f"<= {limit}", value <= limit)


def replay(first: str) -> None:
    days = ["simulate", "--from", first, "--to", LAST_DAY]
    modes = [("normal", start(*days), 3.15), ("hard", start(*days, "--hard"), 3.3)]
    for mode, process, limit in modes:
        played = result(process)
        figure(f"{played['games']} days, {mode} mode: mean guesses", played["mean"], limit)
        figure(f"{played['games']} days, {mode} mode: games lost", played["failed"], 0)


def stored_openers() -> None:
    for mode in ([], ["--hard"]):
        gaps = []
        for day in SAMPLED_DAYS:
            word = result(start("solve", "--date", day, *mode))["suggestions"][0]["word"]
            own = result(start("optimal", "--date", day, "--opener", word, *mode))
            gaps.append(own["mean"] - result(start("optimal", "--date", day, *mode))["mean"])
        figure(f"{word} falls short on {len(gaps)} days by at most", max(gaps), 0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "past", metavar="FILE", nargs="+", help="the past answers, for `past import`"
    )
    parser.add_argument("--from", dest="first", default=FIRST_DAY, help="the replay's first day")
    parser.add_argument("--rounds", type=int, default=3, help="of each timing")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLE_GRAPH_HOME"] = home
        for file in options.past:
            result(start("past", "import", file))
        trace = result(start("optimal", "--familiar", "--opener", "trace"))
        figure("TRACE with familiar words: total guesses", trace["total"], 7_940)
        for clues in [[], *([clue] for clue in (*CLUES, BOOK_CLUE))]:
            solve = [COMMAND, "solve", *clues]
            dated, plain = race(
                [*solve, "--date", LAST_DAY], [*solve, "--no-today"], rounds=options.rounds
            )
            at_most(
                " ".join(["solve", *clues, "--date vs --no-today"]), dated.seconds, plain.seconds, 2
            )
        replay(options.first)
        stored_openers()  # Last, as its proofs change what `solve` opens with.


if __name__ == "__main__":
    main()
