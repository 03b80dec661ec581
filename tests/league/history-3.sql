-- A history as commit facf1f8 wrote it.
BEGIN TRANSACTION;
CREATE TABLE figures (play TEXT PRIMARY KEY, skill REAL, luck REAL, solver INTEGER);
CREATE TABLE games (
            id TEXT PRIMARY KEY, list INTEGER NOT NULL REFERENCES lists, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, puzzle INTEGER, chosen INTEGER NOT NULL, hints INTEGER NOT NULL,
            guesses TEXT NOT NULL, finished INTEGER NOT NULL, played_at TEXT, max_guesses INTEGER NOT NULL DEFAULT 6, day TEXT, elsewhere INTEGER NOT NULL DEFAULT 0, gave_up INTEGER NOT NULL DEFAULT 0, seed TEXT, other_site INTEGER NOT NULL DEFAULT 0, ultra INTEGER NOT NULL DEFAULT 0, absurd INTEGER NOT NULL DEFAULT 0, other_answers TEXT NOT NULL DEFAULT '', past_day TEXT);
INSERT INTO "games" VALUES('e4342f8fe250297ca43339e89c9ac9d8',1,'nervy',0,NULL,1,0,'crane nervy',1,'2027-01-01T07:39:28.616025+00:00',6,'2027-01-01',0,0,NULL,0,0,0,'',NULL);
CREATE TABLE league (
            player TEXT, puzzle INTEGER, guesses INTEGER, hard INTEGER NOT NULL,
            PRIMARY KEY (player, puzzle)) WITHOUT ROWID;
INSERT INTO "league" VALUES('Bea',1729,4,1);
INSERT INTO "league" VALUES('Bea',1730,NULL,0);
INSERT INTO "league" VALUES('Player A',1729,3,0);
INSERT INTO "league" VALUES('Player A',1730,2,0);
CREATE TABLE league_names (name_hash TEXT PRIMARY KEY, player TEXT);
INSERT INTO "league_names" VALUES('4ae34d392d9d810df5a8a08e2a85cdb7','Bea');
INSERT INTO "league_names" VALUES('0b659605f69e45b54b361cc1c81734fd',NULL);
CREATE TABLE "lists" (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
            language TEXT, fold_accents INTEGER NOT NULL, keep TEXT NOT NULL, symbols INTEGER NOT NULL DEFAULT 0);
INSERT INTO "lists" VALUES(1,'nyt','b049f8ca7331bd4edce391bdc8dba6eb34a4a00b0a4900fe37871d8bae57882c',NULL,NULL,0,'',0);
COMMIT;
PRAGMA user_version = 3;
