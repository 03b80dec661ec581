// The answers that fit clues, ranked as the next guess by how many they leave on average.
// A clue is crane=bygbb, or tile by tile: a capital is green, a small letter yellow, and ! marks grey.
WITH 'crane=bbbbb' AS clue, 'nyt' AS list  // Edit these values.

// Any answer of the list shows how long a word is, and whether it is made of letters.
MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(sample:Word)
WITH *, size(sample.name) AS n, replace(normalize(clue), ',', ' ') + ' ' AS text,
     CASE WHEN sample.name =~ '[\\pL\\pM]+' THEN '[\\pL\\pM]' ELSE '\\S' END AS letter LIMIT 1
// Each clue must be n letters, = and n colours, or n single tiles. \pL is any letter, and \pM an accent.
WITH *, text =~ ' *(' + letter + '{' + n + '}=[gybGYB]{' + n + '} +|(\\pL!? +){' + n + '})*' AS readable
CALL (*) {
  WITH * WHERE NOT readable
  RETURN 'Problem: write each clue as crane=bygbb, with ' + n + ' letters and colours' AS word, null AS mean_left
  UNION ALL
  // Read the clues as one run of tiles. A tile on its own is a short clue: C is c=g, and l! is l=b.
  WITH * WHERE readable
  WITH COLLECT {
    UNWIND split(text, ' ') AS part
    WITH toLower(CASE WHEN size(part) <> 1 THEN replace(part, '!', '=b')
                      WHEN part = toLower(part) THEN part + '=y' ELSE part + '=g' END) AS typed
    WITH typed, size(typed) / 2 AS half
    OPTIONAL MATCH (guess:Word {name: left(typed, half)})  // It may be scored in another spelling.
    UNWIND range(0, half - 1) AS i
    RETURN {char: substring(coalesce(guess.scored, typed), i, 1), colour: substring(typed, half + 1 + i, 1)}
  } AS tiles
  // Cut it into rows. Each tile learns how many copies of its letter its row found.
  WITH [first IN range(0, size(tiles) - 1, n) | tiles[first..first + n]] AS rows
  WITH [row IN rows | [tile IN row |
    tile {.char, .colour, found: size([each IN row WHERE each.char = tile.char AND each.colour <> 'b'])}]] AS rows
  // Under a green tile keep only that letter's node, and under any other all but it. A word needs n of these.
  MATCH (at:CharAtPos) WHERE all(row IN rows WHERE (row[at.idx].char = at.char) = (row[at.idx].colour = 'g'))
  MATCH (at)<-[:HAS]-(word:Word)
  WITH rows, word, collect(at.char) AS letters
  // It has as many copies of a letter as were found, and no more if one of them was grey.
  WHERE size(letters) = n AND all(row IN rows WHERE all(tile IN row WHERE CASE tile.colour
    WHEN 'b' THEN size([each IN letters WHERE each = tile.char]) = tile.found
    ELSE size([each IN letters WHERE each = tile.char]) >= tile.found END))
  MATCH (word)-[:IN_LIST {tier: 'answer'}]->(stored)

  // Play each of these words against each, and count the answers that give the same colours.
  WITH collect({name: word.name, letters: COLLECT { MATCH (word)-[:HAS]->(at) RETURN at.char ORDER BY at.idx }}) AS words
  UNWIND words AS played
  UNWIND words AS hidden
  WITH played.name AS word, played.letters AS guess, hidden.letters AS answer
  WITH *, [i IN range(0, size(guess) - 1) WHERE guess[i] <> answer[i]] AS misses
  // The n-th copy of a letter that is not green is yellow if the answer has n copies to spare.
  WITH word, [i IN range(0, size(guess) - 1) | CASE
    WHEN guess[i] = answer[i] THEN 'g'
    WHEN size([j IN misses WHERE j <= i AND guess[j] = guess[i]]) <= size([j IN misses WHERE answer[j] = guess[i]]) THEN 'y'
    ELSE 'b'
  END] AS colours, count(*) AS alike
  // A group of k answers comes up k times, and each time leaves k.
  RETURN word, toFloat(sum(alike * alike)) / sum(alike) AS mean_left
}
RETURN word, mean_left
ORDER BY mean_left, word
