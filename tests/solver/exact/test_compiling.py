"""The cache of machine code, in new processes, on the smallest entry."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from wordle_graph.solver.exact.machine_code import KERNEL

PROGRAM = """
import sys
from pathlib import Path
import numpy as np
from wordle_graph.solver.exact import machine_code

machine_code.cache_folder = lambda: Path(sys.argv[1])
if sys.argv[2:]:
    machine_code._processor = lambda: ("another", "")
weight = machine_code.Entry("bounds.weigh", np.array([2, 5, 40]))(np.array([0, 2], np.uint16))
print(weight, "compiled" if "numba" in sys.modules else "loaded")
"""


def run(*arguments):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.more
def test_a_damaged_or_foreign_file_is_compiled_again(tmp_path):
    assert [run(tmp_path), run(tmp_path)] == ["42 compiled", "42 loaded"]
    [ours] = tmp_path.rglob("*.bin")
    whole = ours.read_bytes()
    assert run(tmp_path, "on another processor") == "42 compiled"
    [foreign] = set(tmp_path.rglob("*.bin")) - {ours}
    for content in (foreign.read_bytes(), whole[:100] + bytes(50) + whole[150:], b""):
        ours.write_bytes(content)
        assert run(tmp_path) == "42 compiled"
    assert run(tmp_path) == "42 loaded"


def test_a_folder_that_cannot_be_written_is_done_without():
    assert run(Path(os.devnull, "cache")) == "42 compiled"


@pytest.mark.parametrize("path", sorted(KERNEL.glob("*.py")), ids=lambda path: path.name)
def test_the_kernel_takes_nothing_from_outside_the_files_that_make_its_key(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    ours = [n.module for n in nodes if isinstance(n, ast.ImportFrom) and "wordle_graph" in n.module]
    assert all(".kernel." in module for module in ours)
