-- A dump of the history that commit 21168be wrote for six games.
BEGIN TRANSACTION;
CREATE TABLE games (
        id TEXT PRIMARY KEY, list INTEGER NOT NULL REFERENCES lists, answer TEXT NOT NULL,
        hard INTEGER NOT NULL, puzzle INTEGER, chosen INTEGER NOT NULL, hints INTEGER NOT NULL,
        guesses TEXT NOT NULL, finished INTEGER NOT NULL, played_at TEXT);
INSERT INTO "games" VALUES('9756a2e9713371de30ce0844a2d35a61',1,'organ',0,NULL,0,0,'crane organ',1,'2026-12-26T20:50:58.497600+00:00');
INSERT INTO "games" VALUES('170fbcfa225e35308446aae530941f27',1,'bride',0,360,0,0,'crane crane crane crane crane crane',1,'2026-12-26T20:50:58.741391+00:00');
INSERT INTO "games" VALUES('2f8be9ba33037e661f9cd0831b2ecd0b',1,'comic',1,NULL,1,0,'cecum comic',1,'2026-12-26T20:50:58.973863+00:00');
INSERT INTO "games" VALUES('06d7b85ab37f3854268a879a164c9e07',2,'crane',0,NULL,0,0,'crane',1,'2026-12-26T20:50:59.208608+00:00');
INSERT INTO "games" VALUES('a08cd1eb357ae81044ab287a497b8f5a',3,'float',0,NULL,1,1,'float',1,'2026-12-26T20:50:59.639907+00:00');
INSERT INTO "games" VALUES('ce59fde365aca97145305436fa467ef8',1,'comic',1,NULL,1,0,'cecum',0,'2026-12-26T20:50:59.940750+00:00');
CREATE TABLE lists (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest TEXT NOT NULL, tiers TEXT,
        UNIQUE (name, digest));
INSERT INTO "lists" VALUES(1,'nyt','b049f8ca7331bd4edce391bdc8dba6eb34a4a00b0a4900fe37871d8bae57882c',NULL);
INSERT INTO "lists" VALUES(2,'mine','3b9b509f6da9e503c4df21ed67d245d62c149f1b4ea2874f05652830e5eb42e2','crane answer slate answer moist answer');
INSERT INTO "lists" VALUES(3,'original','f10e64e532ec7cada3eeb9db9b5c23b38a8016b562694c6ca697175dacb2147d',NULL);
COMMIT;
PRAGMA user_version = 1;
