// The `top` likeliest words that fit clues, drawn through their letters; `shown` says of how many.
// A clue is crane=bygbb, or tile by tile: a capital is green, a small letter yellow, and ! marks grey.
WITH 'C a l! i! H' AS clue, 25 AS top, 'nyt' AS list  // Edit these values.

// Any answer of the list shows how long a word is, and whether it is made of letters.
MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(sample:Word)
WITH *, size(sample.name) AS n, replace(normalize(clue), ',', ' ') + ' ' AS text,
     CASE WHEN sample.name =~ '[\\pL\\pM]+' THEN '[\\pL\\pM]' ELSE '\\S' END AS letter LIMIT 1
// Each clue must be n letters, = and n colours, or n single tiles. \pL is any letter, and \pM an accent.
WITH *, text =~ ' *(' + letter + '{' + n + '}=[gybGYB]{' + n + '} +|(\\pL!? +){' + n + '})*' AS readable
CALL (*) {
  WITH * WHERE NOT readable
  RETURN 'Problem: write each clue as crane=bygbb, with ' + n + ' letters and colours' AS word,
         null AS shown, null AS path, null AS chain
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
  MATCH (word)-[member:IN_LIST]->(stored) WHERE member.tier IS NOT NULL
  WITH word ORDER BY {answer: 0, plausible: 1, guess: 2}[member.tier], member.familiar DESC, word.name
  WITH collect(word) AS words
  UNWIND words[..top] AS word
  MATCH path = (word)-[:HAS]->(at:CharAtPos)
  OPTIONAL MATCH chain = (at)-[:NEXT]->(next:CharAtPos) WHERE (word)-[:HAS]->(next)
  RETURN word.name AS word, size(words[..top]) + ' of ' + size(words) AS shown, path, chain
  ORDER BY word, at.idx
}
RETURN word, shown, path, chain
