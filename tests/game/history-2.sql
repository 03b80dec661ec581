-- A history as commit 146f8d5 wrote it.
BEGIN TRANSACTION;
CREATE TABLE figures (play TEXT PRIMARY KEY, skill REAL, luck REAL, solver INTEGER);
CREATE TABLE games (
            id TEXT PRIMARY KEY, list INTEGER NOT NULL REFERENCES lists, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, puzzle INTEGER, chosen INTEGER NOT NULL, hints INTEGER NOT NULL,
            guesses TEXT NOT NULL, finished INTEGER NOT NULL, played_at TEXT, max_guesses INTEGER NOT NULL DEFAULT 6, day TEXT, elsewhere INTEGER NOT NULL DEFAULT 0, gave_up INTEGER NOT NULL DEFAULT 0, seed TEXT);
INSERT INTO "games" VALUES('e4f076f45957160c4c799c8b248456e6',1,'nervy',0,NULL,1,0,'crane nervy',1,'2026-12-31T05:38:13.036919+00:00',6,'2026-12-31',0,0,NULL);
INSERT INTO "games" VALUES('74d761f14cc81e94c98b99cde7166f59',1,'float',1,NULL,1,0,'balsa float',1,'2026-12-31T05:38:13.250573+00:00',6,'2026-12-31',0,0,NULL);
INSERT INTO "games" VALUES('fcfddf0364290598ba617fd997a9f6ef',2,'hat',0,NULL,1,0,'cat hat',1,'2026-12-31T05:38:13.471186+00:00',6,'2026-12-31',0,0,NULL);
INSERT INTO "games" VALUES('43cfb82aa1ceeb9dffcba57dbaa1d8f3',1,'pride',0,NULL,0,0,'slate',0,'2026-12-31T05:38:13.674890+00:00',6,'2026-12-31',0,0,NULL);
CREATE TABLE "lists" (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
            language TEXT, fold_accents INTEGER NOT NULL, keep TEXT NOT NULL);
INSERT INTO "lists" VALUES(1,'nyt','b049f8ca7331bd4edce391bdc8dba6eb34a4a00b0a4900fe37871d8bae57882c',NULL,NULL,0,'');
INSERT INTO "lists" VALUES(2,'pets','bb1e682584b1b50518ec5f2c3ff221e908072c67aaf7e3d91e462bb0e1181005','cat answer hat answer bat answer',NULL,0,'');
COMMIT;
PRAGMA user_version = 2;
PRAGMA application_id = 0;
