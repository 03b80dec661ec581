// Each player's record against each other, on the days that both played. Needs `league --write`.
// Fewer guesses win. A loss has no `guesses`, and counts as 7.
OPTIONAL MATCH (player:Player {managed: true})-[mine:PLAYED]->(:Puzzle)<-[theirs:PLAYED]-(rival:Player {managed: true})
WITH player, rival, sign(coalesce(theirs.guesses, 7) - coalesce(mine.guesses, 7)) AS lead
WITH player, rival, count(CASE lead WHEN 1 THEN 1 END) AS wins, count(CASE lead WHEN 0 THEN 1 END) AS draws,
     count(CASE lead WHEN -1 THEN 1 END) AS losses
// A pair comes up twice. Keep the row of the one who is ahead.
WHERE wins > losses OR wins = losses AND player.name < rival.name OR NOT EXISTS { (:Player {managed: true}) }
RETURN coalesce(player.name, 'Problem: no league is stored; run `wordle-graph league --write`') AS player,
       rival.name AS rival, wins, draws, losses
ORDER BY wins - losses DESC, player, rival
LIMIT 100  // Edit top.
