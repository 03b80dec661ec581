// has_network is false while a network is being stored, true once it is whole, and else absent.
// has_betweenness is false for a network that was too large to measure. The two also tell our
// properties on IN_LIST from a user's of the same names.
MATCH (list:WordList {name: $list}) SET list.has_network = $whole, list.has_betweenness = $betweenness
