"""How soon the light commands answer, and the game draws its first frame."""

import os
import pty
import statistics
import subprocess
import tempfile
import time

from common import COMMAND, at_most, python, race, run


def first_frame() -> float:
    """Until the keyboard's last row has reached a real terminal device."""
    screen, terminal = pty.openpty()
    with tempfile.TemporaryDirectory() as home:
        settings = {"WORDLE_GRAPH_HOME": home, "TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        start = time.perf_counter()
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
        with subprocess.Popen([COMMAND, "play"], env=os.environ | settings, **streams) as game:
            os.close(terminal)
            drawn = b""
            while b" M " not in drawn:
                drawn += os.read(screen, 65536)
            elapsed = time.perf_counter() - start
            game.kill()
    os.close(screen)
    return elapsed


def main() -> None:
    imports, usage, score = race(
        python("import click, rich.console"),
        [COMMAND, "--help"],
        [COMMAND, "score", "diver", "elder"],
        rounds=21,
    )
    at_most("--help vs importing click and rich", usage.seconds, imports.seconds, 1.5)
    at_most("score vs importing click and rich", score.seconds, imports.seconds, 1.5)
    pairs = [(first_frame(), run(python("import textual.app")).seconds) for _ in range(11)]
    frame, textual = map(statistics.median, zip(*pairs, strict=True))
    at_most("first frame vs importing textual.app", frame, textual, 2)


if __name__ == "__main__":
    main()
