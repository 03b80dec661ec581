// Deletes a withdrawn list's node, unless it is a user's or something of theirs hangs on it.
MATCH (list:WordList {name: $node, managed: true})
WHERE size(labels(list)) = 1 AND size(keys(list)) = 3 AND NOT EXISTS { (list)--() }
DELETE list
RETURN count(*) = 0 AS stays
