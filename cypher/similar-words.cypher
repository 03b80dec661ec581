// The words that share most letters with one word, wherever they stand.
// `similarity` is Jaccard's: the letters that both have, out of those that either has.
// Needs `word` in the list, and Graph Data Science.
WITH 'graph' AS word, 'nyt' AS list  // Edit these values.

// Copy the list's words and their letters into memory, under a name of its own.
MATCH (given:Word {name: word})-[:IN_LIST]->(stored:WordList {name: list})
WITH stored, given, randomUUID() AS name
MATCH (stored)<-[member:IN_LIST]-(each:Word)-[place]->(letter:Char)
WHERE member.tier IS NOT NULL AND type(place) STARTS WITH 'POS'
WITH DISTINCT stored, given, name, each, letter
WITH stored, given, gds.graph.project(name, each, letter) AS copy
// Run the algorithm, keep its results, and free the memory.
WITH stored, copy, COLLECT {
  CALL gds.nodeSimilarity.filtered.stream(copy.graphName, {targetNodeFilter: given, topK: 1})
  YIELD node1, similarity
  RETURN {word: gds.util.asNode(node1), similarity: similarity}
} AS results
CALL gds.graph.drop(copy.graphName) YIELD graphName
UNWIND results AS result
WITH stored, result.word AS other, result.similarity AS similarity
MATCH (other)-[member:IN_LIST]->(stored)
RETURN other.name AS word, similarity, member.tier AS tier
ORDER BY similarity DESC, member.familiar DESC, word
LIMIT 10  // Edit top.
