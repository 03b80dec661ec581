// The stored strategy's next guess after some clues. Needs `optimal --write`.
// Give the strategy's own guesses with their colours, such as "tarse=bbbbb godly=bybbb". Colours
// alone will do. An opener of "" means the best strategy stored.
// Defaults: {"clues": "bbbbb", "opener": "", "hard": false}
MATCH (strategy:Strategy {hard: $hard})-[:SOLVES]->(:WordList {name: $list})
WITH strategy, [clue IN split(toLower(replace($clues, ',', ' ')), ' ') WHERE clue <> '' |
  split(clue, '=')] AS clues
WHERE $opener IN ['', strategy.opener]
  AND (clues = [] OR size(clues[0]) = 1 OR clues[0][0] = strategy.opener)
WITH strategy, clues ORDER BY strategy.total, strategy.id LIMIT 1
MATCH (strategy)-[:OPENS_WITH]->(first:Move)
MATCH path = (first)-[steps:ON*0..]->(move:Move)
WHERE [step IN steps | step.pattern] = [clue IN clues | clue[-1]]
WITH clues, [each IN nodes(path) | head([(each)-[:PLAYS]->(word) | word.name])] AS guesses
WHERE all(i IN range(0, size(clues) - 1) WHERE size(clues[i]) = 1 OR clues[i][0] = guesses[i])
RETURN guesses[-1] AS word, size(guesses) AS turn
