// Stores disjoint sets, and returns the stored ones of this list and size that are not among them.
MATCH (list:WordList {name: $list})
UNWIND $sets AS row
MERGE (found:DisjointSet {id: row.id, managed: true})
SET found.size = $size, found.missing = row.missing, found.label = row.words,
    found.name = coalesce(found.name, row.words)
MERGE (found)-[:FOUND_IN {managed: true}]->(list)
WITH found, split(row.slots, ' ') AS slots
UNWIND range(0, size(slots) - 1) AS slot
UNWIND split(slots[slot], ',') AS name
MATCH (word:Word {name: name}) USING INDEX SEEK word:Word(name)
MERGE (found)<-[member:IN_SET {managed: true}]-(word)
SET member.slot = slot;

MATCH (found:DisjointSet {size: $size, managed: true})-[:FOUND_IN]->(:WordList {name: $list})
WHERE NOT found.id IN $ids
RETURN collect(elementId(found)) AS stale;
