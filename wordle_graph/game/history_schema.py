"""The history's tables, as the steps that lead to each version."""

STEPS = (
    (
        # `tiers` holds "word tier word tier ...", or NULL for a bundled list.
        """CREATE TABLE lists (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
            UNIQUE (name, digest))""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, list INTEGER NOT NULL REFERENCES lists, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, puzzle INTEGER, chosen INTEGER NOT NULL, hints INTEGER NOT NULL,
            guesses TEXT NOT NULL, finished INTEGER NOT NULL, played_at TEXT)""",
    ),
    (
        # A digest doesn't cover the plausible tier, so it and the name don't make a list unique.
        """CREATE TABLE new_lists (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
            language TEXT, fold_accents INTEGER NOT NULL, keep TEXT NOT NULL)""",
        "INSERT INTO new_lists SELECT *, NULL, 0, '' FROM lists",
        "DROP TABLE lists",
        "ALTER TABLE new_lists RENAME TO lists",
        "ALTER TABLE games ADD max_guesses INTEGER NOT NULL DEFAULT 6",
        "ALTER TABLE games ADD day TEXT",
        "ALTER TABLE games ADD elsewhere INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD gave_up INTEGER NOT NULL DEFAULT 0",
        # Text, as a seed may be of any size. Version 1 kept none, so there it could be any.
        "ALTER TABLE games ADD seed TEXT",
        "UPDATE games SET day = date(played_at, 'localtime')",
        "UPDATE games SET seed = 'any' WHERE puzzle IS NULL AND NOT chosen",
        # Only a cache: `play` holds all that the figures depend on.
        "CREATE TABLE figures (play TEXT PRIMARY KEY, skill REAL, luck REAL, solver INTEGER)",
    ),
    ("ALTER TABLE games ADD other_site INTEGER NOT NULL DEFAULT 0",),
)
SCHEMA = len(STEPS)
