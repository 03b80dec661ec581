import hashlib

import pytest

from wordle_graph import WordleGraphError, WordList, bundled_list, files, read_list
from wordle_graph.lists import reader, word_list
from wordle_graph.tables import formats

CLEAN = ("crane", "gefäß", "slate")


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_list(path, **options).words

    return read


def sha256(lines):
    return hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()


@pytest.mark.parametrize(
    ("name", "answers", "words"),
    [("original", "f40e4797", "feacc549"), ("nyt", "c495f6cb", "ba86911a")],
)
def test_bundled_lists_never_change(name, answers, words):
    bundled = bundled_list(name)
    assert (sha256(bundled.answers)[:8], sha256(bundled.words)[:8]) == (answers, words)
    assert bundled.digest == sha256([*bundled.answers, "", *bundled.words])


@pytest.mark.parametrize(
    "content",
    [
        "crane\ngefäß\nslate\n",
        "CRANE\r\nGEFÄẞ\r\n\r\n Slate\u00a0",
        "crane\rgefa\u0308ß\rslate\rcrane",
        "crane\ngefäß\nslate".encode("utf-8-sig"),
        "crane\ngefäß\nslate".encode("utf-16"),
        '"crane"\n"gefäß"\n"slate"\n',
        '"crane",\n"gefäß",\n"slate"\n',
        "WORDS\ncrane\ngefäß\nslate",
        "My favourite list\n\nWords\ncrane\ngefäß\nslate",
        "# best, first\ncrane\ngefäß\nslate",
        "a\nat\ncrane\nao ar\nai-je\ngefäß\nit's\nlonger\nslate",
        "crane 12\ngefäß 7\nslate 1,204\n",
        "crane 1,200\ngefäß 7,000\nslate 1,204\n",
        "word count\ncrane 12\ngefäß 7\nslate 3\n",
        "  12 crane\n   7 gefäß\n   3 slate\n",
        "crane, gefäß, slate",
        "crane gefäß slate\n",
        "crane,12\ngefäß,7\nslate,3\n",
        "entry,count\ncrane,12\ngefäß,7\nslate,3\n",
        "rank;Word;other\n1;crane;birds\n;;\n2;gefäß;thing\n3;slate;stone\n",
        "Lists,,\nOwner,Alice,\n,,\nid,word,share\n1,crane,.5\n2,gefäß,.2\n3,slate,.3\n",
        "sep=;\nword;share\ncrane;0,5\ngefäß;0,2\nslate;0,3\n",
        "1\tcrane\ta bird, or a machine\n2\tgefäß\ta vessel\n3\tslate\ta rock, grey\n",
        'word,meaning\ncrane,"a bird,\nor a machine"\ngefäß,pot\nslate,rock\n',
        "word | n\ncrane | 1\ngefäß | 2\nslate | 3",
        '["CRANE", "gef\\u00e4\\u00df", "slate", false, null, 12345]',
        '{"words": ["crane", "gefäß", "slate"]}',
        '[{"word": "crane", "kind": "birds"}, {"word": "gefäß"}, {"word": "slate"}]',
        '[["crane", 1], ["gefäß", 2], ["slate", 3]]',
    ],
)
def test_files_as_they_really_come(read, content):
    assert read(content) == CLEAN


@pytest.mark.parametrize("content", ["crane\nwords\nslate", "crane,3\nwords,2\nslate,1"])
def test_words_is_a_word_once_the_data_has_begun(read, content):
    assert read(content) == ("crane", "slate", "words")


def test_everything_skipped_is_reported(read):
    notes = []
    read("word\ncrane\nit's\nao ar\ncat\ncrane\n", notify=notes.append)
    assert notes[0].split(": ", 1)[1] == (
        "read 1 of 5 letters; skipped the heading ('word'), 1 of other lengths ('cat'), "
        "2 with more than letters (\"it's\", 'ao ar'), 1 repeated"
    )


