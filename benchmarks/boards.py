"""Several boards, beside a rule of thumb and beside doddle; and Absurdle's shortest win."""

import argparse
import statistics
import subprocess
import time
from functools import lru_cache

import numpy as np
from common import COMMAND, faster, python, race, report

import wordle_graph as wg
from wordle_graph.solver.position import Position

DODDLE_PLAYS = """
import sys
from doddle import Doddle
play = Doddle(solver_type="entropy")
print(sum(play(game.split(","), "trace").rows[-1].n for game in sys.argv[1:]))
"""
DODDLE_GAMES = 50


def rule_of_thumb(games: list[list[str]]) -> list[int]:
    """From TRACE: a known word, or else the most bits plus twice the chance of solving a board."""
    start = Position.after(wg.bundled_list())
    every = np.arange(len(start.word_list))

    @lru_cache(maxsize=512)
    def worth(board: Position) -> np.ndarray:
        return board.splits(every).entropy + 2 * board.are_candidates(every) / len(board.candidates)

    @lru_cache(maxsize=512)
    def branches(board: Position, guess: int) -> dict[int, Position]:
        return {word: b for b in board.branches(guess).values() for word in b.candidates.tolist()}

    def play(answers: list[str]) -> int:
        boards = dict.fromkeys(start.scorer.indexes(answers).tolist(), start)
        guess, turns = start.scorer.index["trace"], 1
        while boards := {a: branches(b, guess)[a] for a, b in boards.items() if a != guess}:
            known = [answer for answer, board in boards.items() if len(board.candidates) == 1]
            guess = known[0] if known else int(sum(map(worth, boards.values())).argmax())
            turns += 1
        return turns

    return list(map(play, games))


def against_the_rule(boards: int, sample: int) -> None:
    ours = wg.simulate_boards(boards, sample=sample)
    gains = np.array(rule_of_thumb(ours.answers.tolist())) - ours.guesses.to_numpy()
    error = statistics.stdev(gains.tolist()) / sample**0.5
    measured = f"{ours.guesses.mean():.3f}, {gains.mean():.3f} fewer (± {error:.3f})"
    report(f"{boards} boards vs the rule of thumb", measured, ">= 0.05", gains.mean() >= 0.05)
    report(f"{boards} boards, games lost", str(sum(~ours.won)), "0", ours.won.all())


def against_doddle(boards: int, program: str) -> None:
    """Its words are those of `original`, and its `--simul` plays by the same engine."""
    start = time.perf_counter()
    ours = wg.simulate_boards(boards, wg.bundled_list("original"), sample=DODDLE_GAMES)
    middle = time.perf_counter()
    total = subprocess.check_output([*python(DODDLE_PLAYS, program), *map(",".join, ours.answers)])
    faster(f"{boards} boards vs doddle", middle - start, time.perf_counter() - middle, 1)
    mean, theirs = ours.guesses.mean(), int(total) / DODDLE_GAMES
    report(f"{boards} boards vs doddle, mean", f"{mean:.2f} vs {theirs:.2f}", "less", mean < theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, nargs="*", default=[2, 4, 8])
    parser.add_argument("--sample", type=int, default=1000)
    parser.add_argument("--doddle", metavar="PYTHON", help="path of a Python that has doddle")
    options = parser.parse_args()
    for boards in options.boards:
        against_the_rule(boards, options.sample)
        if options.doddle:
            against_doddle(boards, options.doddle)
    move, absurd = race(
        [COMMAND, "solve", "--boards", "4", "carle=bbbbb/bybbb/bbbby/bbybb"],
        [COMMAND, "optimal", "--absurd"],
        rounds=5,
    )
    report("a move for four boards", f"{move.seconds:.2f} s", "< 1 s", move.seconds < 1)
    report("Absurdle's shortest win", f"{absurd.seconds:.2f} s", "< 10 s", absurd.seconds < 10)


if __name__ == "__main__":
    main()
