// The guesses that the best stored strategy makes for an answer. Needs `optimal --write`.
// Defaults: {"word": "crane", "opener": "", "hard": false}
MATCH (strategy:Strategy {hard: $hard})-[:SOLVES]->(list:WordList {name: $list})
WHERE $opener IN ['', strategy.opener]
WITH strategy, list ORDER BY strategy.total, strategy.id LIMIT 1
MATCH (answer:Word {name: toLower(normalize($word))})-[:IN_LIST {tier: 'answer'}]->(list)
MATCH (strategy)-[:OPENS_WITH]->(first:Move)
MATCH path = (first)-[:ON*0..]->(:Move)-[:PLAYS]->(answer)
WITH answer.name AS answer, relationships(path)[..-1] AS steps,
     [move IN nodes(path)[..-1] | head([(move)-[:PLAYS]->(word) | word.name])] AS guesses
// A word is also played to test letters. Its own game is the path whose clues it would give.
WHERE all(turn IN range(0, size(steps) - 1) WHERE all(i IN range(0, size(answer) - 1) WHERE
  substring(steps[turn].pattern, i, 1) = CASE
    WHEN substring(guesses[turn], i, 1) = substring(answer, i, 1) THEN 'g'
    WHEN size(split(answer, substring(guesses[turn], i, 1))) - 1 > size([
      j IN range(0, size(answer) - 1)
      WHERE substring(guesses[turn], j, 1) = substring(guesses[turn], i, 1)
        AND (j < i OR substring(guesses[turn], j, 1) = substring(answer, j, 1))
    ]) THEN 'y'
    ELSE 'b'
  END
))
UNWIND range(0, size(steps)) AS turn
RETURN turn + 1 AS turn, guesses[turn] AS guess,
       coalesce(steps[turn].pattern, left('gggggggggggg', size(answer))) AS pattern
ORDER BY turn
