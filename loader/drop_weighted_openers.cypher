// Removes the scores that weighted_openers.cypher wrote.
MATCH (:WordList {name: $list})<-[member:IN_LIST]-() WHERE member.weighted_key IS NOT NULL
WITH member LIMIT $batch
REMOVE member.weighted_mean_left, member.weighted_entropy, member.weighted_worst_case,
       member.weighted_groups, member.weighted_frequency, member.weighted_positional,
       member.weighted_position_weight, member.weighted_key
RETURN count(*) AS done
