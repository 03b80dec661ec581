// The traps, such as _ight, that cost each player most.
// A trap is an answer with `at_least` likely answers that differ from it in the same position.
// `extra` is the guesses spent on its days above the player's own mean, in all. A loss counts as 7.
// A trap counts once the player has met it in so many `games`, since one game shows mostly luck.
// Needs `league --write`, and the answers of its days.
WITH 3 AS top, 3 AS at_least, 3 AS games  // Edit these values.

// Each likely answer belongs to five families, one for each position that may be open.
MATCH (word:Word)-[member:IN_LIST]->(:WordList {name: 'nyt'})
WHERE member.tier = 'answer' OR (word)<-[:ANSWER]-(:Puzzle)
UNWIND range(0, 4) AS open
WITH top, at_least, games, left(word.name, open) + '_' + substring(word.name, open + 1) AS family, collect(word) AS words
WHERE size(words) > at_least
UNWIND words AS word
MATCH (player:Player {managed: true})-[result:PLAYED]->(:Puzzle)-[:ANSWER]->(word)
WITH top, games, player, family, collect(DISTINCT result) AS results, collect(DISTINCT word.name) AS answers
WHERE size(results) >= games
CALL (player) { MATCH (player)-[result:PLAYED]->() RETURN avg(coalesce(result.guesses, 7)) AS usual }
WITH *, round(reduce(sum = 0, result IN results | sum + coalesce(result.guesses, 7) - usual), 2) AS extra
WHERE extra > 0
ORDER BY extra DESC, family
WITH top, player, collect({family: family, answers: answers, extra: extra}) AS costs
UNWIND costs[..top] AS cost
RETURN player.name AS player, cost.family AS family, cost.answers AS answers, cost.extra AS extra
ORDER BY player, extra DESC, family
