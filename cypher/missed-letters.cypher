// The answers' letters that your guesses most often left out.
// `missed` counts guesses without the letter, and `never_found` games where none had it.
// Needs `stats --write`.
WITH 'nyt' AS list  // Edit these values.

MATCH (:WordList {name: list})<-[:PLAYED_WITH]-(game:Game)-[:ANSWER]->(:Word)-[:HAS]->(at:CharAtPos)
WITH DISTINCT game, at.char AS letter
WITH letter, COUNT { (game)-[:GUESSED]->() } AS guesses,
     COUNT { (game)-[:GUESSED]->(guess) WHERE NOT coalesce(guess.scored, guess.name) CONTAINS letter } AS without
WITH letter, sum(without) AS missed, count(*) AS games,
     count(CASE WHEN without = guesses AND guesses > 0 THEN 1 END) AS never_found
WHERE missed > 0
RETURN letter, missed, games, never_found
ORDER BY missed DESC, letter
LIMIT 10  // Edit top.
