"""No value of a user's file is lost or changed, and what we write we read back."""

import json
import sys
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from wordle_graph import Spelling, WordleGraphError, bundled_list, read_list, read_weights, score
from wordle_graph.cli.output import show_rows
from wordle_graph.tables import nested
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.guard import guarded, unguarded

INPUTS = Path(__file__).parents[1] / "inputs"
VALUES = st.sampled_from(["true", "false", "null", "1E-5", "-2.5e+3", "0", '"x, ]"', '"// y"'])
ADDED_BY_HAND = st.sampled_from(["", " ", "\n", " // a remark\n", " /* [1, */ "])


@given(st.lists(st.tuples(VALUES, VALUES), min_size=1, max_size=4), ADDED_BY_HAND, st.booleans())
def test_loose_json_gives_what_the_strict_one_does(rows, gap, trailing):
    def written(gap, comma):
        records = (f'{{"a": {a},{gap}"b": {b}{comma}}}' for a, b in rows)
        return f"{gap}[{gap}" + f",{gap}".join(records) + f"{comma}{gap}]"

    assert read_tables(written(gap, "," * trailing)) == read_tables(written("", ""))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"crane": 1,\n"slate": 1_000}', "line 2"),
        ("{'crane': 1,\n'slate': True}", "line 2"),
        ('[{"word": "crane"}\n{"word": "slate"}]', "line 2"),
        ('{"word": "crane"}\n{"word": "slate"}\n{"word": }', "line 3"),
        ('{"crane": 1, "slate": 2, "crane": 3}', "'crane' comes twice"),
        ('{"crane": 1, "slate": 2, "crane": 3,}', "'crane' comes twice"),
    ],
)
def test_what_no_library_reads_whole_is_refused(text, fault):
    with pytest.raises(WordleGraphError, match=fault):
        read_tables(text)


def test_a_large_file_must_be_strict(monkeypatch):
    monkeypatch.setattr(nested, "MOST_LOOSE_LETTERS", 10)
    with pytest.raises(WordleGraphError, match="line 2"):
        read_tables('["crane",\n"slate",]')


def test_weights_with_a_trailing_comma():
    weights = read_weights(INPUTS / "weights-trailing-comma.json", bundled_list()).weights
    shares = {word: round(65 * weight / sum(weights.values())) for word, weight in weights.items()}
    assert shares == {"crane": 10, "slate": 25, "moist": 30}


def test_source_code_gives_words_and_no_values(tmp_path):
    (path := tmp_path / "odds.py").write_text('ODDS = {"crane": 1_000, "slate": 1e-5}')
    assert read_list(path).words == ("crane", "slate")
    with pytest.raises(WordleGraphError, match="words alone"):
        read_weights(path, bundled_list())


@given(st.text("'=+-@a1", max_size=5))
def test_a_guarded_cell_reads_back(text):
    assert not guarded(text).startswith(("=", "+", "-", "@"))
    assert unguarded(guarded(text)) == text


def test_equations_come_back_from_our_own_csv(cli, word_file):
    options = ["candidates", "--symbols", "--format", "csv", "--words"]
    written = cli(*options, word_file("-1=-1 1+1=2 +2=+2")).stdout
    assert cli(*options, "-", stdin=written).stdout == written
    assert "'-1=-1" in written


@pytest.mark.parametrize("output_format", ["table", "csv", "json"])
def test_no_control_character_reaches_a_terminal(capsys, monkeypatch, output_format):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    show_rows([{"player": "A\x1b[2J\x9b\x7f"}], ["player"], output_format)
    assert capsys.readouterr().out.replace("\n", "").isprintable()


def test_the_symbols_of_maxi_nerdle(cli):
    options = ["--symbols", "--words", INPUTS / "equations-maxi.txt", "--format", "json"]
    assert len(json.loads(cli("candidates", *options).stdout)) == 4
    colours = score("(2+3)*4=20", "2*(9-1)=16", Spelling(symbols=True))
    for tile in "p🟪":
        clue = f"(2+3)*4=20={colours.replace('y', tile)}"
        assert json.loads(cli("solve", clue, *options).stdout)["words"] == ["2*(9-1)=16"]
    assert "not a colour" in cli("solve", "crane=pbbbb", status=1).stderr


def test_nerdles_grid(cli, word_file):
    sums = (f"{a}{sign}{b}" for a, sign, b in product(range(1, 100), "*/", range(1, 10)))
    equations = [f"{left}={int(n)}" for left in sums if (n := eval(left)) == int(n)]
    options = ["--symbols", "--words", word_file(" ".join(equations)), "--length", 6]
    grid = ["--share", INPUTS / "share-nerdle.txt", "--answer", "28/7=4", "--format", "json"]
    rows = json.loads(cli("review", *grid, *options).stdout)["rows"]
    assert [row["pattern"] for row in rows] == ["ybyyyy", "gggggg"]


def test_the_grids_of_several_boards_are_not_taken_for_one(cli):
    grid = ["--share", INPUTS / "share-quordle.txt", "--answer", "crane"]
    assert "several boards" in cli("review", *grid, status=1).stderr
