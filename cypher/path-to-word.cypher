// The guesses that the best stored strategy makes for an answer.
// Needs `optimal --write`, and `word` among the answers.
WITH 'crane' AS word, '' AS opener, false AS hard, false AS ultra, 'nyt' AS list  // Edit these values.

MATCH (stored:WordList {name: list})<-[:SOLVES]-(strategy:Strategy {hard: hard OR ultra})-[:OPENS_WITH]->(first:Move)
// A strategy with a key is for a position, weights or familiar words.
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = ultra AND opener IN ['', strategy.opener]
WITH * ORDER BY strategy.total, strategy.id LIMIT 1
MATCH (found:Word {name: word})<-[:PLAYS]-(last:Move)
MATCH way = (first)-[steps:ON*0..]->(last)
// A word is also played just to test letters, so several paths may end with it. Its own game is the
// one in which no step's colours differ from those that it gives. The scoring is score.cypher's.
WHERE NOT EXISTS {
  UNWIND steps AS step
  WITH step, startNode(step) AS move
  MATCH (move)-[:PLAYS]->(played:Word)
  WITH step, COLLECT { MATCH (played)-[:HAS]->(at) RETURN at.char ORDER BY at.idx } AS guess,
       COLLECT { MATCH (found)-[:HAS]->(at) RETURN at.char ORDER BY at.idx } AS answer
  WITH *, [i IN range(0, size(guess) - 1) WHERE guess[i] <> answer[i]] AS misses
  WITH * WHERE split(step.pattern, '') <> [i IN range(0, size(guess) - 1) | CASE
    WHEN guess[i] = answer[i] THEN 'g'
    WHEN size([j IN misses WHERE j <= i AND guess[j] = guess[i]]) <= size([j IN misses WHERE answer[j] = guess[i]]) THEN 'y'
    ELSE 'b'
  END]
  RETURN step
}
UNWIND range(0, length(way)) AS i
RETURN i + 1 AS turn, nodes(way)[i].label AS guess,
       coalesce(steps[i].pattern, left('gggggggggggg', size(word))) AS pattern
ORDER BY turn
