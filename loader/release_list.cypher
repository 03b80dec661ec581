// A withdrawn node that could not be deleted gets its name back, and holds no list.
MATCH (list:WordList {name: $node})
WITH list, list.unfinished AS name
REMOVE list.unfinished
SET list.name = CASE WHEN EXISTS { (:WordList {name: name}) } THEN name + ' ' + randomUUID() ELSE name END
