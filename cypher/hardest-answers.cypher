// The answers that take the best stored strategy the most guesses. Needs `optimal --write`.
// Defaults: {"top": 10, "opener": "", "hard": false}
MATCH (strategy:Strategy {hard: $hard})-[:SOLVES]->(:WordList {name: $list})
WHERE $opener IN ['', strategy.opener]
WITH strategy ORDER BY strategy.total, strategy.id LIMIT 1
MATCH (strategy)-[:OPENS_WITH]->(first:Move)
MATCH path = (first)-[steps:ON*0..]->(:Move)
WITH steps, [move IN nodes(path) | head([(move)-[:PLAYS]->(word) | word.name])] AS guesses
WITH steps, guesses, guesses[-1] AS word
// A move ends a game if its word is an answer that would have given every clue on the way.
WHERE all(turn IN range(0, size(steps) - 1) WHERE all(i IN range(0, size(word) - 1) WHERE
  substring(steps[turn].pattern, i, 1) = CASE
    WHEN substring(guesses[turn], i, 1) = substring(word, i, 1) THEN 'g'
    WHEN size(split(word, substring(guesses[turn], i, 1))) - 1 > size([
      j IN range(0, size(word) - 1)
      WHERE substring(guesses[turn], j, 1) = substring(guesses[turn], i, 1)
        AND (j < i OR substring(guesses[turn], j, 1) = substring(word, j, 1))
    ]) THEN 'y'
    ELSE 'b'
  END
))
MATCH (answer:Word {name: word})-[:IN_LIST {tier: 'answer'}]->(list) USING INDEX SEEK answer:Word(name)
WHERE list.name = $list
RETURN word, size(guesses) AS guesses, guesses AS path
ORDER BY guesses DESC, word
LIMIT $top
