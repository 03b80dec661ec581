// The days on which a word was the Times's answer. Needs `past status --write`.
WITH 'cigar' AS word  // Edit these values.

OPTIONAL MATCH (puzzle:Puzzle)-[:ANSWER]->(:Word {name: toLower(trim(word))})
WITH word, puzzle, EXISTS { (:Puzzle)-[:ANSWER]->() } AS known ORDER BY puzzle.date
WITH word, known, collect(toString(puzzle.date)) AS dates, collect(puzzle.number) AS puzzles
RETURN CASE WHEN known THEN word ELSE 'Problem: no days are stored; run `wordle-graph past status --write`' END AS word,
       CASE WHEN known THEN size(dates) END AS times, dates, puzzles
