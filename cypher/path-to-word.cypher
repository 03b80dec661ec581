// The guesses that the best stored strategy makes for an answer. Needs `optimal --write`.
WITH 'crane' AS word, '' AS opener, false AS hard, false AS ultra, 'nyt' AS list  // Edit these values.

// A strategy with a key is for a position, weights or familiar words.
OPTIONAL MATCH (stored:WordList {name: list})<-[:SOLVES]-(strategy:Strategy {hard: hard OR ultra})-[:OPENS_WITH]->(first)
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = ultra AND toLower(trim(opener)) IN ['', strategy.opener]
WITH * ORDER BY strategy.total, strategy.id LIMIT 1
OPTIONAL CALL (word, stored, first) {
  MATCH (answer:Word {name: toLower(normalize(trim(word)))})-[:IN_LIST {tier: 'answer'}]->(stored)
  USING INDEX SEEK answer:Word(name)
  MATCH path = (first)-[steps:ON*0..]->(:Move)-[:PLAYS]->(answer)
  WITH steps, [move IN nodes(path)[..-1] | head([(move)-[:PLAYS]->(played) | played])] AS words
  WITH steps, words, [each IN words | coalesce(each.scored, each.name)] AS guesses
  WITH steps, words, guesses, guesses[-1] AS hidden
  // A word is also played to test letters. Its own game is the path whose clues it would give.
  WHERE all(turn IN range(0, size(steps) - 1) WHERE all(i IN range(0, size(hidden) - 1) WHERE
    substring(steps[turn].pattern, i, 1) = CASE
      WHEN substring(guesses[turn], i, 1) = substring(hidden, i, 1) THEN 'g'
      WHEN size(split(hidden, substring(guesses[turn], i, 1))) - 1 > size([j IN range(0, size(hidden) - 1)
        WHERE substring(guesses[turn], j, 1) = substring(guesses[turn], i, 1)
          AND (j < i OR substring(guesses[turn], j, 1) = substring(hidden, j, 1))]) THEN 'y'
      ELSE 'b'
    END))
  UNWIND range(0, size(steps)) AS i
  RETURN i + 1 AS turn, words[i].name AS played,
         coalesce(steps[i].pattern, left('gggggggggggg', size(hidden))) AS pattern
}
RETURN turn, CASE
  WHEN strategy IS NULL THEN 'Problem: run `wordle-graph optimal --write` for this list, opener and mode'
  ELSE coalesce(played, 'Problem: ' + word + ' is not an answer in the list ' + list)
END AS guess, pattern
ORDER BY turn
