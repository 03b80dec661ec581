"""Servers that are far away, absent, or not to be trusted."""

import asyncio
import socket
import ssl
import threading
from contextlib import contextmanager, suppress

import pytest
import trustme


@contextmanager
def relay(uri, delay=0, tls=None, port=None):
    """A port that passes everything on to the test server, `delay` seconds late each way."""

    async def pump(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                await asyncio.sleep(delay)
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", uri.rpartition(":")[2])
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    async def run():
        async with await asyncio.start_server(serve, sock=port, ssl=tls):
            await asyncio.to_thread(done.wait)

    done = threading.Event()
    with port or socket.create_server(("127.0.0.1", 0)) as port:
        port.listen()
        thread = threading.Thread(target=asyncio.run, args=[run()])
        thread.start()
        try:
            yield f"127.0.0.1:{port.getsockname()[1]}"
        finally:
            done.set()
            thread.join()


def test_a_server_300_ms_away(database, cli, monkeypatch):
    monkeypatch.delenv("WORDLE_GRAPH_CONNECT_SECONDS")
    with relay(database.address.uri, delay=0.3) as far:
        assert cli("query", "RETURN 1 AS x", "--uri", f"bolt://{far}").stdout == "x\n1\n"


def test_a_certificate_is_trusted_if_the_system_trusts_it(database, cli, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with relay(database.address.uri, tls=tls) as secure:
        for scheme in ("neo4j", "bolt"):
            [line] = cli("lists", "--uri", f"{scheme}+s://{secure}", status=1).stderr.splitlines()
            assert "certificate" in line
        cli("lists", "--uri", line.split()[-1])
        authority.cert_pem.write_to_path(tmp_path / "company.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "company.pem"))
        cli("lists", "--uri", f"bolt+s://{secure}")


def test_a_wrong_password(database, cli, monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "not the password")
    [line] = cli("lists", status=1).stderr.splitlines()
    assert "NEO4J_PASSWORD" in line


@pytest.mark.parametrize("listening", [False, True])
@pytest.mark.parametrize("scheme", ["bolt", "neo4j+s"])
def test_a_server_that_is_down_or_silent(cli, monkeypatch, scheme, listening):
    monkeypatch.setenv("WORDLE_GRAPH_CONNECT_SECONDS", "0.3")
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        uri = f"{scheme}://127.0.0.1:{port.getsockname()[1]}"
        [line] = cli("lists", "--uri", uri, status=1).stderr.splitlines()
    assert f"no answer from Neo4j at {uri}" in line


@pytest.mark.parametrize("uri", ["localhost", "http://127.0.0.1", "bolt://127.0.0.1:x", "bolt://["])
def test_a_malformed_uri(cli, uri):
    [line] = cli("lists", "--uri", uri, status=1).stderr.splitlines()
    assert uri in line
