"""Every kind of word file gives the words of a clean one, or says what stands in the way."""

import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import assume, given, strategies as st

from wordle_graph import WordleGraphError, bundled_list, read_list
from wordle_graph.tables.formats import read_tables
from wordle_graph.tables.layout import find_layout
from wordle_graph.tables.sought import Sought

FILES = Path(__file__).with_name("files")
THREE = "about crane slate"
SIX = "about crane house mouse slate train"


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt", **options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return " ".join(read_list(tmp_path / name, **options).words)

    return read


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("by-date.json", "crane slate"),
        ("commas-wrapped.txt", SIX),
        ("dated.txt", THREE),
        ("header-guess.csv", "crane slate"),
        ("oneline-words.txt", THREE + " words"),
        ("spaces-wrapped.txt", SIX),
        ("tiny.dic", THREE),
        ("tiny.xlsx", "crane slate"),
    ],
)
def test_sample_files(name, words):
    assert " ".join(read_list(FILES / name).words) == words


@pytest.mark.parametrize(
    "content",
    [
        'const words = [\n  "crane",\n  "slate",\n  "about"\n];\n',
        'const words = ["crane", "slate", "about"];',
        'WORDS = [\n    "crane", "slate",  # "wrong"\n    "about",\n]',
        "import 'other';\nexport default [ // it's\n'crane', /* 'wrong' */ `slate`, 'about']",
        'const fs = require("fs");\nmodule.exports = new Set(["crane", "slate", "\\u0061bout"]);',
        'class A {\n static final String[] WORDS = {"crane", "slate", "about"};\n}',
        'export const W: string[] = ["crane", "slate", "about"];\nlet n = W[0];',
        'x = [{word: "crane", n: 1}, {word: "slate", hint: "stone"}, {word: "about"}]',
        'WORDS = {"crane": 1, "slate": 2, "about": 3}',
        "['crane', 'slate', 'about',]",
        "[crane, slate, about]",
        "Five letter words\nword n share\ncrane 8 0.3\nslate 2 0.9\nabout 3 0.4",
        '{"crane": "large water fowls", "slate": null, "about": null}',
        '{"words": "crane slate about"}',
        "crane: 1,204\nslate:3\nabout = 0.5",
        '{"total": 3, "items": "crane,slate,about"}',
        '{"crane": "large water fowls", "slate": "a rock", "about": "near"}',
        "Mine\nAll of five letters\ncrane slate about",
        "1-Mar-24 crane\nTues, Sept. 3rd, 2024 slate\n4 March, 2024 about",
        '{"title": "x", "items": {"words": ["crane", "slate", "about"]}, "count": 3}',
        '{"title": "Great", "tags": ["daily"], "words": {"crane": 1, "slate": 2, "about": 3}}',
        '[{"title": "Great", "words": ["crane", "slate", "about"]}]',
        '{"crane": {"tags": ["birds"], "n": 1}, "slate": {"n": 2}, "about": {"n": 3}}',
        '{"crane": "a bird", "slate": "a rock", "about": null}',
        '{"2024-03-01": {"solution": "crane"}, "2024-03-02": {"solution": "slate"},'
        ' "2024-03-03": {"solution": "about"}}',
        '{"word": "crane"}\n{"word": "slate"}\n{"word": "about"}\n',
        "Date,Guess\n2024-03-01,crane\n2024-03-02,slate\n2024-03-03,about",
        "Datum;Wörte\n1.3.2024;crane\n2.3.2024;slate\n3.3.2024;about",
        "Friday, March 1, 2024: CRANE\nApril 2, 2024: SLATE\n3 March 2024: ABOUT",
        "Round 1 crane\nRound 2 slate\nRound 3 about",
        "lemma,pos\ncrane,noun\nslate,verb\nabout,prep",
        "Guess\ncrane\nslate\nabout",
        "Words\ncrane slate about",
        "Our five letter words\ncrane slate about\nabout crane",
        "crane 1\nice cream 2\nslate 3\nabout 4",
        "1. crane\n2. slate\n3. about",
        '// Mine\n{"words": ["crane", "slate", "about"]}',
        "about cr4ne crane\n" + "crane slate crane\n" * 4,
        "- crane\n- slate\n- about",
        "# don't, edit\ncrane  # a bird\nslate\nabout",
        "word,n\ncrane,1\nword,n\nslate,2\nabout,3",
        "4\n\tA comment\ncrane/SM\nslate po:noun\nabout\nit's/A",
    ],
)
def test_more_kinds(read, content):
    assert read(content) == THREE


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        ("py", 'words = "crane slate about".split()'),
        ("py", '"""Mine."""\nlimit = 6\nWORDS = """\ncrane\nslate about\n""".split()'),
        ("js", 'const words = `crane\nslate\nabout`.split("\\n")'),
        ("R", 'words <- c("crane", "slate", "about")'),
        ("lua", 'return {\n"crane",\n"slate",\n"about"}'),
    ],
)
def test_source_files(read, suffix, content):
    assert read(content, f"list.{suffix}") == THREE


