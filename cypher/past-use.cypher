// The days on which a word was the Times's answer.
// Needs `past status --write`.
WITH 'cigar' AS word  // Edit these values.

WITH word, COLLECT {
  MATCH (puzzle:Puzzle)-[:ANSWER]->(:Word {name: word})
  RETURN puzzle ORDER BY puzzle.date
} AS days
RETURN word, size(days) AS times, [day IN days | toString(day.date)] AS dates, [day IN days | day.number] AS puzzles
