// Captions a puzzle with its day, as in "14 Mar 2026". Neo4j Browser breaks a caption only at spaces.
MATCH (puzzle:Puzzle {managed: true})
WHERE puzzle.label IS NULL OR puzzle.label =~ '[0-9-]{10}'
WITH puzzle, puzzle.date AS day LIMIT $batch
WITH puzzle, day.day + ' ' + substring('JanFebMarAprMayJunJulAugSepOctNovDec', 3 * day.month - 3, 3) + ' ' + day.year AS date
WITH puzzle, coalesce(date, 'undated') AS caption
// A name that a user gave stays.
SET puzzle.name = CASE WHEN puzzle.name IS NULL OR puzzle.name = puzzle.label THEN caption ELSE puzzle.name END
SET puzzle.label = caption
RETURN count(*) AS done
