"""Neo4j Community as a background process, for machines without Docker."""

import secrets
import shutil
import socket
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock

from wordle_graph.errors import FileError, WordleGraphError
from wordle_graph.files import FileName, check_writable, input_name, is_standard, replacing
from wordle_graph.graph import java, server_files
from wordle_graph.graph.address import DEFAULT_USERNAME, LOOPBACK, Address
from wordle_graph.graph.database import BrokenDatabaseError, Database, LoginError
from wordle_graph.graph.jars import class_path
from wordle_graph.graph.torn_logs import cut_torn_logs
from wordle_graph.machine import cache_folder, is_nearly_full, state_folder
from wordle_graph.progress import Notify, Progress, silent

VERSION = "5.26.30"
FIRST_PORTS = (17687, 17474)
START_ATTEMPTS = 3
START_SECONDS = 180
STOP_SECONDS = 60
HAS_A_GRAPH = "RETURN EXISTS { MATCH (:!WordleGraph) }"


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
        self._logs = self.home / "logs"
        self._admin_arguments = self.home / "admin.args"
        self._data = self.home / "data"
        self._before_restore = self.home / "data-before-restore"

    def process(self) -> psutil.Process | None:
        return java.find_process(self._arguments)

    def address(self) -> Address | None:
        """Where the server is, if it runs. Waits for one that is still starting."""
        if not self.home.exists():
            return None
        with self._turn():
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
        """Start the server, on the first free Bolt and HTTP ports from `ports`.

        One that runs is left alone, unless its database has failed.
        """
        with self._turn():
            return self._start(progress, notify, ports, password)

    def stop(self) -> bool:
        """Stop the server, and say whether it was running."""
        if not self.home.exists():
            return self._stop()
        with self._turn():
            return self._stop()

    def dump(self, path: FileName, progress: Progress = silent, notify: Notify = silent) -> None:
        """Write the graph in Neo4j's own dump format. The server is stopped meanwhile."""
        check_writable(path)
        with self._turn(), self._running_as_before():
            if not self._data.exists():
                raise WordleGraphError("the local server has no graph yet; `wordle-graph load` one")
            self._start(progress, notify)  # Only a database that was closed cleanly can be dumped.
            self._stop()
            with self._scratch_folder() as folder, replacing(path) as scratch:
                dump = ["database", "dump", "neo4j", f"--to-path={folder.name}"]
                self._admin("could not dump the graph", dump)
                with (folder / "neo4j.dump").open("rb") as made, scratch.open("wb") as copy:
                    shutil.copyfileobj(made, copy)

    def restore(
        self,
        path: FileName,
        progress: Progress = silent,
        notify: Notify = silent,
        *,
        replace: bool = False,
    ) -> None:
        """Make a dump the server's graph. The old one is kept until the new one has opened."""
        with self._turn(), self._running_as_before(), self._scratch_folder() as folder:
            _copy_dump(path, folder / "neo4j.dump")
            if not self._data.exists():
                self._start(progress, notify)  # The new graph needs its logins.
            elif not replace and _has_a_graph(self._start(progress, notify)):
                raise WordleGraphError(
                    "the local server has a graph; give `replace=True` to restore over it"
                )
            class_path(self.version, progress, notify)
            self._stop()
            self._data.rename(self._before_restore)
            try:
                all_but_the_graph = shutil.ignore_patterns("neo4j")
                shutil.copytree(self._before_restore, self._data, ignore=all_but_the_graph)
                load = ["database", "load", "neo4j", f"--from-path={folder.name}"]
                self._admin(f"could not read {input_name(path)} as a dump", load)
                self._start(progress, notify)
                self._before_restore.rename(folder / "old-data")  # This is the point of no return.
            except WordleGraphError as error:
                raise WordleGraphError(f"{error}. Nothing was restored") from None
            finally:
                self._undo_restore()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """One process at a time. It first puts right what one that was killed has left."""
        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(self.home / "server.lock"):
            self._undo_restore()
            yield

    def _undo_restore(self) -> None:
        if self._before_restore.exists():
            for process in filter(None, [self.process(), java.find_process(self._admin_arguments)]):
                java.end(process, patience=0)
            if self._data.exists():
                shutil.rmtree(self._data)
            self._before_restore.rename(self._data)

    @contextmanager
    def _running_as_before(self) -> Iterator[None]:
        was_running = self.process() is not None
        try:
            yield
        finally:
            if not was_running:
                self._stop()
            elif not self.process():
                self._start()

    @contextmanager
    def _scratch_folder(self) -> Iterator[Path]:
        """Inside home, so that Java can be given a name for it in ASCII."""
        for left_by_a_kill in self.home.glob("scratch-*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix="scratch-", dir=self.home) as folder:
            yield Path(folder)

    def _start(
        self,
        progress: Progress = silent,
        notify: Notify = silent,
        ports: tuple[int, int] = FIRST_PORTS,
        password: str | None = None,
    ) -> Address:
        if process := self.process():
            with suppress(LostLoginError):
                if works(address := self._when_ready(process)):
                    return address
                java.end(process, patience=0)  # On its way out it would only damage its log.
            self._stop()
        java.find_java()
        jars = class_path(self.version, progress, notify)
        notify(f"Starting the local Neo4j server; its data is in {self.home}")
        if not self._password():
            self._configure(*ports)
            self._set_password(password or secrets.token_hex(12), notify)
        if works(address := self._launch(jars, ports)):
            return address
        self._stop()
        if cuts := cut_torn_logs(self._data):
            notify(f"A write had broken off, as on a full disk. What it left is now in {cuts[0]}")
            if works(address := self._launch(jars, ports)):
                return address
            self._stop()
        raise self._failure(
            "can't open its database. `wordle-graph db restore FILE --replace` puts a dump in its "
            f"place, and moving {self.home} aside starts an empty one"
        )

    def _stop(self) -> bool:
        if process := self.process():
            java.end(process, STOP_SECONDS)
        return process is not None

    def _password(self) -> str:
        with suppress(FileNotFoundError, UnicodeError):
            return self.password_file.read_text(encoding="utf-8").strip()
        return ""

    def _configure(self, bolt: int, http: int) -> None:
        server_files.write_settings(self._config, self.version, bolt, http)

    def _set_password(self, password: str, notify: Notify) -> None:
        """Neo4j takes a password only while it has no system database, which holds the logins."""
        aside = self.home / f"old-logins-{time.strftime('%Y%m%d-%H%M%S')}"
        for folder in sorted(self.home.glob("data/*/system")):
            aside.mkdir(exist_ok=True)
            folder.rename(aside / folder.parent.name)
        if aside.exists():
            notify(f"The password was lost, so there is a new one. The old logins are in {aside}")
        self._admin("could not set its password", ["dbms", "set-initial-password", password])
        scratch = self.password_file.with_suffix(".new")
        scratch.touch(mode=0o600)
        scratch.write_text(password, encoding="utf-8")
        scratch.replace(self.password_file)

    def _admin(self, fault: str, command: Sequence[str]) -> None:
        """Run neo4j-admin. `fault` says what went wrong, if it fails."""
        jars, tool = class_path(self.version), ["org.neo4j.cli.AdminTool", *command]
        try:
            status = self._java(self._admin_arguments, jars, tool, "admin.log").wait()
        finally:
            self._admin_arguments.unlink(missing_ok=True)  # It may hold the password.
        if status:
            raise self._failure(fault)

    def _launch(self, jars: Sequence[Path], ports: tuple[int, int]) -> Address:
        main = "CommunityEntryPoint" if self.version.startswith("5.") else "Neo4jCommunity"
        folders = [f"--home-dir={self.home}", f"--config-dir={self._config.parent}"]
        program = [f"org.neo4j.server.{main}", *folders]
        server_files.copy_shipped_files(self.home, self.version)
        jars = [*jars, *server_files.own_plugins(self.home)]
        # Servers with different homes must not both pick a port that is still free.
        with FileLock(cache_folder() / "ports.lock"):
            for _ in range(START_ATTEMPTS):
                chosen = list(map(_first_free_port, ports))
                self._configure(*chosen)
                process = self._java(self._arguments, jars, program, "console.log")
                try:
                    return self._when_ready(process)
                except WordleGraphError:
                    # Neo4j opens its ports some seconds after they were found free.
                    if chosen == list(map(_first_free_port, chosen)):
                        raise
        raise self._failure("found its port taken each time")

    def _java(
        self, file: Path, jars: Sequence[Path], program: Sequence[str], log: str
    ) -> psutil.Popen:
        homes = {"NEO4J_HOME": str(self.home), "NEO4J_CONF": str(self._config.parent)}
        return java.launch(file, jars, program, self._logs / log, homes)

    def _when_ready(self, process: psutil.Process) -> Address:
        if not (self._password() and self._config.exists()):
            raise LostLoginError(
                "the local server runs, but its password or settings file is lost; "
                "`wordle-graph db start` makes a new one, and keeps the graph"
            )
        settings = server_files.read_settings(self._config)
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
            home=self.home,
        )

    def _failure(self, what: str) -> WordleGraphError:
        if is_nearly_full(self.home):
            return WordleGraphError(
                f"the disk that holds {self.home} is full; free some space, and try again"
            )
        return WordleGraphError(f"the local Neo4j server {what}; see the logs in {self._logs}")


def works(address: Address) -> bool:
    """Whether the server's database is open. A server runs even if that has failed."""
    try:
        with Database(address) as database:
            database.value("RETURN 1")
    except BrokenDatabaseError:
        return False
    except LoginError:  # The password was changed in Neo4j Browser, so there is no telling.
        return True
    return True


def _has_a_graph(address: Address) -> bool:
    with Database(address) as database:
        return bool(database.value(HAS_A_GRAPH))


def _copy_dump(path: FileName, target: Path) -> None:
    """A dump may be far over the limit for files that are read whole."""
    try:
        source = sys.stdin.buffer if is_standard(path) else Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise FileError.of(error, path) from None
    with source, target.open("wb") as copy:
        shutil.copyfileobj(source, copy)


def _first_free_port(first: int) -> int:
    for port in range(first, first + 200):
        # This leaves SO_REUSEADDR off on Windows, where it would let us share a port in use.
        with suppress(OSError), socket.create_server((LOOPBACK, port)):
            return port
    raise WordleGraphError(f"no port from {first} to {first + 199} is free for the local server")
