"""The commands that write the site and the extension, and the one that serves the site."""

import json
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from wordle_graph import WordleGraphError, WordList, bundled_list
from wordle_graph.export.extension import write_extension
from wordle_graph.export.site import serve_site

ORIGINAL = bundled_list("original")


def trees_in(folder):
    return json.loads((folder / "list.json").read_bytes())["trees"]


@pytest.mark.parametrize(("command", "other"), [("extension", "web"), ("web", "extension")])
def test_a_command_writes_only_where_it_may(cli, tmp_path, word_file, command, other):
    folder, words = tmp_path / "new" / "folder", word_file("bills dills fills fudge")
    cli(command, folder, "--list", "original")
    (folder / "notes.txt").write_text("mine")
    cli(command, folder, "--words", words)
    assert trees_in(folder)["normal"]["root"]["guess"] == "fudge"
    assert (folder / "notes.txt").read_text() == "mine"
    assert "did not write" in cli(command, tmp_path, status=1).stderr
    assert "did not write" in cli(other, folder, status=1).stderr
    cli(command, words, status=2)


@pytest.mark.parametrize("command", ["extension", "web"])
def test_the_notices_go_with_every_copy(cli, tmp_path, word_file, command):
    cli(command, tmp_path / "out", "--words", word_file("bat cat"))
    licence = Path(__file__).parents[2] / "LICENSE"
    assert (tmp_path / "out" / "LICENSE.txt").read_bytes() == licence.read_bytes()
    assert b"Kevin Atkinson" in (tmp_path / "out" / "credits.txt").read_bytes()


@pytest.mark.parametrize("command", ["extension", "web"])
def test_a_list_with_symbols_is_refused(cli, tmp_path, word_file, command):
    words = ["--words", word_file("1+1=2 1+2=3"), "--symbols"]
    [line] = cli(command, tmp_path / "out", *words, status=1).stderr.splitlines()
    assert line.endswith("--symbols is for the terminal and Python only")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("command", ["extension", "web"])
def test_a_tree_is_never_replaced_by_a_worse_one(cli, tmp_path, word_file, command):
    words = word_file(" ".join(ORIGINAL.answers[:600]))
    cli(command, tmp_path / "out", "--words", words)
    proven = trees_in(tmp_path / "out")
    assert proven["normal"]["proven"]
    assert proven["hard"]["proven"]
    cli(command, tmp_path / "out", "--words", words, "--time-limit", 0)
    assert trees_in(tmp_path / "out") == proven

    # The form of the first release, and as if the search had found it but not proved it.
    unproven = {mode: tree | {"proven": False} for mode, tree in proven.items()}
    listed = ORIGINAL.answers[:600]
    old = {"words": listed, "tiers": {"answer": listed, "plausible": [], "guess": []}}
    (tmp_path / "out" / "list.json").write_text(json.dumps(old | {"trees": proven}))
    cli(command, tmp_path / "out", "--words", words, "--time-limit", 0)
    assert trees_in(tmp_path / "out") == proven
    (tmp_path / "out" / "list.json").write_text(json.dumps(old | {"trees": unproven}))
    cli(command, tmp_path / "out", "--words", words, "--time-limit", 0)
    assert trees_in(tmp_path / "out") == unproven

    more_words = word_file(" ".join(ORIGINAL.answers[:900]), "more")
    cli(command, tmp_path / "out", "--words", more_words, "--answers", words, "--time-limit", 0)
    assert not trees_in(tmp_path / "out")["normal"]["proven"]


def test_a_damaged_list_file_is_written_afresh(tmp_path):
    tiny = WordList.of(["bat", "cat", "hat", "cub"])
    folder = tmp_path / "out"
    write_extension(folder, tiny)
    for damage in ("", "[]", '{"words": 3, "tiers": {"answer": []}}'):
        (folder / "list.json").write_text(damage)
        write_extension(folder, tiny)
        assert trees_in(folder)["hard"]["proven"]


@pytest.mark.parametrize(
    ("pattern", "why"),
    [
        ("example.com", "one looks like"),
        ("https://example.com", "one looks like"),
        ("https://www.*.com/*", "one looks like"),
        ("https://*./*", "one looks like"),
        ("https://:80/*", "one looks like"),
        ("*://localhost:8000/*", "needs http://"),
        ("http://localhost:99999/*", "at most 65535"),
        ("http://localhost:00000000099999/*", "at most 65535"),
    ],
)
def test_a_match_that_chrome_refuses_is_refused(cli, tmp_path, pattern, why):
    assert why in cli("extension", tmp_path / "out", "--match", pattern, status=1).stderr
    assert not (tmp_path / "out").exists()


def test_the_site_is_served_on_loopback(cli, tmp_path):
    fetch = build_opener(ProxyHandler({})).open
    with serve_site(ORIGINAL, port=0) as address:
        assert address.startswith("http://127.0.0.1:")
        with fetch(address + "?x=1") as page, fetch(address + "page/main.js") as script:
            assert b'"name": "original"' in page.read()
            assert "javascript" in script.headers["Content-Type"]
        for request, status in [
            (address + "__init__.py", 404),
            (Request(address, headers={"Host": "elsewhere.example"}), 403),
        ]:
            with pytest.raises(HTTPError, match=str(status)):
                fetch(request)
        port = address.rstrip("/").rpartition(":")[2]
        assert "another --port" in cli("web", "--port", port, "--no-open", status=1).stderr
    cli("web", tmp_path / "site", "--port", 8000, status=2)


def test_a_list_too_large_for_a_browser_is_refused_at_once(tmp_path):
    letters = "abcdefghijklmnopqrstuvwxyzαβγδεζη"
    huge = WordList.of(a + b + c for a in letters for b in letters for c in letters)
    with pytest.raises(WordleGraphError, match="fewer `answers=`"):
        write_extension(tmp_path / "out", huge)
