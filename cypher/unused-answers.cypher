// The likely answers that fit clues, and that no stored day has had. Needs `past status --write`.
// A clue is crane=bygbb, or tile by tile: a capital is green, a small letter yellow, and ! marks grey.
WITH 'crane=bygbb' AS clue, 'nyt' AS list  // Edit these values.

// Read the clues as one run of tiles, n to a guess.
OPTIONAL MATCH (stored:WordList {name: list})<-[:IN_LIST {tier: 'answer'}]-(sample:Word)
WITH *, size(sample.name) AS n, replace(normalize(clue), ',', ' ') + ' ' AS text LIMIT 1
WITH *, text =~ replace(' *(\\S{n}=[gybGYB]{n} +|(\\p{L}!? +){n})*', 'n', toString(n)) AS readable, COLLECT {
  UNWIND split(text, ' ') AS part
  WITH toLower(CASE WHEN size(part) <> 1 THEN replace(part, '!', '=b')
                    WHEN part = toLower(part) THEN part + '=y' ELSE part + '=g' END) AS turn
  WITH turn, size(turn) / 2 AS half OPTIONAL MATCH (guess:Word {name: left(turn, half)})
  UNWIND range(0, half - 1) AS i
  RETURN {char: substring(coalesce(guess.scored, turn), i, 1), colour: substring(turn, half + 1 + i, 1)}
} AS tiles
OPTIONAL CALL (stored, n, readable, tiles) {
  // Start from the letter nodes that agree with the tiles in their place. A word needs n of them.
  MATCH (at:CharAtPos) WHERE readable AND all(t IN range(at.idx, size(tiles) - 1, coalesce(n, 1))
    WHERE (tiles[t].char = at.char) = (tiles[t].colour = 'g'))
  WITH at, at.char AS letter MATCH (at)<-[:HAS]-(word)
  WITH word, collect(letter) AS letters WHERE size(letters) = n AND all(t IN range(0, size(tiles) - 1)
    // A tile is grey when its guess's greens and earlier tiles have used up the word's copies.
    WHERE tiles[t].colour = 'g' OR (tiles[t].colour = 'b') = (size([c IN letters WHERE c = tiles[t].char]) <=
      size([u IN range(t / n * n, t / n * n + n - 1) WHERE tiles[u].char = tiles[t].char
            AND (u < t OR tiles[u].colour = 'g')])))
  MATCH (word)-[member:IN_LIST]->(stored) WHERE member.tier <> 'guess' AND NOT (word)<-[:ANSWER]-(:Puzzle)
  RETURN word, member
}
WITH word, member, CASE WHEN stored IS NULL THEN 'Problem: no list is called ' + list
  WHEN NOT EXISTS { (:Puzzle)-[:ANSWER]->() } THEN 'Problem: no days are stored; run `wordle-graph past status --write`'
  WHEN NOT readable THEN 'Problem: write each clue as crane=bygbb, with ' + n + ' letters and colours'
END AS problem WHERE word IS NOT NULL OR problem IS NOT NULL
RETURN DISTINCT coalesce(problem, word.name) AS word, CASE WHEN problem IS NULL THEN member.tier END AS tier
ORDER BY tier, word
