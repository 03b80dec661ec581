// Marks a list as not loaded, and deletes its node unless something of a user's hangs on it.
MATCH (list:WordList {name: $list})
REMOVE list.digest
WITH list
WHERE list.managed AND size(labels(list)) = 1 AND size(keys(list)) = 2
  AND NOT EXISTS { (list)--() }
DELETE list
