// Adds DISJOINT_WITH for the pairs in $new, and takes it from those in $old unless it is a user's.
UNWIND $new AS pair
WITH split(pair, ' ') AS names
MATCH (first:Word {name: names[0]}), (second:Word {name: names[1]})
USING INDEX SEEK first:Word(name) USING INDEX SEEK second:Word(name)
CREATE (first)-[:DISJOINT_WITH {managed: true}]->(second);

MATCH (first:Word)-[pair:DISJOINT_WITH {managed: true}]->(second:Word)
WHERE first.name + ' ' + second.name IN $old AND size(keys(pair)) = 1
DELETE pair;
