// The words that differ from one word in a single position.
// Defaults: {"word": "crane"}
WITH toLower(normalize($word)) AS given
UNWIND range(0, size(given) - 1) AS i
MATCH (:CharAtPos {idx: i, char: substring(given, i, 1)})<-[:HAS]-(word:Word)
WITH given, word, count(*) AS shared
WHERE shared = size(given) - 1 AND size(word.name) = size(given)
MATCH (word)-[member:IN_LIST]->(list) WHERE list.name = $list AND member.tier IS NOT NULL
RETURN word.name AS word, member.tier AS tier
ORDER BY word
