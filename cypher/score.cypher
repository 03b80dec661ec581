// The colours of a guess, repeated letters included: g right place, y elsewhere, b absent.
WITH 'geese' AS guess, 'those' AS answer  // Edit these values.

// A word with a Greek or Hebrew final letter is scored in another spelling.
WITH coalesce(head(COLLECT { MATCH (known:Word {name: guess}) RETURN known.scored }), guess) AS guess,
     coalesce(head(COLLECT { MATCH (known:Word {name: answer}) RETURN known.scored }), answer) AS answer
WITH [i IN range(0, size(guess) - 1) | substring(guess, i, 1)] AS guess,
     [i IN range(0, size(answer) - 1) | substring(answer, i, 1)] AS answer
WITH *, [i IN range(0, size(guess) - 1) WHERE guess[i] <> answer[i]] AS misses
// The n-th copy of a letter that is not green is yellow if the answer has n copies to spare.
WITH [i IN range(0, size(guess) - 1) | CASE
  WHEN guess[i] = answer[i] THEN 'g'
  WHEN size([j IN misses WHERE j <= i AND guess[j] = guess[i]]) <= size([j IN misses WHERE answer[j] = guess[i]]) THEN 'y'
  ELSE 'b'
END] AS colours
RETURN reduce(text = '', colour IN colours | text + colour) AS pattern
