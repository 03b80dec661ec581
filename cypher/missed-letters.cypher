// The answers' letters that your guesses most often left out. Needs `stats --write`.
// `missed` counts guesses without the letter; `never_found` counts games where none had it.
// Defaults: {"top": 10}
MATCH (:WordList {name: $list})<-[:PLAYED_WITH]-(game:Game)-[:ANSWER]->(:Word)-[:HAS]->(at:CharAtPos)
WITH DISTINCT game, at.char AS letter
MATCH (game)-[:GUESSED]->(guess:Word)
WITH game, letter, count(*) AS guesses, count(CASE WHEN NOT guess.name CONTAINS letter THEN 1 END) AS missed
WITH letter, sum(missed) AS missed, count(game) AS games,
     count(CASE WHEN missed = guesses THEN 1 END) AS never_found
WHERE missed > 0
RETURN letter, missed, games, never_found
ORDER BY missed DESC, letter
LIMIT $top
