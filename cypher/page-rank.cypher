// The words on which a random walk through the network spends most time, by PageRank.
// Needs `network --write`, and Graph Data Science.
WITH 'nyt' AS list  // Edit these values.

// Copy the list's network into memory, under a name of its own.
MATCH (stored:WordList {name: list})
WITH stored, randomUUID() AS name
MATCH (word:Word)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
OPTIONAL MATCH (word)-[:ONE_APART]->(other:Word)-[also:IN_LIST]->(stored) WHERE also.tier IS NOT NULL
WITH stored, gds.graph.project(name, word, other, {}, {undirectedRelationshipTypes: ['*']}) AS copy
// Run the algorithm, keep its results, and free the memory.
CALL gds.pageRank.stream(copy.graphName, {maxIterations: 100, concurrency: 1}) YIELD nodeId, score
WITH stored, copy, collect({word: gds.util.asNode(nodeId), score: score}) AS results
CALL gds.graph.drop(copy.graphName) YIELD graphName
UNWIND results AS result
WITH stored, result.word AS word, result.score AS score
MATCH (word)-[member:IN_LIST]->(stored)
RETURN word.name AS word, score, member.degree AS degree, member.tier AS tier
ORDER BY score DESC, word
LIMIT 10  // Edit top.
