// The traps, such as _ight, that cost each player most. Needs `league --write` and the past answers.
// A trap is an answer with `at_least` likely answers that differ from it in the same position.
// `extra` is the guesses spent on its days above the player's own mean, in all. A loss counts as 7.
WITH 3 AS top, 3 AS at_least  // Edit these values.

// Each likely answer belongs to five families, one for each position that may be open.
OPTIONAL MATCH (:WordList {name: 'nyt'})<-[member:IN_LIST]-(word:Word)
WHERE member.tier = 'answer' OR (word)<-[:ANSWER]-(:Puzzle)
UNWIND range(0, 4) AS open
WITH top, at_least, left(word.name, open) + '_' + substring(word.name, open + 1) AS family, collect(word) AS words
WHERE size(words) > at_least
UNWIND words AS word
MATCH (player:Player {managed: true})-[result:PLAYED]->(:Puzzle)-[:ANSWER]->(word)
WITH top, player, family, collect(DISTINCT result) AS results, collect(DISTINCT word.name) AS answers
WITH top, player, collect({family: family, results: results, answers: answers}) AS traps
CALL (player) { MATCH (player)-[result:PLAYED]->() RETURN avg(coalesce(result.guesses, 7)) AS usual }
UNWIND traps AS trap
WITH *, round(reduce(sum = 0, each IN trap.results | sum + coalesce(each.guesses, 7) - usual), 2) AS extra
WHERE extra > 0
ORDER BY extra DESC, trap.family
WITH top, player, collect(trap {.family, .answers, extra: extra}) AS costs
UNWIND costs[..top] AS cost
RETURN player.name AS player, cost.family AS family, cost.answers AS answers, cost.extra AS extra
ORDER BY player, extra DESC, family
UNION ALL
WITH 'Problem: run `wordle-graph past update`, then `wordle-graph league --write`' AS player
WHERE NOT EXISTS { (:Player {managed: true})-[:PLAYED]->(:Puzzle)-[:ANSWER]->() }
RETURN player, null AS family, null AS answers, null AS extra
