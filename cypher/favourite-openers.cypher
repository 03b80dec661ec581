// Your most played first guesses, and how they went.
// Needs `stats --write`.
WITH 'nyt' AS list  // Edit these values.

MATCH (:WordList {name: list})<-[:PLAYED_WITH]-(game:Game)-[:GUESSED {turn: 1}]->(word:Word)
WITH word, game, COUNT { (game)-[:GUESSED]->() } AS guesses
RETURN word.name AS word, count(game) AS games, count(CASE WHEN game.won THEN 1 END) AS won,
       avg(CASE WHEN game.won THEN guesses END) AS mean_guesses
ORDER BY games DESC, word
LIMIT 10  // Edit top.
