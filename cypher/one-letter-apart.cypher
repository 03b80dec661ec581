// The words that differ from one word in a single position.
WITH 'crane' AS word, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list})
OPTIONAL MATCH (known:Word {name: toLower(normalize(trim(word)))})
WITH list, stored, coalesce(known.scored, toLower(normalize(trim(word)))) AS given
// Count the letter nodes that each word shares with it.
UNWIND range(0, size(given)) AS i
OPTIONAL MATCH (:CharAtPos {idx: i, char: substring(given, i, 1)})<-[:HAS]-(other:Word)
WITH list, stored, given, other, count(other) AS shared
WHERE other IS NULL OR shared = size(given) - 1 AND size(other.name) = size(given)
OPTIONAL MATCH (other)-[member:IN_LIST]->(stored)
WITH * WHERE member.tier IS NOT NULL OR stored IS NULL AND other IS NULL
RETURN coalesce(other.name, 'Problem: no list is called ' + list) AS word, member.tier AS tier
ORDER BY word
