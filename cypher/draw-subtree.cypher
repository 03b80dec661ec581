// The stored strategy from some clues on, drawn as a tree.
// Each move shows the colours that lead to it, then its guess. `shown` says how many moves are drawn.
// Give the strategy's own guesses with their colours, such as 'tarse=bbbbb godly=bybbb'. Colours
// alone will do. An opener of '' means the best strategy stored.
// Needs `optimal --write`, and `clues` that the strategy gets.
WITH 'bbbbb bybbb' AS clues, 300 AS top, '' AS opener, false AS hard, false AS ultra, 'nyt' AS list  // Edit these values.

WITH *, [clue IN split(replace(clues, ',', ' '), ' ') WHERE clue <> ''] AS given
MATCH (stored:WordList {name: list})<-[:SOLVES]-(strategy:Strategy {hard: hard OR ultra})-[:OPENS_WITH]->(first:Move)
// A strategy with a key is for a position, weights or familiar words.
WHERE strategy.key IS NULL AND coalesce(strategy.ultra, false) = ultra AND opener IN ['', strategy.opener]
  AND (given = [] OR NOT given[0] CONTAINS '=' OR given[0] STARTS WITH strategy.opener + '=')
WITH * ORDER BY strategy.total, strategy.id LIMIT 1
// Clue i is the colours of step i, alone or after its guess. A move's label is its guess.
MATCH way = (first)-[steps:ON*0..]->(move:Move)
WHERE size(steps) = size(given) AND all(i IN range(0, size(given) - 1)
  WHERE given[i] IN [steps[i].pattern, nodes(way)[i].label + '=' + steps[i].pattern])
MATCH branch = (move)-[:ON*0..]->(last:Move)
// The nearest moves come first, so that a tree cut short at `top` moves stays in one piece.
WITH * ORDER BY length(branch), last.id
WITH top, collect(branch) AS paths
UNWIND paths[..top] AS path
RETURN path, size(paths[..top]) + ' of ' + size(paths) AS shown
