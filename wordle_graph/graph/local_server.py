"""Neo4j Community as a background process, for machines without Docker."""

import secrets
import shutil
import socket
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil
from filelock import FileLock

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph import java
from wordle_graph.graph.address import DEFAULT_USERNAME, LOOPBACK, Address
from wordle_graph.machine import cache_folder, shipped, state_folder
from wordle_graph.progress import Notify, Progress, silent

VERSION = "5.26.30"
FIRST_PORTS = (17687, 17474)
START_ATTEMPTS = 3
START_SECONDS = 180
STOP_SECONDS = 60


class LostLoginError(WordleGraphError):
    """The server runs, but the files that say how to reach it are gone. `start` mends that."""


class LocalServer:
    """The server whose data is in `home`.

    There is no pid file to go stale: the process is found by its command line, which names a
    file in `home`.
    """

    def __init__(self, home: Path | None = None, version: str = VERSION) -> None:
        self.home = (home or state_folder() / "neo4j").resolve()
        self.version = version
        self.password_file = self.home / "password"
        self._arguments = self.home / "server.args"
        self._config = self.home / "conf" / "neo4j.conf"
        self._output = self.home / "logs" / "console.log"

    def process(self) -> psutil.Process | None:
        return java.find_process(self._arguments)

    def address(self) -> Address | None:
        """Where the server is, if it runs. Waits for one that is still starting."""
        if not self.home.exists():
            return None
        with self._lock():
            process = self.process()
            return None if process is None else self._when_ready(process)

    def start(
        self,
        progress: Progress = silent,
        notify: Notify = silent,
        *,
        ports: tuple[int, int] = FIRST_PORTS,
        password: str | None = None,
    ) -> Address:
        """Start the server unless it runs, on the first free Bolt and HTTP ports from `ports`."""
        from wordle_graph.graph.jars import class_path

        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._lock():
            if process := self.process():
                with suppress(LostLoginError):
                    return self._when_ready(process)
                _end(process)
            java.find_java()
            jars = class_path(self.version, progress, notify)
            notify(f"Starting the local Neo4j server; its data is in {self.home}")
            if not self._password():
                self._configure(*ports)
                self._set_password(jars, password or secrets.token_hex(12), notify)
            # Servers with different homes must not both pick a port that is still free.
            with FileLock(cache_folder() / "ports.lock"):
                return self._launch(jars, ports)

    def stop(self) -> bool:
        """Stop the server, and say whether it was running."""
        with self._lock() if self.home.exists() else nullcontext():
            if process := self.process():
                _end(process)
            return process is not None

    def _lock(self) -> FileLock:
        return FileLock(self.home / "server.lock")

    def _password(self) -> str:
        with suppress(FileNotFoundError, UnicodeError):
            return self.password_file.read_text(encoding="utf-8").strip()
        return ""

    def _configure(self, bolt: int, http: int) -> None:
        # Neo4j mangles all but ASCII in its settings, so the import folder is a copy inside home.
        (self.home / "import").mkdir(exist_ok=True)
        for file in shipped("data").glob("*.csv"):
            shutil.copyfile(file, self.home / "import" / file.name)
        settings = {
            "server.default_listen_address": LOOPBACK,
            "server.default_advertised_address": LOOPBACK,
            "server.directories.import": "import",
            "server.memory.pagecache.size": "256m",
            "dbms.security.auth_enabled": "true",
            "db.tx_log.preallocate": "false",
            "db.tx_log.rotation.retention_policy": "100M size",
            "dbms.usage_report.enabled": "false",
            "client.allow_telemetry": "false",
        }
        for connector, port in (("bolt", bolt), ("http", http)):
            settings[f"server.{connector}.enabled"] = "true"
            settings[f"server.{connector}.listen_address"] = f"{LOOPBACK}:{port}"
            settings[f"server.{connector}.advertised_address"] = f"{LOOPBACK}:{port}"
        if not self.version.startswith("5."):
            settings["dbms.fleet_manager.enabled"] = "false"
            settings["server.fleet_discovery.enabled"] = "false"
        self._config.parent.mkdir(exist_ok=True)
        lines = [f"{name}={value}\n" for name, value in settings.items()]
        self._config.write_text("# Rewritten at every start.\n" + "".join(lines), encoding="utf-8")

    def _set_password(self, jars: Sequence[Path], password: str, notify: Notify) -> None:
        """Neo4j takes a password only while it has no system database, which holds the logins."""
        aside = self.home / f"old-logins-{time.strftime('%Y%m%d-%H%M%S')}"
        for folder in sorted(self.home.glob("data/*/system")):
            aside.mkdir(exist_ok=True)
            folder.rename(aside / folder.parent.name)
        if aside.exists():
            notify(f"The password was lost, so there is a new one. The old logins are in {aside}")
        arguments = self.home / "admin.args"
        tool = ["org.neo4j.cli.AdminTool", "dbms", "set-initial-password", password]
        try:
            status = self._java(arguments, jars, tool).wait()
        finally:
            arguments.unlink(missing_ok=True)
        if status:
            raise self._failure("could not set its password")
        scratch = self.password_file.with_suffix(".new")
        scratch.touch(mode=0o600)
        scratch.write_text(password, encoding="utf-8")
        scratch.replace(self.password_file)

    def _launch(self, jars: Sequence[Path], ports: tuple[int, int]) -> Address:
        main = "CommunityEntryPoint" if self.version.startswith("5.") else "Neo4jCommunity"
        folders = [f"--home-dir={self.home}", f"--config-dir={self._config.parent}"]
        for _ in range(START_ATTEMPTS):
            chosen = list(map(_first_free_port, ports))
            self._configure(*chosen)
            process = self._java(self._arguments, jars, [f"org.neo4j.server.{main}", *folders])
            try:
                return self._when_ready(process)
            except WordleGraphError:
                # Neo4j opens its ports some seconds after they were found free.
                if chosen == list(map(_first_free_port, chosen)):
                    raise
        raise self._failure("found its port taken each time")

    def _java(self, file: Path, jars: Sequence[Path], program: Sequence[str]) -> psutil.Popen:
        homes = {"NEO4J_HOME": str(self.home), "NEO4J_CONF": str(self._config.parent)}
        return java.launch(file, jars, program, self._output, homes)

    def _when_ready(self, process: psutil.Process) -> Address:
        if not (self._password() and self._config.exists()):
            raise LostLoginError(
                "the local server runs, but its password or settings file is lost; "
                "`wordle-graph db start` makes a new one, and keeps the graph"
            )
        lines = self._config.read_text(encoding="utf-8").splitlines()
        settings = dict(line.split("=", 1) for line in lines if "=" in line)
        http_port = int(settings["server.http.listen_address"].rpartition(":")[2])
        deadline = time.monotonic() + START_SECONDS
        while not java.listens_on(process, http_port):  # HTTP is the last thing to come up.
            if not java.is_alive(process):
                raise self._failure("stopped while starting")
            if time.monotonic() > deadline:
                process.kill()
                raise self._failure(f"was not ready after {START_SECONDS} s")
            time.sleep(0.1)
        return Address(
            f"bolt://{settings['server.bolt.listen_address']}",
            DEFAULT_USERNAME,
            self._password(),
            browser=f"http://{settings['server.http.listen_address']}/browser/",
        )

    def _failure(self, what: str) -> WordleGraphError:
        return WordleGraphError(
            f"the local Neo4j server {what}; see the logs in {self._output.parent}"
        )


def _end(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        while java.is_alive(process):
            if time.monotonic() > deadline:
                process.kill()
            time.sleep(0.05)


def _first_free_port(first: int) -> int:
    for port in range(first, first + 200):
        with suppress(OSError), socket.create_server((LOOPBACK, port)):
            return port
    raise WordleGraphError(f"no port from {first} to {first + 199} is free for the local server")
