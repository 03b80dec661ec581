// How many words lie at each depth of the network, the densest first, with five familiar ones.
// A word's `core` is the largest k for which it is in a group where every word has k neighbours.
// Needs `network --write`, and Graph Data Science.
WITH 'nyt' AS list  // Edit these values.

// Copy the list's network into memory, under a name of its own.
MATCH (stored:WordList {name: list})
WITH stored, randomUUID() AS name
MATCH (word:Word)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
OPTIONAL MATCH (word)-[:ONE_APART]->(other:Word)-[also:IN_LIST]->(stored) WHERE also.tier IS NOT NULL
WITH stored, gds.graph.project(name, word, other, {}, {undirectedRelationshipTypes: ['*']}) AS copy
// Run the algorithm, keep its results, and free the memory.
CALL gds.kcore.stream(copy.graphName) YIELD nodeId, coreValue
WITH stored, copy, collect({word: gds.util.asNode(nodeId), core: coreValue}) AS results
CALL gds.graph.drop(copy.graphName) YIELD graphName
UNWIND results AS result
WITH stored, result.word AS word, result.core AS core
MATCH (word)-[member:IN_LIST]->(stored)
WITH * ORDER BY member.familiar DESC, word.name
RETURN core, count(*) AS size, collect(word.name)[..5] AS examples
ORDER BY core DESC
