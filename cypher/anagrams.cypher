// The other words that use exactly the letters of one word.
// Defaults: {"word": "least"}
WITH toLower(normalize($word)) AS given
WITH given, COLLECT {
  UNWIND range(0, size(given) - 1) AS i RETURN substring(given, i, 1) AS letter ORDER BY letter
} AS letters
MATCH (:Char {char: left(given, 1)})<--(word:Word)
WITH DISTINCT given, letters, word
WHERE word.name <> given
  AND letters = COLLECT { MATCH (word)-[:HAS]->(at:CharAtPos) RETURN at.char ORDER BY at.char }
MATCH (word)-[member:IN_LIST]->(list) WHERE list.name = $list AND member.tier IS NOT NULL
RETURN word.name AS word, member.tier AS tier
ORDER BY word
