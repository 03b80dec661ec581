// Stores days, with any answers known. One whose answer was corrected loses its link to the old word.
UNWIND $days AS row
MERGE (puzzle:Puzzle {number: row.number, managed: true})
SET puzzle.date = date(row.date)
FOREACH (name IN row.words |
  MERGE (word:Word {name: name}) ON CREATE SET word.managed = true
  MERGE (puzzle)-[:ANSWER {managed: true}]->(word))
WITH puzzle, row
MATCH (puzzle)-[old:ANSWER {managed: true}]->(other)
WHERE row.words <> [] AND NOT other.name IN row.words AND size(keys(old)) = 1
DELETE old
RETURN collect(other.name) AS replaced
