// Each player's record against each other, on the days that both played.
// Fewer guesses win. A loss has no `guesses`, and counts as 7.
// Needs `league --write`.
MATCH (player:Player {managed: true})-[mine:PLAYED]->(:Puzzle)<-[theirs:PLAYED]-(rival:Player {managed: true})
WITH player, rival, coalesce(theirs.guesses, 7) - coalesce(mine.guesses, 7) AS lead
WITH player, rival, count(CASE WHEN lead > 0 THEN 1 END) AS wins, count(CASE WHEN lead = 0 THEN 1 END) AS draws,
     count(CASE WHEN lead < 0 THEN 1 END) AS losses
// A pair comes up twice. Keep the row of the one who is ahead.
WHERE wins > losses OR (wins = losses AND player.name < rival.name)
RETURN player.name AS player, rival.name AS rival, wins, draws, losses
ORDER BY wins - losses DESC, player, rival
LIMIT 100  // Edit top.
