// The largest clusters that the Louvain method finds, each with its five best linked familiar words.
// Needs `network --write`, and Graph Data Science.
WITH 'nyt' AS list  // Edit these values.

// Copy the list's network into memory, under a name of its own.
MATCH (stored:WordList {name: list})
WITH stored, randomUUID() AS name
MATCH (word:Word)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
OPTIONAL MATCH (word)-[:ONE_APART]->(other:Word)-[also:IN_LIST]->(stored) WHERE also.tier IS NOT NULL
WITH stored, gds.graph.project(name, word, other, {}, {undirectedRelationshipTypes: ['*']}) AS copy
// Run the algorithm, keep its results, and free the memory.
CALL gds.louvain.stream(copy.graphName, {concurrency: 1}) YIELD nodeId, communityId
WITH stored, copy, collect({word: gds.util.asNode(nodeId), community: communityId}) AS results
CALL gds.graph.drop(copy.graphName) YIELD graphName
UNWIND results AS result
WITH stored, result.word AS word, result.community AS community
MATCH (word)-[member:IN_LIST]->(stored)
WITH * ORDER BY member.familiar DESC, member.degree DESC, word.name
WITH community, count(*) AS size, collect(word.name)[..5] AS examples
RETURN size, examples
ORDER BY size DESC, examples
LIMIT 10  // Edit top.
