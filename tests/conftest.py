"""Fixtures. Graph tests get a real, throwaway Neo4j, and nothing can reach a user's own."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from tests import seeded  # noqa: F401
from tests.browsers import system_chromium
from tests.servers import throwaway_neo4j, wipe
from tests.sources import stand_in
from wordle_graph import bundled_list, load
from wordle_graph.cli.main import main
from wordle_graph.graph.database import Database


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process takes every test that needs Neo4j, so one server does. Other files stay whole."""
    for item in items:
        group = "neo4j" if "neo4j" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    """State goes to a scratch folder, and a test that asks for no database finds none."""
    for name in [name for name in os.environ if name.startswith("NEO4J_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("WORDLE_GRAPH_HOME", str(tmp_path / "home"))
    (settings_file := tmp_path_factory.mktemp("settings") / "settings.toml").touch()
    monkeypatch.setenv("WORDLE_GRAPH_SETTINGS", str(settings_file))
    monkeypatch.setenv("NEO4J_URI", "no-database-was-asked-for://")


@pytest.fixture(scope="session")
def reference():
    default = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("WORDLE_GRAPH_REFERENCE_DATA", default))
    if not folder.is_dir():
        pytest.skip("the reference data is absent; set WORDLE_GRAPH_REFERENCE_DATA")
    return folder


@pytest.fixture(scope="session")
def neo4j(tmp_path_factory):
    with throwaway_neo4j(tmp_path_factory.mktemp("neo4j")) as address, Database(address) as opened:
        yield opened


@pytest.fixture
def database(neo4j, isolated, monkeypatch):
    """The test server as it was left, with commands pointed at it."""
    monkeypatch.setenv("NEO4J_URI", neo4j.address.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", neo4j.address.password)
    monkeypatch.setenv("WORDLE_GRAPH_CONNECT_SECONDS", "30")
    return neo4j


@pytest.fixture
def empty(database):
    wipe(database)
    return database


@pytest.fixture
def original(database):
    """The test server with `original` loaded, perhaps beside other lists."""
    load(database, bundled_list("original"))
    return database


@pytest.fixture
def cli():
    """Run a command in this process, and check its exit status."""

    def run(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def word_file(tmp_path):
    def write(words, name="mine"):
        path = tmp_path / f"{name}.txt"
        path.write_text("\n".join(words.split()) + "\n", encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        if not (system_chromium() or Path(started.chromium.executable_path).exists()):
            pytest.skip("no Chromium: install it, or run `playwright install chromium`")
        yield started


@pytest.fixture
def source(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with stand_in() as server:
        yield server
