// Deletes the NEXT relationships, then the letter nodes, that no word needs and no user touched.
MATCH (left:CharAtPos)-[next:NEXT {managed: true}]->(right:CharAtPos)
WHERE size(keys(next)) = 1
WITH left, collect([next, right]) AS onward
WITH onward, COLLECT {
  MATCH (left)<-[:HAS]-(word:Word) RETURN DISTINCT substring(toStringOrNull(word.name), left.idx + 1, 1)
} AS followers
UNWIND onward AS pair
WITH pair[0] AS next, pair[1] AS right, followers
WHERE NOT right.char IN [char IN followers WHERE char IS NOT NULL]
DELETE next;

MATCH (letter:CharAtPos|Char {managed: true})
WHERE size(labels(letter)) = 1 AND NOT EXISTS { (letter)--() }
  AND size(keys(letter)) = CASE WHEN letter:Char THEN 3 ELSE 4 END
  AND letter.label = letter.char + coalesce(toString(letter.idx), '')
DELETE letter;
