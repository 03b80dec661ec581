import doctest
import re
from pathlib import Path

import pytest

import wordle_graph
from wordle_graph.graph.queries import library

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["python.adoc", "solver.adoc"])
def test_the_examples_run(original, page):
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_links_and_pictures_exist():
    for page in [ROOT / "README.adoc", *ROOT.glob("docs/*.adoc")]:
        text = page.read_text(encoding="utf-8")
        for target in re.findall(r"(?:xref:|link:|image::)([^\[#]+)", text):
            assert (page.parent / target).exists(), (page.name, target)


def test_every_public_name_is_in_the_manual():
    words = re.findall(r"\w+", (ROOT / "docs" / "python.adoc").read_text(encoding="utf-8"))
    assert set(wordle_graph.__all__) <= set(words)


def test_every_query_is_listed():
    text = (ROOT / "docs" / "graph.adoc").read_text(encoding="utf-8")
    assert [name for name in library() if f"`{name}`" not in text] == []
