"""Importing a long group chat: 200,000 messages, of which a fifth or all are results."""

import os
import random
import tempfile
from pathlib import Path

from common import COMMAND, memory, report, run

MESSAGES, PUZZLES = 200_000, 1700
CHATTER = "Shall we meet at 7:30, or is 1/2 an hour later better for everyone? 😀"


def write_chat(path: Path, one_in: int) -> None:
    rng = random.Random(1)
    with path.open("w", encoding="utf-8") as chat:
        for number in range(MESSAGES):
            player, puzzle = divmod(number // one_in, PUZZLES)
            turns = rng.randint(2, 6)
            grid = "⬛🟨⬛⬛🟩\n" * (turns - 1) + "🟩" * 5
            text = CHATTER if number % one_in else f"Wordle {puzzle:,} {turns}/6\n\n{grid}"
            chat.write(f"3/14/26, 8:02\u202fAM - Player {player}: {text}\n")


if __name__ == "__main__":
    for kind, one_in in (("a fifth", 5), ("all", 1)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["WORDLE_GRAPH_HOME"] = folder
            write_chat(chat := Path(folder, "chat.txt"), one_in)
            for step in ("import", "import again"):
                cost = run([COMMAND, "league", "import", str(chat)])
                what = f"{step}, {kind} of them results"
                report(what, f"{cost.seconds:.2f} s", "< 5 s", cost.seconds < 5)
                memory(what, cost, 200)
