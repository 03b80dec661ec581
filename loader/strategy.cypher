// Stores a strategy tree, and returns the moves of an earlier one of this id that it lacks.
// A move's id spells out the way to it, so a move that both trees share stays as it is.
// Its caption has the colours that lead to it, because Neo4j Browser shows only ON's type.
UNWIND $moves AS row
MATCH (word:Word {name: row.guess}) USING INDEX SEEK word:Word(name)
MERGE (move:Move {id: row.id, managed: true})
SET move.label = row.guess, move.name = coalesce(move.name, trim(row.pattern + ' ' + row.guess))
MERGE (move)-[:PLAYS {managed: true}]->(word);

UNWIND $moves[1..] AS row
MATCH (before:Move {id: row.parent, managed: true}), (move:Move {id: row.id, managed: true})
USING INDEX SEEK before:Move(id) USING INDEX SEEK move:Move(id)
MERGE (before)-[on:ON {managed: true}]->(move)
SET on.pattern = row.pattern;

MATCH (list:WordList {name: $list}), (opening:Move {id: $moves[0].id, managed: true})
MERGE (strategy:Strategy {id: $strategy.id, managed: true})
SET strategy += $strategy
MERGE (strategy)-[:SOLVES {managed: true}]->(list)
MERGE (strategy)-[:OPENS_WITH {managed: true}]->(opening)
WITH opening
MATCH (opening)-[:ON* {managed: true}]->(move:Move {managed: true}) WHERE NOT move.id IN $ids
RETURN collect(elementId(move)) AS stale;
