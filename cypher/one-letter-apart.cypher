// The words that differ from one word in a single position.
WITH 'crane' AS word, 'nyt' AS list  // Edit these values.

// A word with a Greek or Hebrew final letter is scored in another spelling.
WITH list, coalesce(head(COLLECT { MATCH (known:Word {name: word}) RETURN known.scored }), word) AS word
// Count the letter nodes that each word shares with it.
UNWIND range(0, size(word) - 1) AS i
MATCH (:CharAtPos {idx: i, char: substring(word, i, 1)})<-[:HAS]-(other:Word)
WITH list, word, other, count(*) AS shared
WHERE shared = size(word) - 1 AND size(other.name) = size(word)
MATCH (other)-[member:IN_LIST]->(:WordList {name: list}) WHERE member.tier IS NOT NULL
RETURN other.name AS word, member.tier AS tier
ORDER BY word
