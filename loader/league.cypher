// Stores one player's results. Each of $results is a puzzle's number, the guesses and the mode.
MERGE (player:Player {name: $player, managed: true}) SET player.label = $player
WITH player
UNWIND $results AS row
MATCH (puzzle:Puzzle {number: row[0], managed: true}) USING INDEX SEEK puzzle:Puzzle(number)
MERGE (player)-[played:PLAYED {managed: true}]->(puzzle)
SET played.guesses = row[1], played.won = row[1] IS NOT NULL, played.hard = row[2];

// One that the player no longer has goes, unless a user has annotated it.
WITH [row IN $results | row[0]] AS numbers
MATCH (:Player {name: $player, managed: true})-[played:PLAYED {managed: true}]->(puzzle:Puzzle)
WHERE NOT puzzle.number IN numbers AND all(key IN keys(played) WHERE key IN $own + 'managed')
DELETE played;

// The usual opener replaces the one before. $opener is null if the grids show none.
MATCH (:Player {name: $player, managed: true})-[usual:OPENER {managed: true}]->(word:Word)
WHERE $opener IS NULL OR word.name <> $opener
DELETE usual;

MATCH (player:Player {name: $player, managed: true}), (word:Word {name: $opener})
MERGE (player)-[:OPENER {managed: true}]->(word);
