"""Prompts, completion, and what differs on Windows."""

import errno
import os
import subprocess
import sys

import pytest
from click.shell_completion import ShellComplete

from wordle_graph.cli import main


def test_prompts_have_editing_and_history(tmp_path):
    pty = pytest.importorskip("pty")
    pytest.importorskip("readline")
    program = "from wordle_graph.cli.terminal import ask; print([ask('? ') for _ in range(3)])"
    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    environment = os.environ | {"TERM": "xterm", "INPUTRC": os.devnull}

    def screen_until(mark):
        screen = b""
        while mark not in screen:
            screen += os.read(keyboard, 1000)
        return screen

    with subprocess.Popen([sys.executable, "-c", program], env=environment, **streams):
        os.close(terminal)
        left, up, end_of_input = b"\x1b[D", b"\x1b[A", b"\x04"
        for keys in (b"crae" + left + b"n\r", up + b"\r", end_of_input):
            screen_until(b"? ")
            os.write(keyboard, keys)
        assert b"['crane', 'crane', None]" in screen_until(b"None]")
    os.close(keyboard)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("solve --list o", ("plain", "original")),
        ("solve --strategy en", ("plain", "entropy")),
        ("solve --words my", ("file", "my")),
        ("optimal --output my", ("file", "my")),
        ("past import my", ("file", "my")),
        ("past up", ("plain", "update")),
    ],
)
def test_completion(line, offered):
    *arguments, incomplete = line.split()
    items = ShellComplete(main.main, {}, "wordle-graph", "").get_completions(arguments, incomplete)
    assert [(item.type, item.value) for item in items] == [offered]


def test_a_closed_pipe_on_windows(monkeypatch):
    invalid = OSError(errno.EINVAL, "Invalid argument")
    monkeypatch.setattr(sys, "platform", "win32")
    assert main.is_closed_pipe(invalid)
    assert not main.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.txt"))
    monkeypatch.setattr(sys, "platform", "linux")
    assert not main.is_closed_pipe(invalid)
