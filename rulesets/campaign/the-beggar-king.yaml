format: 1
game: kingdomino
ruleset: crown-of-thorns
# F0  .
# F0  F0
# C   F0
# W0  S0
start:
  - place 6 1,-1 1,0
  - place 5 0,-2 0,-1
  - place 16 0,1 1,1
deal: [24, 45, 27, 44, 34, 36, 11, 28, 15, 3, 37, 46, 23, 40, 18, 33, 4, 25, 17, 9, 19, 14, 26, 13,
  41, 32, 35, 43]
challenge:
  id: the-beggar-king
  name: The beggar king
  story: The treasury is empty, but land costs nothing.
  tip: A few crowns in one huge region beat many in small ones.
  goals:
    - few-crowns 4
    - region 9
    - score 34
  solution:
    - pick 24
    - place 24 0,-3 -1,-3
    - pick 28
    - place 28 -1,-1 -1,-2
    - pick 3
    - place 3 1,-3 1,-2
    - pick 18
    - place 18 2,0 3,0
    - pick 4
    - place 4 2,-3 3,-3
    - pick 26
    - place 26 3,-2 2,-2
    - pick 32
    - place 32 2,-1 3,-1
