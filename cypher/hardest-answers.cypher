// The answers that take the best stored strategy the most guesses. Needs `optimal --write`.
WITH '' AS opener, false AS hard, false AS ultra, 'nyt' AS list  // Edit these values.

// A strategy with a key is for a position, weights or familiar words.
OPTIONAL MATCH (stored:WordList {name: list})<-[:SOLVES]-(strategy:Strategy {hard: hard OR ultra})-[:OPENS_WITH]->(first)
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = ultra AND toLower(trim(opener)) IN ['', strategy.opener]
WITH * ORDER BY strategy.total, strategy.id LIMIT 1
OPTIONAL CALL (stored, first) {
  MATCH path = (first)-[steps:ON*0..]->(:Move)
  WITH steps, [move IN nodes(path) | head([(move)-[:PLAYS]->(played) | played])] AS words
  WITH steps, words, [each IN words | coalesce(each.scored, each.name)] AS guesses
  WITH steps, words, guesses, words[-1] AS answer, guesses[-1] AS hidden
  // A move ends a game if its word is an answer that would have given every clue on the way.
  WHERE EXISTS { (answer)-[:IN_LIST {tier: 'answer'}]->(stored) }
    AND all(turn IN range(0, size(steps) - 1) WHERE all(i IN range(0, size(hidden) - 1) WHERE
    substring(steps[turn].pattern, i, 1) = CASE
      WHEN substring(guesses[turn], i, 1) = substring(hidden, i, 1) THEN 'g'
      WHEN size(split(hidden, substring(guesses[turn], i, 1))) - 1 > size([j IN range(0, size(hidden) - 1)
        WHERE substring(guesses[turn], j, 1) = substring(guesses[turn], i, 1)
          AND (j < i OR substring(guesses[turn], j, 1) = substring(hidden, j, 1))]) THEN 'y'
      ELSE 'b'
    END))
  RETURN [each IN words | each.name] AS game
}
RETURN coalesce(game[-1], 'Problem: run `wordle-graph optimal --write` for this list, opener and mode') AS word,
       size(game) AS guesses, game AS path
ORDER BY guesses DESC, word
LIMIT 10  // Edit top.
