// The stored strategy's next guess after some clues. Needs `optimal --write`.
// Give the strategy's own guesses with their colours, such as 'tarse=bbbbb godly=bybbb'. Colours
// alone will do. An opener of '' means the best strategy stored.
WITH 'bbbbb' AS clues, '' AS opener, false AS hard, false AS ultra, 'nyt' AS list  // Edit these values.

WITH *, [clue IN split(toLower(replace(clues, ',', ' ')), ' ') WHERE clue <> ''] AS given
// A strategy with a key is for a position, weights or familiar words.
OPTIONAL MATCH (stored:WordList {name: list})<-[:SOLVES]-(strategy:Strategy {hard: hard OR ultra})-[:OPENS_WITH]->(first)
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = ultra AND toLower(trim(opener)) IN ['', strategy.opener]
  AND (given = [] OR NOT given[0] CONTAINS '=' OR given[0] STARTS WITH strategy.opener + '=')
WITH * ORDER BY strategy.total, strategy.id LIMIT 1
OPTIONAL MATCH way = (first)-[steps:ON*0..]->(move:Move)
WHERE size(steps) = size(given) AND all(i IN range(0, size(given) - 1)
  WHERE given[i] IN [steps[i].pattern, nodes(way)[i].label + '=' + steps[i].pattern])
RETURN coalesce(move.label, CASE WHEN strategy IS NULL
  THEN 'Problem: run `wordle-graph optimal --write` for this list, opener and mode'
  ELSE 'Problem: the strategy that opens with ' + strategy.opener + ' never gets the clues ' + clues
END) AS word, length(way) + 1 AS turn
