"""Reviews, as whole commands, beside the last release."""

import argparse

from common import COMMAND, at_most, faster, race, released, report, run, store_past_answers

ORDINARY = (
    "adieu balsa gloat float",
    "crane moist light fight",
    "slate crony nerdy nervy",
    "crane match batch watch --hard",
)
POOR = "mummy puppy fuzzy vivid --answer crane --no-today"  # It uses up the search's steps.
HARD = "adieu crony pluck --answer watch --hard --date 2026-10-01"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds

    store_past_answers()

    def both(game: str) -> list[float]:
        commands = [[*program, "review", *game.split()] for program in ([COMMAND], released())]
        for command in commands:
            run(command)  # Compiles the search, if that is still to do.
        return [cost.seconds for cost in race(*commands, rounds=rounds)]

    for game in ORDINARY:
        ours, before = both(f"{game} --today")
        report(f"review {game}", f"{ours:.2f} s ({before:.2f} s)", "< 1 s", ours < 1)
    at_most(f"review {POOR}", *both(POOR), 1.1)
    faster(f"review {HARD}", *both(HARD), 3)


if __name__ == "__main__":
    main()
