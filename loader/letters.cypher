// The letter nodes of both models, and NEXT between neighbours. $tiles holds [idx, char] pairs;
// $neighbours holds pairs of indexes into $tiles.
CALL () {
  UNWIND $tiles AS tile
  MERGE (at:CharAtPos {idx: tile[0], char: tile[1]}) ON CREATE SET at.managed = true
  MERGE (char:Char {char: tile[1]}) ON CREATE SET char.managed = true
  RETURN collect(at) AS tiles
}
UNWIND $neighbours AS pair
WITH tiles[pair[0]] AS left, tiles[pair[1]] AS right
MERGE (left)-[next:NEXT]->(right) ON CREATE SET next.managed = true
