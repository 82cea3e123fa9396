format: 1
game: kingdomino
ruleset: crown-of-thorns
deal: [3, 14, 24, 41, 4, 13, 32, 45, 5, 19, 28, 36, 17, 25, 33, 48]
challenge:
  id: first-steps
  name: First steps
  story: "A castle, an empty field and four dominoes: every kingdom begins this way."
  tip: Touching squares of one terrain score their number times their crowns.
  goals:
    - score 6
    - region forest 4
    - worth 12
  solution:
    - pick 24
    - place 24 -2,0 -1,0
    - pick 4
    - place 4 -3,-1 -2,-1
    - pick 28
    - place 28 -3,-2 -4,-2
    - pick 25
    - place 25 -3,-3 -4,-3
