// The guesses that best tell apart a family of answers, such as _ight.
// `groups` counts the different colourings, and `worst_case` the words that may still be left.
WITH '_ight' AS family, 'nyt' AS list  // Edit these values.

WITH list, split(family, '_') AS ends
MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(answer:Word)
WITH *, size(ends[0]) AS open, coalesce(answer.scored, answer.name) AS spelled
WHERE left(spelled, open) = ends[0] AND substring(spelled, open + 1) = ends[1] AND size(spelled) > open
WITH * ORDER BY spelled
WITH stored, open, ends[0] + ends[1] AS shared, collect(substring(spelled, open, 1)) AS letters
MATCH (stored)<-[member:IN_LIST]-(word:Word) WHERE member.tier IS NOT NULL
WITH *, coalesce(word.scored, word.name) AS guess
// A guess singles an answer out if it has that letter in the open place, or has it more often
// than the shared letters do. Splitting a text at a letter gives one more piece for each copy.
WITH *, [each IN letters WHERE substring(guess, open, 1) = each
  OR size(split(guess, each)) > size(split(shared, each))] AS tests
// All the other answers colour it alike.
WITH *, size(letters) - size(tests) AS others
RETURN word.name AS word, size(tests) + CASE others WHEN 0 THEN 0 ELSE 1 END AS groups,
       CASE others WHEN 0 THEN 1 ELSE others END AS worst_case, tests, member.tier AS tier
ORDER BY groups DESC, member.familiar DESC, {answer: 0, plausible: 1, guess: 2}[tier], word
LIMIT 10  // Edit top.
