// The other words that use exactly the letters of one word.
WITH 'least' AS word, 'nyt' AS list  // Edit these values.

OPTIONAL MATCH (stored:WordList {name: list})
OPTIONAL MATCH (known:Word {name: toLower(normalize(trim(word)))})
WITH list, stored, coalesce(known.scored, toLower(normalize(trim(word)))) AS given
// Of the words that have its first letter, those that have each letter as often as it does.
OPTIONAL MATCH (start:Char {char: left(given, 1)})<--(other:Word)-[member:IN_LIST]->(stored)
USING INDEX SEEK start:Char(char)
WHERE member.tier IS NOT NULL AND size(other.name) = size(given) AND coalesce(other.scored, other.name) <> given
  AND all(letter IN [i IN range(0, size(given) - 1) | substring(given, i, 1)]
          WHERE size(split(coalesce(other.scored, other.name), letter)) = size(split(given, letter)))
WITH * WHERE other IS NOT NULL OR stored IS NULL
RETURN DISTINCT coalesce(other.name, 'Problem: no list is called ' + list) AS word, member.tier AS tier
ORDER BY word
