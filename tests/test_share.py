import json
from dataclasses import astuple

import pytest

from tests import plain
from wordle_graph import Share, WordleGraphError, bundled_list
from wordle_graph.share import read_share

GRID = "⬛🟨⬛⬛⬛\n🟨⬛🟩🟩⬛\n🟩🟩🟩🟩🟩"
SHORTCODES = {"⬛": ":black_large_square:", "🟨": ":yellow_square:", "🟩": ":green_square:"}
SLACK = {"⬛": ":white_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,005 3/6*\n\n{GRID}",
        f"Wordle 1.005 3/6*\r\n\r\n{GRID}\r\n".replace("⬛", "⬜\ufe0f"),
        f"wow 🟩\nWordle 1\u202f005 🎉 3/6*\n{GRID}\nthe 🟨 fooled me",
        "> Wordle 1 005 3/6\\*\n> " + GRID.replace("\n", " so close 🟩\n> "),
        f"Got Wordle in 3/6!\nWordle 1,005\n3/6*\n{GRID}\n🟩 at last\nstuck on ⬛🟩🟩⬛🟨 for ages",
        "Clone 1005 3/6*\n" + GRID.translate(str.maketrans("⬛🟨🟩", "⚫🟡🟢")),
        "On 2026/12/24, 1/2 asleep\nTermo #1005 3/6*\n"
        + GRID.translate(str.maketrans("⬛🟨🟩", "🖤💛💚")),
        f"{GRID}\nClone 1005 3/6*",
        "Clone 1005 3/6* " + GRID.replace("\n", ", "),
        "Wordle 1005 3/6* " + GRID.replace("\n", " "),
        "Wordle #1,005 3/6*\n" + GRID.replace("🟨", "🟦").replace("🟩", "🟧"),
        "Wordle 1,005 3/6*\n" + GRID.translate(str.maketrans(SLACK)),
        "Wordle 1,005 3/6*\n" + GRID.translate({ord(k): v + " " for k, v in SHORTCODES.items()}),
    ],
)
def test_grids_as_people_paste_them(text):
    assert read_share(text) == Share(1005, True, True, ["bybbb", "ybggb", "ggggg"], 6)


def test_other_headings():
    assert read_share("Wordle 1,010 X/6\n" + "🟦⬛🟧⬛🟧\n" * 6) == Share(
        1010,
        False,
        False,
        ["ybgbg"] * 6,
        6,
    )
    for text in (f"wordle-graph 3/6\n\n{GRID}", GRID):
        assert astuple(read_share(text))[:3] == (None, False, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "no rows"),
        (f"Wordle 5 4/6\n{GRID}", "says 4/6"),
        (f"Wordle 5 3/6\n{GRID}\nWordle 6 3/6\n{GRID}", "2 games"),
        (f"{GRID}\n{GRID}", "one game at a time"),
        (GRID.replace("⬛", "🟥"), "🟥 has no fixed meaning"),
        ("⬛⬛⬛⬛⬛\n" * 7, "max_guesses="),
        (f"Clone 5 X/6\n{GRID[:11]}", "stops unsolved at row 2"),
        (GRID[1:], "4 squares, not 5"),
    ],
)
def test_unclear_grids_name_the_cause(text, cause):
    with pytest.raises(WordleGraphError, match=cause):
        read_share(text)


def test_the_guesses_behind_a_grid(cli):
    played = ["crane", "bloat", "float"]
    grid = cli("play", "--answer", "float", stdin="\n".join(played)).stdout.partition("\n\n")[2]
    options = ["review", "--share", "-", "--answer", "float", "--format", "json"]
    result = json.loads(cli(*options, stdin=grid).stdout)
    for row in result["rows"]:
        fits = [
            word for word in bundled_list().words if plain.score(word, "float") == row["pattern"]
        ]
        assert sorted(row["guesses"]) == fits
    assert [
        row["guesses"].index(w) < 10 for row, w in zip(result["rows"], played, strict=True)
    ] == [True] * 3


@pytest.mark.parametrize(
    ("text", "share"),
    [
        (
            "Clone 12 3/6\n\n⬜⬜⬜🟨⬜\n⚪⚪🟢⚪🟢\n🟢🟢🟢🟢🟢",
            (12, False, True, ["bbbyb", "bbgbg", "ggggg"], 6),
        ),
        ("Clone 7 2/6*\n\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩", (7, True, True, ["bbbbg", "ggggg"], 6)),
        (
            "Clone 12 7/10\n" + "⬛⬛⬛⬛⬛\n" * 6 + "🟩" * 5,
            (12, False, True, ["bbbbb"] * 6 + ["ggggg"], 10),
        ),
        ("Clone X/3\n" + "⬛⬛⬛⬛⬛\n" * 3, (None, False, False, ["bbbbb"] * 3, 3)),
    ],
)
def test_clones(text, share):
    assert read_share(text) == Share(*share)


@pytest.mark.parametrize(
    "text",
    [
        f"🐸🐸🐸🐸🐸\n{GRID}",
        f"⬛⬛⬛⬛⬛\nWordle 5 3/6\n{GRID}",
        f"{GRID}\nthen ⬛⬛⬛⬛⬛",
        GRID.replace("\n", " then ⬛⬛⬛⬛⬛\n", 1),
    ],
)
def test_no_row_is_dropped_in_silence(text):
    heard = []
    assert len(read_share(text, notify=heard.append).patterns) == 3
    assert len(heard) == 1


def test_hard_mode_and_contrast_apply_to_a_grid(cli):
    def second_row(*options):
        output = cli("review", "--share", "-", "--answer", "float", *options, stdin=grid).stdout
        return output.splitlines()[1].split()

    grid = "🟩⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
    assert second_row()[:2] == ["⬜🟩🟩🟩🟩", "3"]
    assert second_row("--high-contrast")[:2] == ["⬜🟧🟧🟧🟧", "3"]
    hard = cli("review", "--share", "-", "--answer", "float", "--hard", stdin=grid, status=1)
    assert "the grid rules out FLOAT" in hard.stderr
