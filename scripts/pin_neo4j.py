"""Pin the jars of one Neo4j version: python scripts/pin_neo4j.py 5.26.30

Resolving happens here, once, so that users download a fixed set of files and check each one.
"""

import hashlib
import sys
import zipfile
from pathlib import Path

import platformdirs
from jgo.maven import Dependency, MavenContext

BROWSER = "org.neo4j.client:neo4j-browser:5.24.0"
GDS = ("proc", "opengds-extension", "open-write-services", "open-model-catalog")
PLUGINS = {
    "5.26.30": [
        *(f"org.neo4j.procedure:apoc-{part}:5.26.19" for part in ("core", "common")),
        # APOC's loaders need these three, but its POM doesn't say so.
        "com.fasterxml.woodstox:woodstox-core:5.4.0",
        "org.apache.commons:commons-collections4:4.4",
        "org.apache.hadoop.thirdparty:hadoop-shaded-guava:1.2.0",
        *(f"org.neo4j.gds:{part}:2.13.9" for part in GDS),
    ]
}
"""A version that is not here gets none, which lets the tests try a server without them."""
ANNOTATIONS = [
    f"Lorg/neo4j/procedure/{name};".encode()
    for name in ("Procedure", "UserFunction", "UserAggregationFunction")
]
PINS = Path(__file__).parents[1] / "wordle_graph" / "graph" / "pins"


def pin(version: str) -> None:
    maven = MavenContext(repo_cache=platformdirs.user_cache_path("wordle-graph") / "jars")
    server = [*_resolved(maven, [f"org.neo4j:neo4j:{version}"]), maven.create_dependency(BROWSER)]
    lines: dict[tuple[str, ...], str] = {}
    for dependency in [*server, *_resolved(maven, PLUGINS.get(version, []))]:
        jar = dependency.artifact
        key = jar.groupId, jar.artifactId, jar.classifier
        # Where a plugin asks for another version of one of the server's jars, the server's wins.
        if jar.packaging == "jar" and dependency.scope != "test" and key not in lines:
            digest = hashlib.sha256(jar.resolve().read_bytes()).hexdigest()
            name = ":".join([jar.groupId, jar.artifactId, jar.version, jar.classifier])
            is_plugin = dependency not in server and _has_procedures(jar.resolve())
            lines[key] = f"{name.rstrip(':')} {digest}{' plugin' if is_plugin else ''}\n"
    (PINS / f"{version}.txt").write_text("".join(lines.values()), encoding="utf-8")


def _resolved(maven: MavenContext, names: list[str]) -> list[Dependency]:
    if not names:
        return []
    asked, needed = maven.resolver.resolve(list(map(maven.create_dependency, names)))
    return [*asked, *needed]


def _has_procedures(jar: Path) -> bool:
    with zipfile.ZipFile(jar) as archive:
        classes = (archive.read(name) for name in archive.namelist() if name.endswith(".class"))
        return any(mark in code for code in classes for mark in ANNOTATIONS)


if __name__ == "__main__":
    pin(sys.argv[1])
