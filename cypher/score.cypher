// The colours of a guess, repeated letters included: g right place, y elsewhere, b absent.
WITH 'geese' AS guess, 'those' AS answer  // Edit these values.

UNWIND [guess, answer] AS word
OPTIONAL MATCH (known:Word {name: toLower(normalize(trim(word)))})
WITH collect(coalesce(known.scored, toLower(normalize(trim(word))))) AS words
WITH [word IN words | [i IN range(0, size(word) - 1) | substring(word, i, 1)]] AS spelled
WITH spelled[0] AS guess, spelled[1] AS answer
WITH guess, answer, [i IN range(0, size(guess) - 1) WHERE guess[i] <> answer[i]] AS misses
// The n-th copy of a letter that is not green is yellow if the answer has n copies to spare.
WITH guess, answer, reduce(colours = '', i IN range(0, size(guess) - 1) | colours + CASE
  WHEN NOT i IN misses THEN 'g'
  WHEN size([j IN misses WHERE j <= i AND guess[j] = guess[i]])
    <= size([j IN misses WHERE answer[j] = guess[i]]) THEN 'y'
  ELSE 'b'
END) AS colours
RETURN CASE WHEN size(guess) = size(answer) THEN colours ELSE 'Problem: the words differ in length' END AS pattern
