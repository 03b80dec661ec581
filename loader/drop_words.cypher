// Deletes those of $words that are exactly as the loader made them and are used by nothing.
UNWIND split($words, ' ') AS name
MATCH (word:Word {name: name, managed: true}) USING INDEX SEEK word:Word(name)
WHERE size(labels(word)) = 1 AND size(keys(word)) = 2
  AND COUNT { (word)--() } <= 2 * size(name) + 1
WITH word, name, [(word)-[r]-(c) | CASE WHEN startNode(r) = word AND isEmpty(keys(r)) THEN
  CASE
    WHEN c:CharAtPos AND c.char = substring(name, c.idx, 1) THEN
      type(r) = 'HAS' OR type(r) = 'STARTS' AND c.idx = 0
    WHEN c:Char THEN
      any(i IN range(0, size(name) - 1) WHERE type(r) = 'POS' + i AND c.char = substring(name, i, 1))
  END
END] AS ours
WHERE all(own IN ours WHERE coalesce(own, false))
DETACH DELETE word
RETURN count(*) AS removed
