// Removes what difficulty.cypher wrote. Like that, it takes one transaction.
MATCH (list:WordList {name: $list, has_difficulty: true})
REMOVE list.has_difficulty
WITH list
MATCH (list)<-[member:IN_LIST]-() WHERE member.mean_guesses IS NOT NULL
REMOVE member.mean_guesses
RETURN count(*) AS done
