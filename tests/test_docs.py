import doctest
import re
from pathlib import Path

from wordle_graph.graph.library import library

ROOT = Path(__file__).parents[1]


def test_the_python_page_runs(original):
    page = str(ROOT / "docs" / "python.adoc")
    result = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_links_and_pictures_exist():
    for page in [ROOT / "README.adoc", *ROOT.glob("docs/*.adoc")]:
        text = page.read_text(encoding="utf-8")
        for target in re.findall(r"(?:xref:|link:|image::)([^\[#]+)", text):
            assert (page.parent / target).exists(), (page.name, target)


def test_every_query_is_listed():
    text = (ROOT / "docs" / "graph.adoc").read_text(encoding="utf-8")
    assert [name for name in library() if f"`{name}`" not in text] == []