@pytest.mark.parametrize(
    ("content", "cause", "remedy"),
    [
        ("crane,birds\ngefäß,thing\nslate,stone", "`column=`", {"column": "1"}),
        ("Wort,kind\ncrane,birds\ngefäß,thing\nslate,stone", "`column=`", {"column": "WORT"}),
        ('{"a": ["crane", "gefäß", "slate"], "b": ["other"]}', "`column=`", {"column": "a"}),
        ("crane\ngefäß\nslate".encode("cp1252"), "`encoding=`", {"encoding": "latin-1"}),
        ("crane\ngefäß\nslate".encode("utf-16-le"), "`encoding=`", {"encoding": "utf-16-le"}),
    ],
)
def test_ambiguity_names_the_flag_that_settles_it(read, content, cause, remedy):
    with pytest.raises(WordleGraphError, match=cause):
        read(content)
    assert read(content, **remedy) == CLEAN


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "no 5-letter words"),
        ("cat\nbird", {}, "`length=`"),
        ('["crane", ', {}, "not valid JSON"),
        ('word,n\n"crane,1\nslate,2\n', {}, "line 2"),
        ('word,n\ncrane,"1\nslate,2', {}, "line 2"),
        ("word,n\ncrane,1", {"column": "nope"}, "no column 'nope'"),
        ("crane", {"encoding": "base64"}, "unknown"),
    ],
)
def test_bad_files(read, content, options, cause):
    with pytest.raises(WordleGraphError, match=cause):
        read(content, **options)


@pytest.mark.parametrize(
    ("module", "limit"),
    [(files, "MAX_FILE_BYTES"), (word_list, "MAX_WORDS"), (word_list, "MAX_ALPHABET")],
)
def test_limits(read, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(WordleGraphError, match="limit"):
        read("crane\nslate\nmoist")


def test_answers_are_always_legal(word_file):
    mixed = read_list(word_file("crane"), word_file("endif", "answers"))
    assert (mixed.name, dict(mixed.tiers)) == ("mine", {"crane": "guess", "endif": "answer"})


def test_own_answers_over_a_bundled_list(word_file):
    mixed = read_list(answers=word_file("endif slate"))
    assert mixed.answers == ("endif", "slate")
    assert (mixed.tiers["crane"], mixed.tiers["aahed"]) == ("plausible", "guess")


def test_words_left_counts_the_highest_tier():
    assert bundled_list().words_left(["crane=bbbby", "moist=yyybb"]) == ("plausible", ["emoji"])


def test_one_length_only():
    with pytest.raises(WordleGraphError, match="one length"):
        WordList.of(["cat", "crane"])


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("oddity", ["", "\n", "it's\n", "words\n", "a,b\n", "crâne\n", "ab\rc\n"])
def test_the_shortcut_for_long_files_changes_nothing(tmp_path, monkeypatch, ending, oddity):
    words = [word[: 3 + number % 3] for number, word in enumerate(bundled_list().words)]
    text = "\n".join(words) + "\n" + oddity + "zzzzz"
    (tmp_path / "long.txt").write_bytes(text.replace("\n", ending).encode())

    def read():
        notes = []
        return reader.read_words(tmp_path / "long.txt", 5, notify=notes.append), notes

    with_shortcut = read()
    monkeypatch.setattr(formats, "TOP_LETTERS", 10**9)
    assert read() == with_shortcut


@pytest.mark.parametrize(
    ("count", "words"), [(12, ["crane", "slate"]), (3, ["crane", "slate", "total"])]
)
def test_a_total_row_is_told_from_the_word(tmp_path, count, words):
    (tmp_path / "counts.csv").write_text(f"word,count\ncrane,5\nslate,7\nTotal,{count}\n")
    assert reader.read_words(tmp_path / "counts.csv", 5) == words


def test_a_header_alone_is_not_words(tmp_path):
    (tmp_path / "empty.csv").write_text("word,count,added\n")
    with pytest.raises(WordleGraphError, match="no 5-letter words"):
        reader.read_words(tmp_path / "empty.csv", 5)
