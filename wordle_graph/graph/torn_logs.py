"""Mending a transaction log that a full disk has torn.

When the disk fills, Neo4j 5 has written a part of the transaction that it then refuses. If there is
room again by the time that it stops, it writes that part a second time. It can recover from a log
that ends early, but not from this one, and so the database would never open again.
"""

import mmap
import re
import time
from pathlib import Path

HEADER_BYTES = 128
COMMIT = re.compile(rb"\x14\x05.{4}\x00{4}.{5}[\x01-\x03]\x00{2}.{4}", re.DOTALL)
"""What ends a transaction in 5.26: the version, the type, its number, the time and a checksum."""
FORMAT = b"\x09"
"""The first byte of the logs that `COMMIT` holds for."""


def cut_torn_logs(data: Path) -> list[Path]:
    """Cut each database's newest log after its last commit. Returns the files that keep the cuts.

    The server must be stopped.
    """
    kept = []
    for folder in sorted(data.glob("transactions/*")):
        logs = sorted(folder.glob("neostore.transaction.db.*"), key=lambda log: int(log.suffix[1:]))
        if logs and (end := _end_of_last_commit(logs[-1])) < logs[-1].stat().st_size:
            kept.append(data.with_name(f"torn-{folder.name}-{time.strftime('%Y%m%d-%H%M%S')}"))
            with logs[-1].open("r+b") as log:
                log.seek(end)
                kept[-1].write_bytes(log.read())
                log.truncate(end)
    return kept


def _end_of_last_commit(log: Path) -> int:
    size = log.stat().st_size
    if size <= HEADER_BYTES:
        return size
    with log.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if content[:1] != FORMAT:
            return size
        ends: dict[bytes, int] = {}
        for commit in COMMIT.finditer(content):
            ends.setdefault(commit[0], commit.end())  # A second copy is part of the damage.
        return max(ends.values(), default=HEADER_BYTES)
