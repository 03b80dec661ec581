// The other words that use exactly the letters of one word.
WITH 'least' AS word, 'nyt' AS list  // Edit these values.

// A word with a Greek or Hebrew final letter is scored in another spelling.
WITH list, coalesce(head(COLLECT { MATCH (known:Word {name: word}) RETURN known.scored }), word) AS word
WITH word, list, [i IN range(0, size(word) - 1) | substring(word, i, 1)] AS letters
// Of the words that have its first letter, those that have each letter as often as it does.
MATCH (:Char {char: letters[0]})<--(other:Word)-[member:IN_LIST]->(:WordList {name: list})
WHERE member.tier IS NOT NULL AND size(other.name) = size(word) AND coalesce(other.scored, other.name) <> word
  AND all(letter IN letters WHERE
    COUNT { (other)-[:HAS]->({char: letter}) } = size([each IN letters WHERE each = letter]))
RETURN DISTINCT other.name AS word, member.tier AS tier
ORDER BY word
