"""What the local server reads as it starts: its settings, its plugins and its import folder."""

import shutil
from pathlib import Path

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import read_text
from wordle_graph.graph.address import LOOPBACK
from wordle_graph.graph.jars import plugin_jars
from wordle_graph.machine import shipped

OWN_SETTINGS = "settings.conf"
"""The user's file, in the server's folder."""
OUR_PLUGINS = "wordle-graph-"
"""The start of our jars' names in the plugins folder. Any other file there is the user's."""
THIS_MACHINE_ONLY = (
    "default-src 'self'; script-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; font-src 'self' data:; base-uri 'none'; object-src 'none'; "
    "frame-ancestors 'none'; "
    "connect-src 'self' ws://127.0.0.1:* ws://localhost:* http://127.0.0.1:* http://localhost:*"
)
"""Neo4j Browser's page may reach the server and the course's guide, but no analytics or fonts."""
DEFAULTS = {
    "server.default_listen_address": LOOPBACK,
    "server.default_advertised_address": LOOPBACK,
    "server.directories.import": "import",
    "server.memory.pagecache.size": "256m",
    "dbms.security.auth_enabled": "true",
    "dbms.security.procedures.unrestricted": "gds.*,apoc.meta.*",
    "dbms.security.http_static_content_security_policy_header": THIS_MACHINE_ONLY,
    "db.tx_log.preallocate": "false",
    "db.tx_log.rotation.retention_policy": "100M size",
    "dbms.usage_report.enabled": "false",
    "client.allow_telemetry": "false",
}
NO_FLEET = {"dbms.fleet_manager.enabled": "false", "server.fleet_discovery.enabled": "false"}
"""Versions after 5 have these, and one of them broadcasts on the local network."""


def write_settings(config: Path, version: str, bolt: int, http: int) -> None:
    """The user's own settings take the place of ours, except for the ports."""
    own_file = config.parents[1] / OWN_SETTINGS
    if not own_file.exists():
        own_file.write_text("# Your own Neo4j settings, as name=value. They apply at each start.\n")
    settings = DEFAULTS | ({} if version.startswith("5.") else NO_FLEET) | read_settings(own_file)
    for connector, port in (("bolt", bolt), ("http", http)):
        settings[f"server.{connector}.enabled"] = "true"
        settings[f"server.{connector}.listen_address"] = f"{LOOPBACK}:{port}"
        settings[f"server.{connector}.advertised_address"] = f"{LOOPBACK}:{port}"
    config.parent.mkdir(exist_ok=True)
    lines = [f"# Rewritten at every start. Put your own settings in ../{OWN_SETTINGS}."]
    lines += (f"{name}={value}" for name, value in settings.items())
    config.write_text("\n".join(lines) + "\n", encoding="utf-8")


def read_settings(file: Path) -> dict[str, str]:
    settings = {}
    for number, line in enumerate(map(str.strip, read_text(file).splitlines()), 1):
        if line and not line.startswith("#"):
            name, equals, value = line.partition("=")
            if not equals:
                raise WordleGraphError(f"line {number} of {file} is not of the form name=value")
            settings[name.strip()] = value.strip()
    return settings


def copy_shipped_files(home: Path, version: str) -> None:
    """Copies, because Neo4j mangles all but ASCII in a setting that names a folder elsewhere."""
    imports, plugins = home / "import", home / "plugins"
    imports.mkdir(exist_ok=True)
    for file in shipped("data").glob("*.csv"):
        shutil.copyfile(file, imports / file.name)
    plugins.mkdir(exist_ok=True)
    for earlier in plugins.glob(f"{OUR_PLUGINS}*"):
        earlier.unlink()
    for jar in plugin_jars(version):
        shutil.copyfile(jar, plugins / f"{OUR_PLUGINS}{jar.name}")


def own_plugins(home: Path) -> list[Path]:
    """They go on the class path too, as Neo4j's own launcher does it."""
    jars = sorted((home / "plugins").glob("*.jar"))
    return [jar for jar in jars if not jar.name.startswith(OUR_PLUGINS)]
