// Who opens alike: the pairs of players whose usual openers share most letters.
// Needs `league --write`, and the answers of its days.
MATCH (player:Player {managed: true})-[:OPENER]->(mine:Word)
MATCH (other:Player {managed: true})-[:OPENER]->(theirs:Word)
WHERE player.name < other.name
WITH *, COUNT {
  MATCH (mine)-[:HAS]->(at:CharAtPos) WHERE theirs.name CONTAINS at.char RETURN DISTINCT at.char
} AS shared_letters
WHERE shared_letters >= 3  // Edit at_least.
RETURN player.name AS player, mine.name AS opener, other.name AS other, theirs.name AS other_opener,
       shared_letters
ORDER BY opener = other_opener DESC, shared_letters DESC, player, other
LIMIT 100  // Edit top.
