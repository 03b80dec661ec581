"""Refusing up front a write that the server's heap could not take, or could not undo."""

import re

from wordle_graph.errors import WordleGraphError
from wordle_graph.graph.database import CypherError, Database

BYTES_PER_RELATIONSHIP = 2400
"""What deleting one costs a transaction, with a margin. Creating one costs less."""
POOL_OF_A_1_GB_HEAP = 0.7 * 2**30
POOL_SETTING = """
SHOW SETTINGS YIELD name, value WHERE name = 'dbms.memory.transaction.total.max' RETURN value
"""


def relationships_per_word(length: int) -> int:
    """HAS and POSn for each letter, STARTS, and IN_LIST."""
    return 2 * length + 2


def relationship_limit(database: Database) -> int:
    try:
        with database.reading() as transaction:
            setting = transaction.value(POOL_SETTING)
    except CypherError:  # Hosted servers keep their settings to themselves.
        setting = None
    size = re.fullmatch(r"([\d.]+)([KMGT])iB", setting or "")
    pool = float(size[1]) * 1024 ** (1 + "KMGT".index(size[2])) if size else POOL_OF_A_1_GB_HEAP
    return int(pool / BYTES_PER_RELATIONSHIP)


def word_limit(database: Database, length: int) -> int:
    return relationship_limit(database) // relationships_per_word(length)


def check_capacity(database: Database, relationships: int, what: str) -> None:
    limit = relationship_limit(database)
    if relationships > limit:
        gigabytes = -(-relationships * BYTES_PER_RELATIONSHIP // int(POOL_OF_A_1_GB_HEAP))
        raise WordleGraphError(
            f"{what} would take {relationships:,} relationships in one transaction, and this "
            f"server's heap holds {limit:,}; restart it with a {gigabytes} GB heap "
            f"(WORDLE_GRAPH_HEAP={gigabytes}g)"
        )
