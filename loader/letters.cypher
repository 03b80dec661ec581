// The letter nodes of both models, and NEXT between neighbours. $tiles holds [idx, char] pairs;
// $neighbours holds pairs of indexes into $tiles.
// Neo4j Browser captions a node with its `label`; without one it would show `managed`.
CYPHER replan=skip
CALL () {
  UNWIND $tiles AS tile
  MERGE (at:CharAtPos {idx: tile[0], char: tile[1]})
    ON CREATE SET at.managed = true, at.label = tile[1] + tile[0]
  MERGE (char:Char {char: tile[1]}) ON CREATE SET char.managed = true, char.label = tile[1]
  RETURN collect(at) AS tiles
}
UNWIND $neighbours AS pair
WITH tiles[pair[0]] AS left, tiles[pair[1]] AS right
MERGE (left)-[next:NEXT]->(right) ON CREATE SET next.managed = true
