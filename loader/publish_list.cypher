// Gives a withdrawn list its name back, and withdraws the list that had it, under the name $aside.
// Having a digest is what makes a list count as loaded.
MATCH (list:WordList {name: $node})
MATCH (old:WordList {name: list.unfinished})
SET old.name = $aside, old.unfinished = list.unfinished
REMOVE old.digest;

MATCH (list:WordList {name: $node})
SET list.name = list.unfinished, list.digest = $digest
REMOVE list.unfinished
RETURN EXISTS { (:WordList {name: $aside}) } AS displaced;
