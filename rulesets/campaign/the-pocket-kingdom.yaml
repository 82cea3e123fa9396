format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, kingdom: {size: 3}}
options: [middle-kingdom]
deal: [30, 48, 23, 29, 16, 24, 20, 1, 2, 41, 25, 31, 13, 14, 21, 11]
challenge:
  id: the-pocket-kingdom
  name: The pocket kingdom
  story: The smallest realm in the world has room for a castle and eight squares.
  tip: Four dominoes make a ring. Plan which halves will meet.
  goals:
    - middle-kingdom
    - waste 2
    - worth 8
  solution:
    - pick 23
    - place 23 -1,-1 0,-1
    - pick 1
    - place 1 -1,0 -1,1
    - pick 2
    - place 2 0,1 1,1
    - pick 21
    - place 21 1,0 1,-1
