// The words that were the Times's answer more than once.
// Needs `past status --write`.
WITH 2 AS at_least  // Edit these values.

MATCH (puzzle:Puzzle)-[:ANSWER]->(word:Word)
WITH * ORDER BY puzzle.date
WITH at_least, word, collect(puzzle.date) AS dates
WHERE size(dates) >= at_least
RETURN word.name AS word, size(dates) AS times, [day IN dates | toString(day)] AS dates,
       duration.inDays(dates[0], dates[-1]).days AS days_apart
ORDER BY times DESC, word
