"""A full disk, a torn log, and dumps: what was committed is never lost."""

import contextlib
import os
import shutil
import subprocess
import time

import pytest

from tests.graph.test_load import SMALL
from tests.graph.test_servers import launch
from tests.servers import run, snapshot
from wordle_graph import WordleGraphError, connect, load
from wordle_graph.graph.local_server import LocalServer

pytestmark = pytest.mark.usefixtures("own_server")
LARGE_WRITE = "UNWIND range(1, 4000) AS n CREATE (:Mine {batch: $batch, text: 'word ' + n})"


@pytest.fixture
def small_disk(own_server, tmp_path, monkeypatch):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", disk]).returncode:
        pytest.skip("mounting a small file system needs root on Linux")
    monkeypatch.setenv("WORDLE_GRAPH_HOME", str(disk))
    yield disk
    LocalServer().stop()
    subprocess.run(["umount", disk], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("restart", ["stop first", "start at once"])
@pytest.mark.parametrize("room", [0, 300_000, 1_700_000, 4_100_000])
def test_after_a_full_disk_the_graph_opens_with_all_that_was_committed(
    small_disk, cli, room, restart
):
    with connect() as database:
        load(database, SMALL)
        with contextlib.suppress(OSError):  # The server may have taken some of the room since.
            (small_disk / "filler").write_bytes(bytes(shutil.disk_usage(small_disk).free - room))
        committed = []
        with pytest.raises(WordleGraphError, match=f"disk that holds {small_disk}.* is full"):  # noqa: PT012
            for batch in range(100):
                run(database, LARGE_WRITE, batch=batch)
                committed.append({"batch": batch, "nodes": 4000})
    (small_disk / "filler").unlink()
    assert "db start" in cli("db", "status", status=1).stderr
    assert "db start" in cli("lists", status=1).stderr
    if restart == "stop first":
        cli("db", "stop")
    cli("db", "start")
    with connect() as database:
        count = "MATCH (n:Mine) RETURN n.batch AS batch, count(*) AS nodes ORDER BY batch"
        assert run(database, count) == committed
        assert not load(database, SMALL)


@pytest.mark.slow
def test_a_database_that_can_not_open_says_so_and_takes_a_dump(cli, tmp_path):
    with connect() as database:
        load(database, SMALL)
        before = snapshot(database)
    cli("db", "dump", tmp_path / "graph.dump")
    LocalServer().stop()
    (LocalServer().home / "data/databases/neo4j/neostore").write_bytes(b"damaged")
    assert "can't open its database" in cli("db", "start", status=1).stderr
    assert LocalServer().process() is None
    cli("db", "restore", tmp_path / "graph.dump", "--replace")
    with connect() as database:
        assert snapshot(database) == before


@pytest.mark.slow
def test_a_restore_is_whole_or_leaves_the_old_graph(cli, tmp_path):
    def graph():
        with connect() as database:
            return snapshot(database)

    dump, server = tmp_path / "grâph.dump", LocalServer()
    assert "no graph yet" in cli("db", "dump", dump, status=1).stderr
    with connect() as database:
        load(database, SMALL)
    dumped = graph()
    cli("db", "dump", dump)
    assert server.process()
    cli("query", "--write", "CREATE (:Mine)")
    later = graph()
    assert "--replace" in cli("db", "restore", dump, status=1).stderr
    (tmp_path / "cut.dump").write_bytes(dump.read_bytes()[: dump.stat().st_size // 2])
    assert (
        "Nothing was restored"
        in cli("db", "restore", tmp_path / "cut.dump", "--replace", status=1).stderr
    )
    assert graph() == later

    for is_due in (server._admin_arguments.exists, server.process):
        with launch("db", "restore", os.fspath(dump), "--replace") as restoring:
            while not (server._before_restore.exists() and is_due()):
                assert restoring.poll() is None
                time.sleep(0.02)
            restoring.kill()
        assert graph() == later

    cli("db", "restore", dump, "--replace")
    assert graph() == dumped
    assert not [*server.home.glob("scratch-*"), *server.home.glob("data-*")]


@pytest.mark.parametrize("arguments", ["dump", "start file", "dump file --replace"])
def test_wrong_usage(cli, arguments):
    assert "restore" in cli("db", *arguments.split(), status=2).stderr
