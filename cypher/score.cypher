// The colours of a guess, repeated letters included: g right place, y elsewhere, b absent.
// Defaults: {"guess": "geese", "answer": "those"}
WITH [text IN [$guess, $answer] | toLower(normalize(text))] AS pair
WITH [text IN pair | [i IN range(0, size(text) - 1) | substring(text, i, 1)]] AS spelled
WITH spelled[0] AS guess, spelled[1] AS answer
WITH guess, answer, [i IN range(0, size(guess) - 1) WHERE guess[i] <> answer[i]] AS misses
// The n-th copy of a letter that is not green is yellow if the answer has n copies to spare.
RETURN reduce(colours = '', i IN range(0, size(guess) - 1) | colours + CASE
  WHEN NOT i IN misses THEN 'g'
  WHEN size([j IN misses WHERE j <= i AND guess[j] = guess[i]])
    <= size([j IN misses WHERE answer[j] = guess[i]]) THEN 'y'
  ELSE 'b'
END) AS pattern
