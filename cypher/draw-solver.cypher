// The words that fit clues, drawn as paths through their letters.
// Capital: right place. Small: elsewhere in the word. With "!": grey. Commas separate clues.
// Defaults: {"clue": "C a l! i! H", "top": 25}
WITH [text IN split(normalize($clue), ',') WHERE trim(text) <> '' |
  [tile IN split(text, ' ') WHERE tile <> '' | {
    char: toLower(left(tile, 1)),
    green: NOT tile ENDS WITH '!' AND tile <> toLower(tile),
    grey: tile ENDS WITH '!'
  }]
] AS clues
MATCH (:WordList {name: $list})<-[member:IN_LIST]-(word:Word) WHERE member.tier IS NOT NULL
WITH clues, word, member,
     COLLECT { MATCH (word)-[:HAS]->(at:CharAtPos) RETURN at.char ORDER BY at.idx } AS letters
WHERE all(clue IN clues WHERE size(clue) = size(letters) AND all(i IN range(0, size(clue) - 1) WHERE
  // A letter is in its place exactly when it is green. Otherwise it is grey exactly when the
  // greens and the copies to its left have used up the copies in the word.
  clue[i].green = (letters[i] = clue[i].char) AND (clue[i].green OR clue[i].grey = (
    size([letter IN letters WHERE letter = clue[i].char]) <=
    size([j IN range(0, size(clue) - 1) WHERE clue[j].char = clue[i].char AND (clue[j].green OR j < i)])
  ))
))
WITH word ORDER BY word.name LIMIT $top
MATCH path = (word)-[:HAS]->(at:CharAtPos)
OPTIONAL MATCH chain = (at)-[:NEXT]->(:CharAtPos {char: substring(word.name, at.idx + 1, 1)})
RETURN word.name AS word, path, chain
ORDER BY word, at.idx
