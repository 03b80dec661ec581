// The guesses that best tell apart a family of answers, such as _ight.
// `groups` counts the different colourings, and `worst_case` the words that may still be left.
WITH '_ight' AS family, 'nyt' AS list  // Edit these values.

WITH list, split(toLower(normalize(trim(family))), '_') AS ends
OPTIONAL MATCH (stored:WordList {name: list})
OPTIONAL MATCH (stored)<-[:IN_LIST {tier: 'answer'}]-(answer:Word)
WHERE size(ends) = 2 AND any(form IN [answer.name, answer.scored]
  WHERE size(form) = size(ends[0] + ends[1]) + 1 AND form STARTS WITH ends[0] AND form ENDS WITH ends[1])
WITH list, stored, ends, size(ends[0]) AS place, coalesce(answer.scored, answer.name) AS spelled ORDER BY spelled
WITH list, stored, ends, place, left(spelled, place) + substring(spelled, place + 1) AS shared,
     collect(substring(spelled, place, 1)) AS letters
WHERE letters <> [] OR stored IS NULL OR size(ends) <> 2
OPTIONAL MATCH (stored)<-[member:IN_LIST]-(word:Word) WHERE member.tier IS NOT NULL AND letters <> []
WITH *, coalesce(word.scored, word.name) AS guess
// A guess singles an answer out if it has that letter in the open place, or has it more often
// than the shared letters do. All the other answers colour it alike.
WITH *, [each IN letters WHERE guess CONTAINS each AND (
  substring(guess, place, 1) = each OR size(split(guess, each)) > size(split(shared, each))
)] AS tests
WITH *, size(letters) - size(tests) AS others
RETURN CASE WHEN stored IS NULL THEN 'Problem: no list is called ' + list
       ELSE coalesce(word.name, 'Problem: a family has one open place, as in _ight') END AS word,
       size(tests) + sign(others) AS groups, CASE others WHEN 0 THEN 1 ELSE others END AS worst_case,
       tests, member.tier AS tier
ORDER BY groups DESC, {answer: 0, plausible: 1, guess: 2}[tier], word
LIMIT 10  // Edit top.
