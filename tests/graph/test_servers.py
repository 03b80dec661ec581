"""Finding, starting and losing servers."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from tests.graph.test_connecting import relay
from tests.graph.test_kills import wait_for_a_batch
from tests.graph.test_load import SMALL
from tests.servers import SHORT_LIVED, TESTED_VERSION, census, local, random_list, run, snapshot
from wordle_graph import WordleGraphError, bundled_list, connect, load, unload
from wordle_graph.graph import connect as connecting, java
from wordle_graph.graph.catalog import loaded_lists
from wordle_graph.graph.database import Database


def launch(*arguments):
    command = [sys.executable, "-m", "wordle_graph", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.more
def test_the_local_servers_life(own_server, cli):
    def status(action="status"):
        return json.loads(cli("db", action, "--format", "json").stdout)

    assert not status()["running"]
    starts = [launch("db", "start", "--format", "json") for _ in range(2)]
    first, second = (json.loads(start.communicate()[0]) for start in starts)
    assert first == second == status()
    assert first["running"]
    assert len(first["password"]) >= 20
    if os.name == "posix":
        assert (own_server.home / "password").stat().st_mode & 0o077 == 0
    sockets = own_server.process().net_connections()
    listening = [link.laddr for link in sockets if link.status == psutil.CONN_LISTEN]
    assert {ip.removeprefix("::ffff:") for ip, _ in listening} == {"127.0.0.1"}
    assert min(port for _, port in listening) >= 17474

    with connect() as database:
        switches = "['dbms.usage_report.enabled', 'client.allow_telemetry']"
        settings = run(
            database, f"SHOW SETTINGS YIELD name, value WHERE name IN {switches} RETURN value"
        )
        assert settings == [{"value": "false"}] * 2
        count = "LOAD CSV FROM 'file:///nyt.csv' AS row RETURN count(row) AS rows"
        assert run(database, count) == [{"rows": 14_856}]

    (own_server.home / "server.args").unlink()
    own_server.password_file.unlink()
    assert status().items() >= {"running": True, "password": None}.items()
    assert not status("stop")["running"]
    assert own_server.process() is None


@pytest.mark.slow
def test_a_server_killed_in_a_load_comes_back_even_without_its_password(own_server, cli):
    first = own_server.start()
    with connect() as database:
        load(database, SMALL)
        before = snapshot(database)
        client = launch("load")
        wait_for_a_batch(database, client)
        own_server.process().kill()
    assert "no answer from Neo4j" in client.communicate()[1].splitlines()[-1]
    assert client.returncode == 1
    own_server.stop()
    assert own_server.address() is None

    own_server.password_file.unlink()
    assert "The password was lost" in cli("lists").stderr
    assert own_server.address().password != first.password
    with connect() as database:
        assert [row["name"] for row in loaded_lists(database)] == ["small"]
        load(database, SMALL)
        assert snapshot(database) == before


@pytest.mark.slow
def test_a_password_lost_or_changed_while_the_server_runs(own_server, cli):
    address = own_server.start()
    with connect() as database:
        load(database, SMALL)
    change_password(address, "neo4j", "another one")
    assert "delete that file" in cli("lists", status=1).stderr
    connect(password="another one").close()
    own_server.password_file.unlink()
    assert "small" in cli("lists").stdout


def change_password(address, user, password, ending="CHANGE NOT REQUIRED"):
    with Database(replace(address, database="system")) as system:
        run(system, f"ALTER USER {user} SET PASSWORD $new {ending}", new=password)


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    """A server with little memory for transactions, whose first port is taken as it starts."""
    launch, thieves = java.launch, []

    def launch_and_steal(file, *arguments):
        if file.name == "server.args" and not thieves:
            config = (file.parent / "conf" / "neo4j.conf").read_text()
            port = int(re.search(r"bolt.listen_address=.*:(\d+)", config)[1])
            thieves.append(socket.create_server(("127.0.0.1", port)))
        return launch(file, *arguments)

    settings = {"dbms.memory.transaction.total.max": "24m"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(java, "launch", launch_and_steal)
        home = tmp_path_factory.mktemp("cramped")
        with local(home, settings, SHORT_LIVED) as address, thieves[0] as thief:
            assert not address.uri.endswith(f":{thief.getsockname()[1]}")
            yield address


@pytest.mark.more
def test_batches_shrink_to_fit_the_server(cramped):
    words, steps = random_list(2500), []
    with Database(cramped) as database:
        load(database, words, progress=lambda *step: steps.append(step))
        assert len(steps) > 2
        assert census(database)["HAS"] == 5 * 2500
        assert unload(database, words.name).words == 2500
        assert not snapshot(database)


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
@pytest.mark.more
def test_the_wrong_port_or_encryption(cramped, cli, scheme):
    web = cramped.browser.split("/")[2]
    assert "HTTP port" in cli("lists", "--uri", f"{scheme}://{web}", status=1).stderr
    secure = cramped.uri.replace("bolt", f"{scheme}+s")
    assert "not with TLS" in cli("lists", "--uri", secure, status=1).stderr


@pytest.mark.more
def test_an_expired_password(cramped, cli, monkeypatch):
    with Database(replace(cramped, database="system")) as system:
        run(system, "CREATE USER newcomer SET PASSWORD 'first password' CHANGE REQUIRED")
    monkeypatch.setenv("NEO4J_PASSWORD", "first password")
    assert (
        "expired" in cli("lists", "--uri", cramped.uri, "--username", "newcomer", status=1).stderr
    )


@pytest.mark.slow
@pytest.mark.parametrize(("limit", "count"), [("278m", None), ("0B", 150_000)])
def test_the_real_list_on_a_small_server_and_a_huge_one_on_ours(tmp_path, limit, count):
    words = random_list(count) if count else bundled_list()
    settings = {"dbms.memory.transaction.total.max": limit}
    with local(tmp_path / limit, settings) as address, Database(address) as database:
        load(database, words, with_results=not count)
        assert census(database)["HAS"] == 5 * len(words)
        assert unload(database, words.name).words == len(words)
        assert not snapshot(database)


def test_a_compose_service_whose_port_is_still_closed_is_waited_for(database, own_server, compose):
    def open_the_port(_):
        stack.enter_context(relay(database.address.uri, port=compose.port))

    compose("Up 1 second (health: starting)")
    with ExitStack() as stack, connect(notify=open_the_port) as found:
        assert found.address.uri.endswith(f":{connecting.COMPOSE_PORT}")
        assert found.address.browser == "http://127.0.0.1:7474/browser/"
        compose("")
        connect().close()  # An open port is enough.
    assert not own_server.home.exists()


@pytest.mark.parametrize(
    ("password", "advice"),
    [("short", "8 characters"), ("with/a/slash", "no /"), ("long enough", "compose logs")],
)
def test_a_compose_service_that_failed_is_not_replaced(own_server, compose, password, advice):
    compose("Exited (1) 2 seconds ago")
    with pytest.raises(WordleGraphError, match=advice):
        connect(password=password)
    assert not own_server.home.exists()


@pytest.mark.slow
def test_the_graph_tests_pass_where_cypher_25_is_the_default():
    command = [sys.executable, "-m", "pytest", "-qx", Path(__file__).parent]
    subprocess.run(command, env=os.environ | {"WORDLE_GRAPH_TEST_NEO4J": "2026.08.1"}, check=True)


def test_a_server_that_has_cypher_25_is_tested_with_it(database):
    found = run(database, "SHOW SETTINGS 'db.query.default_language' YIELD value")
    assert found == ([] if TESTED_VERSION.startswith("5.") else [{"value": "CYPHER_25"}])
