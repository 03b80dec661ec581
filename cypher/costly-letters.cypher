// The answers' letters that cost each player most.
// `extra` is the guesses a day above the player's mean on days with a known answer. A loss counts as 7.
// A letter counts once it has had `at_least` days, since a few days show mostly luck.
// Needs `league --write`, and the answers of its days.
WITH 3 AS top, 10 AS at_least  // Edit these values.

MATCH (player:Player {managed: true})-[result:PLAYED]->(puzzle:Puzzle) WHERE (puzzle)-[:ANSWER]->()
WITH top, at_least, player, avg(coalesce(result.guesses, 7)) AS usual
MATCH (player)-[result:PLAYED]->(:Puzzle)-[:ANSWER]->(:Word)-[:HAS]->(at:CharAtPos)
WITH DISTINCT top, at_least, player, usual, result, at.char AS letter
WITH top, at_least, player, letter, count(*) AS days, round(avg(coalesce(result.guesses, 7) - usual), 2) AS extra
WHERE days >= at_least AND extra > 0
ORDER BY extra DESC, letter
WITH top, player, collect({letter: letter, days: days, extra: extra}) AS costs
UNWIND costs[..top] AS cost
RETURN player.name AS player, cost.letter AS letter, cost.days AS days, cost.extra AS extra
ORDER BY player, extra DESC, letter
