// A shortest word ladder, which changes one letter at each step. Needs `network --write`.
// The words between its ends are of `tier` or higher: 'answer', 'plausible' or 'guess'.
WITH 'black' AS start, 'white' AS goal, 'guess' AS tier, 'nyt' AS list  // Edit these values.

WITH *, {answer: 0, plausible: 1, guess: 2} AS rank
OPTIONAL MATCH (stored:WordList {name: list, has_network: true})
OPTIONAL MATCH (first:Word {name: toLower(normalize(trim(start)))})-[:IN_LIST]->(stored)
USING INDEX SEEK first:Word(name)
OPTIONAL MATCH (last:Word {name: toLower(normalize(trim(goal)))})-[:IN_LIST]->(stored)
USING INDEX SEEK last:Word(name)
WITH stored, first, last, rank, rank[toLower(tier)] AS lowest, CASE
  WHEN stored IS NULL THEN 'Problem: run `wordle-graph network --write` for the list ' + list
  WHEN rank[toLower(tier)] IS NULL THEN 'Problem: the tier is answer, plausible or guess, not ' + tier
  WHEN first IS NULL OR last IS NULL THEN 'Problem: both ends must be in the list ' + list
END AS problem
OPTIONAL CALL (*) {
  WITH * WHERE problem IS NULL
  // Lists share their links, so each word on the way must be in this list.
  MATCH path = allShortestPaths((first)-[:ONE_APART*0..]-(last))
  WHERE all(word IN nodes(path) WHERE EXISTS { (word)-[member:IN_LIST]->(stored)
    WHERE rank[member.tier] <= CASE WHEN word IN [first, last] THEN 2 ELSE lowest END })
  WITH path LIMIT 50000  // Only a made-up list has so many equal ladders.
  WITH path, [word IN nodes(path) | word.name] AS words,
       [word IN nodes(path) | head([(word)-[member:IN_LIST]->(stored) | member.tier])] AS tiers
  // Of equal ladders, the one through higher tiers.
  RETURN path, words, tiers ORDER BY reduce(sum = 0, each IN tiers | sum + rank[each]), words LIMIT 1
}
WITH * WHERE path IS NOT NULL OR problem IS NOT NULL
UNWIND range(0, coalesce(length(path), 0)) AS step
RETURN step, coalesce(problem, words[step]) AS word, tiers[step] AS tier
