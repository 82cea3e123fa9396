format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 5}, scoring: {collectors: 1}}
# L1  F0  .
# L0  C   .
# W0  G0  G0
start:
  - place 11 0,1 1,1
  - place 14 -1,1 -1,0
  - place 32 -1,-1 0,-1
deal: [3, 4, 43, 34, 21, 8, 35, 6]
challenge:
  id: the-lonely-taxman
  name: The lonely taxman
  story: One boat, one collector, and a whole island to choose from.
  tip: Only a region with a collector scores. You may wait, but he needs a new domino to stand on.
  goals:
    - harmony
    - hoard 3
    - worth 17
  solution:
    - place 3 1,0 2,0
    - place 4 2,1 2,2
    - place 43 -1,2 -2,2
    - place 34 -1,-2 0,-2 tax -1,-2
    - place 21 0,2 1,2
    - place 8 -2,-2 -2,-1
    - place 35 -2,0 -2,1
    - place 6 1,-1 2,-1
