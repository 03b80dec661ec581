// The disjoint sets that contain a word. Anagrams share a slot.
// Needs `five --write`.
WITH 'waqfs' AS word, 'nyt' AS list  // Edit these values.

MATCH (:Word {name: word})-[:IN_SET]->(found:DisjointSet)-[:FOUND_IN]->(:WordList {name: list})
MATCH (found)<-[member:IN_SET]-(each:Word)
WITH * ORDER BY member.slot, each.name
WITH found, member.slot AS slot, collect(each.name) AS anagrams
WITH found, collect(anagrams) AS words
RETURN words, found.missing AS missing
ORDER BY words
