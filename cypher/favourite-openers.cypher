// Your most played first guesses, and how they went. Needs `stats --write`.
WITH 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (:WordList {name: list})<-[:PLAYED_WITH]-(game:Game)-[:GUESSED {turn: 1}]->(word:Word)
OPTIONAL MATCH (game)-[guessed:GUESSED]->()
WITH list, word, game, count(guessed) AS guesses
RETURN coalesce(word.name, 'Problem: `wordle-graph stats --write` has stored no game of ' + list) AS word,
       count(game) AS games, count(CASE WHEN game.won THEN 1 END) AS won,
       avg(CASE WHEN game.won THEN guesses END) AS mean_guesses
ORDER BY games DESC, word
LIMIT 10  // Edit top.
