// The disjoint sets that contain a word. Needs `five --write`.
// Defaults: {"word": "waqfs"}
MATCH (:Word {name: toLower(normalize($word))})-[:IN_SET]->(found:DisjointSet)
      -[:FOUND_IN]->(:WordList {name: $list})
MATCH (found)<-[member:IN_SET]-(word:Word)
WITH found, member.slot AS slot, word ORDER BY word.name
WITH found, slot, collect(word.name) AS anagrams ORDER BY slot
WITH found, collect(anagrams) AS words
RETURN words, found.missing AS missing
ORDER BY words
