// Captions a game with its answer and its day, as in "float 14 Mar".
MATCH (game:Game {managed: true})
WHERE game.label IS NULL OR game.label = game.id OR game.label =~ '[0-9-]{10}'
WITH game, game.played_at AS day LIMIT $batch
WITH game, day.day + ' ' + substring('JanFebMarAprMayJunJulAugSepOctNovDec', 3 * day.month - 3, 3) AS date
WITH game, head([(game)-[:ANSWER]->(word) | word.name]) + ' ' + coalesce(date, 'undated') AS known
WITH game, coalesce(known, 'of no list') AS caption
// A name that a user gave stays.
SET game.name = CASE WHEN game.name IS NULL OR game.name IN [game.label, game.id] THEN caption ELSE game.name END
SET game.label = caption
RETURN count(*) AS done
