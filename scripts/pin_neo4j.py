"""Pin the jars of one Neo4j version: python scripts/pin_neo4j.py 5.26.30

Resolving happens here, once, so that users download a fixed set of files and check each one.
"""

import hashlib
import sys
from pathlib import Path

import platformdirs
from jgo.maven import MavenContext

BROWSER = "org.neo4j.client:neo4j-browser:5.24.0"
PINS = Path(__file__).parents[1] / "wordle_graph" / "graph" / "pins"


def pin(version: str) -> None:
    maven = MavenContext(repo_cache=platformdirs.user_cache_path("wordle-graph") / "jars")
    server, needs = maven.resolver.resolve([maven.create_dependency(f"org.neo4j:neo4j:{version}")])
    lines = []
    for dependency in [*server, *needs, maven.create_dependency(BROWSER)]:
        jar = dependency.artifact
        if jar.packaging == "jar" and dependency.scope != "test":
            digest = hashlib.sha256(jar.resolve().read_bytes()).hexdigest()
            name = ":".join([jar.groupId, jar.artifactId, jar.version, jar.classifier])
            lines.append(f"{name.rstrip(':')} {digest}\n")
    (PINS / f"{version}.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    pin(sys.argv[1])
