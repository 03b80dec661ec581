// The answers' letters that your guesses most often left out. Needs `stats --write`.
// `missed` counts guesses without the letter, and `never_found` games where none had it.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (:WordList {name: list})<-[:PLAYED_WITH]-(game:Game)-[:ANSWER]->(:Word)-[:HAS]->(at:CharAtPos)
WITH DISTINCT list, game, at.char AS letter
OPTIONAL MATCH (game)-[:GUESSED]->(guess:Word)
WITH list, game, letter, count(guess) AS guesses,
     count(CASE WHEN NOT coalesce(guess.scored, guess.name) CONTAINS letter THEN 1 END) AS without
WITH list, letter, sum(without) AS missed, count(game) AS games,
     count(CASE WHEN without = guesses AND guesses > 0 THEN 1 END) AS never_found
WHERE missed > 0 OR games = 0
RETURN coalesce(letter, 'Problem: `wordle-graph stats --write` has stored no game of ' + list) AS letter,
       missed, games, never_found
ORDER BY missed DESC, letter
LIMIT 10  // Edit top.
