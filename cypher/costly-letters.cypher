// The answers' letters that cost each player most. Needs `league --write` and the past answers.
// `extra` is the guesses a day above the player's own mean, over at least `at_least` days. A loss counts as 7.
WITH 3 AS top, 3 AS at_least  // Edit these values.

OPTIONAL MATCH (player:Player {managed: true})-[result:PLAYED]->(puzzle:Puzzle) WHERE (puzzle)-[:ANSWER]->()
WITH top, at_least, player, avg(coalesce(result.guesses, 7)) AS usual
OPTIONAL CALL (top, at_least, player, usual) {
  MATCH (player)-[result:PLAYED]->(:Puzzle)-[:ANSWER]->(:Word)-[:HAS]->(at:CharAtPos)
  WITH DISTINCT result, at.char AS letter
  WITH letter, count(*) AS days, round(avg(coalesce(result.guesses, 7) - usual), 2) AS extra
  WHERE days >= at_least AND extra > 0
  ORDER BY extra DESC, letter
  WITH collect({letter: letter, days: days, extra: extra}) AS costs
  UNWIND costs[..top] AS cost RETURN cost
}
WITH * WHERE cost IS NOT NULL OR player IS NULL
RETURN coalesce(player.name, 'Problem: run `wordle-graph past update`, then `wordle-graph league --write`') AS player,
       cost.letter AS letter, cost.days AS days, cost.extra AS extra
ORDER BY player, extra DESC, letter
