"""Odd names of lists, and writes that fail."""

import errno
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

from wordle_graph import WordleGraphError
from wordle_graph.files import replacing, write_text


def test_a_file_name_that_is_not_utf_8(cli, word_file, tmp_path):
    try:
        words = ["--words", word_file("bat cat", os.fsdecode(b"caf\xe9"))]
    except (OSError, UnicodeError):
        pytest.skip("this file system has no such names")
    cli("review", "bat", "cat", *words, "--save", "--html", tmp_path / "review.html")
    cli("web", *words, tmp_path / "site")
    assert "caf\\ufffd" in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["openers", "simulate"])
def test_a_control_character_leaves_a_chart_well_formed(cli, word_file, tmp_path, command):
    chart = tmp_path / "chart.svg"
    cli(command, "--words", word_file("bat cat"), "--name", "a\x01b--c", "--plot", chart)
    assert ElementTree.parse(chart).getroot().tag.endswith("svg")


def test_a_failed_write_names_the_file(tmp_path):
    with pytest.raises(WordleGraphError, match=r"out\.csv: full"), replacing(tmp_path / "out.csv"):
        raise OSError(errno.ENOSPC, "full")


def test_a_file_that_is_open_elsewhere(tmp_path, monkeypatch):
    def refuse(scratch, target):  # As Windows does.
        raise PermissionError(errno.EACCES, "Access is denied", str(scratch))

    write_text(tmp_path / "out.csv", "old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(WordleGraphError, match=r"out\.csv: Access is denied; if a spreadsheet"):
        write_text(tmp_path / "out.csv", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
