// The stored strategy from some clues on, drawn as a tree. Needs `optimal --write`.
// Each move shows the colours that lead to it, then its guess. `shown` says how many moves are drawn.
// Give the strategy's own guesses with their colours, such as 'tarse=bbbbb godly=bybbb'. Colours
// alone will do. An opener of '' means the best strategy stored.
WITH 'bbbbb bybbb' AS clues, 300 AS top, '' AS opener, false AS hard, false AS ultra, 'nyt' AS list  // Edit these values.

WITH *, [clue IN split(toLower(replace(clues, ',', ' ')), ' ') WHERE clue <> ''] AS given
// A strategy with a key is for a position, weights or familiar words.
OPTIONAL MATCH (stored:WordList {name: list})<-[:SOLVES]-(strategy:Strategy {hard: hard OR ultra})-[:OPENS_WITH]->(first)
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = ultra AND toLower(trim(opener)) IN ['', strategy.opener]
  AND (given = [] OR NOT given[0] CONTAINS '=' OR given[0] STARTS WITH strategy.opener + '=')
WITH * ORDER BY strategy.total, strategy.id LIMIT 1
OPTIONAL MATCH way = (first)-[steps:ON*0..]->(move:Move)
WHERE size(steps) = size(given) AND all(i IN range(0, size(given) - 1)
  WHERE given[i] IN [steps[i].pattern, nodes(way)[i].label + '=' + steps[i].pattern])
OPTIONAL MATCH branch = (move)-[:ON*0..]->(last:Move)
// The nearest moves come first, so that a tree cut short at `top` moves stays in one piece.
WITH * ORDER BY length(branch), last.id
WITH top, clues, strategy, collect(branch) AS paths
UNWIND CASE WHEN paths = [] THEN [null] ELSE paths[..top] END AS path
RETURN coalesce(path, CASE WHEN strategy IS NULL
  THEN 'Problem: run `wordle-graph optimal --write` for this list, opener and mode'
  ELSE 'Problem: the strategy that opens with ' + strategy.opener + ' never gets the clues ' + clues
END) AS path, size(paths[..top]) + ' of ' + size(paths) AS shown