def test_the_names_of_variables_are_not_words(read):
    with pytest.raises(WordleGraphError, match="no 5-letter words"):
        read("words = load()\nlimit = 6", "list.py")


@pytest.mark.parametrize("title", ["", "Words\n", "WORDS\n", "My own list\n", "Words,,\n"])
@pytest.mark.parametrize("gap", [" ", ",", ", ", "\t", ";"])
def test_wrapped_rows(read, title, gap):
    assert read(title + "crane slate about\nhouse mouse\ntrain".replace(" ", gap)) == SIX


@pytest.mark.parametrize("ending", ["\n", ",\n"])
@pytest.mark.parametrize("gap", [" ", ","])
def test_rows_that_widen_late(read, ending, gap):
    words = bundled_list().answers[:303]
    if ending == ",\n":
        gap = ","
    assert read(ending.join(words[:301]) + gap + gap.join(words[301:])) == " ".join(words)


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("crane,slate\nabout,house\nmouse,train", "all"),
        ("crane slate\nabout\nhouse\nmouse train\ncrane", "all"),
        ("crane 1\nslate about 2\nhouse 3\nmouse 4\ntrain 5", "all"),
        ("word n\ncrane 1\nslate about 2\nhouse 3\nmouse 4\ntrain 5", "all"),
        ("1 crane 9\nslate 8\n3 about 7\n4 house 6\n5 mouse 5\n6 train 4", "all"),
        ("Day 1 crane\n2 slate\nDay 3 about\nDay 4 house\nDay 5 mouse\nDay 6 train", "all"),
        ("day word\n1 crane\nslate\n3 about\n4 house\n5 mouse\n6 train", "all"),
        ("crane cat slate\nabout house it\nmouse train", "all"),
        ("word,n\ncrane,slate,about\nhouse,mouse,train", "all"),
        (json.dumps({word[0]: [word] for word in SIX.split()}), "all"),
        (f"a = {SIX.split()}\nb = ['other']", "a"),
        (json.dumps({"en": {"words": SIX.split()}, "fr": {"words": ["autre"]}}), "en.words"),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(read, content, column):
    with pytest.raises(WordleGraphError, match=f"`column=` all|'{column}'.*`column=`"):
        read(content)
    assert read(content, column=column) == SIX


OTHER_COLUMNS = {"count": "12", "share": "0.5", "Date": "2024-03-01", "pos": "noun"}


@given(
    words=st.lists(st.sampled_from(f"{SIX} words guess march".split()), min_size=2, unique=True),
    others=st.lists(st.sampled_from(list(OTHER_COLUMNS)), min_size=1, unique=True),
    place=st.integers(0, 2),
    header=st.sampled_from([None, "word", "Words", "Wort", "Guess"]),
    separator=st.sampled_from([",", ", ", ";", "\t", "|", " "]),
)
def test_any_table_gives_its_words(words, others, place, header, separator):
    assume(header or words[0] != "words" or others != ["pos"])  # That is a header.

    def line(word, cells):
        return separator.join([*cells[:place], word, *cells[place:]])

    lines = [line(word, [OTHER_COLUMNS[name] for name in others]) for word in words]
    text = "\n".join([line(header, others), *lines] if header else lines)
    [table] = read_tables(text).values()
    assert find_layout(table, Sought(5), None).entries() == words


