// A shortest word ladder, drawn.
// The words between its ends are of `tier` or higher: 'answer', 'plausible' or 'guess'.
// Needs `network --write`, `start` in the list, and `goal` in the list.
WITH 'black' AS start, 'white' AS goal, 'guess' AS tier, 'nyt' AS list  // Edit these values.

WITH *, {answer: 0, plausible: 1, guess: 2} AS rank
MATCH (first:Word {name: start})-[:IN_LIST]->(stored:WordList {name: list})
MATCH (last:Word {name: goal})-[:IN_LIST]->(stored)
MATCH path = allShortestPaths((first)-[:ONE_APART*0..]-(last))
// Lists share their links, so each word on the way must be in this list.
WHERE all(word IN nodes(path) WHERE word IN [first, last]
  OR EXISTS { (word)-[member:IN_LIST]->(stored) WHERE rank[member.tier] <= rank[tier] })
WITH * LIMIT 50000  // Only a made-up list has so many equal ladders.
WITH path, rank, [word IN nodes(path) | word.name] AS words,
     [word IN nodes(path) | head([(word)-[member:IN_LIST]->(stored) | member.tier])] AS tiers
// Of equal ladders, the one through higher tiers.
ORDER BY reduce(sum = 0, each IN tiers | sum + rank[each]), words LIMIT 1
RETURN path
