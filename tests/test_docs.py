import dataclasses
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
    """As code: the English word "load" doesn't document the function."""
    text = (ROOT / "docs" / "python.adoc").read_text(encoding="utf-8")
    named = re.findall(r"\bwg\.(\w+)", text) + re.findall(r"`(\w+)[^`\n]*`", text)
    assert set(wordle_graph.__all__) - set(named) == set()


def test_every_public_result_is_frozen():
    """A game is in play, and a move is a part of a tree that is built in place."""
    public = {name: getattr(wordle_graph, name) for name in wordle_graph.__all__}
    classes = {name: each for name, each in public.items() if dataclasses.is_dataclass(each)}
    thawed = {name for name, each in classes.items() if not each.__dataclass_params__.frozen}
    assert thawed == {"Game", "Move"}


def test_the_tests_mirror_the_packages():
    def packages(folder):
        return {path.parent.name for path in (ROOT / folder).glob("*/__init__.py")}

    assert packages("tests") == packages("wordle_graph")


def test_every_query_is_listed():
    text = (ROOT / "docs" / "graph.adoc").read_text(encoding="utf-8")
    assert [name for name in library() if f"`{name}`" not in text] == []