def test_one_column_of_wrapped_rows_says_what_it_left(read):
    notes = []
    assert read("crane,slate,about\nhouse,mouse,train", column="1", notify=notes.append)
    assert "4 in other columns" in notes[0]


def test_a_row_that_has_shifted_is_named(read):
    notes = []
    assert read("day,word\n1,crane\nslate\n3,about", notify=notes.append) == "about crane"
    assert "1 in other columns ('slate'); see `column=` all" in notes[0]


def test_another_length_is_not_taken_from_a_column_of_tags(read):
    with pytest.raises(WordleGraphError, match="`column=`"):
        read("crane,noun\nit's,verb\nao ar,noun\nai-je,verb")


@pytest.mark.parametrize(
    "content",
    ["words, crane, slate", "words,1\ncrane,2\nslate,3", "crane,3\nslate,2\nwords,"],
)
def test_words_is_a_word(read, content):
    assert read(content) == "crane slate words"


@pytest.mark.parametrize(
    "content", ["planet\nsilver", "Guess\nplanet\nsilver", "words\nplanet\nsilver", "planet silver"]
)
def test_the_only_length_is_taken(read, content):
    assert read(content) == "planet silver"


def test_the_answers_give_the_length_and_have_their_own_column(tmp_path, word_file):
    (tmp_path / "a.csv").write_text("Wort,Art\nplanet,things\n")
    legal = word_file("crane planet silver")
    mixed = read_list(legal, tmp_path / "a.csv", answers_column="wort")
    assert mixed.tiers == {"planet": "answer", "silver": "guess"}


def test_names_can_be_skipped(read):
    assert read("apple\nTexas\nParis\nHOUSE\nparis", skip_names=True) == "apple house paris"


def test_hunspell_takes_its_encoding_and_its_non_words_from_the_affix_file(tmp_path):
    (tmp_path / "de.aff").write_text("SET ISO8859-1\nFLAG long\nONLYINCOMPOUND oc\n")
    (tmp_path / "de.dic").write_text("3\ngröße/Aoca\nschul/Aaoc\nhäuft\n", encoding="latin-1")
    assert read_list(tmp_path / "de.dic").words == ("größe", "häuft")


def test_a_workbook_of_several_sheets(tmp_path):
    book = openpyxl.Workbook()
    for title, words in {"Easy": ["crane", False], "Hard": ["nymph"]}.items():
        sheet = book.create_sheet(title)
        for number, word in enumerate(words):
            sheet.append([number, word])
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(WordleGraphError, match=r"Easy.*Hard.*`column=`"):
        read_list(tmp_path / "book.xlsx")
    assert read_list(tmp_path / "book.xlsx", column="easy").words == ("crane", "false")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'const words = [\n"crane",\n"slate"', "closing bracket"),
        (b'const words = [\n"crane,\n"slate"]', "line 2"),
        (b'{"title": "x", "count": 3}', "no 5-letter words"),
        (b"word\n", "no 5-letter words"),
        (b"[" * 100_000, "too deeply"),
        ((FILES / "tiny.xlsx").read_bytes()[:-30], "Excel"),
    ],
    ids=range(6),
)
def test_broken_files(tmp_path, content, cause):
    (tmp_path / "broken").write_bytes(content)
    with pytest.raises(WordleGraphError, match=cause):
        read_list(tmp_path / "broken")


def test_a_second_file_is_refused(cli, word_file):
    twice = ["--words", word_file("crane"), "--words", word_file("slate", "other")]
    assert "one file" in cli("candidates", *twice, status=2).stderr
