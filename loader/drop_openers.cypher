// Removes the scores that openers.cypher wrote.
MATCH (:WordList {name: $list})<-[member:IN_LIST]-() WHERE member.position_weight IS NOT NULL
WITH member LIMIT $batch
REMOVE member.mean_left, member.entropy, member.worst_case, member.groups, member.frequency,
       member.positional, member.position_weight
RETURN count(*) AS done
