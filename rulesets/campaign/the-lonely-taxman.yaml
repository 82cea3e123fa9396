format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 5}, scoring: {collectors: 1}}
# .   C   F1  F0
# L0  G1  W0  L1
# L0  L0  L0  L0
start:
  - place 25 1,0 1,1
  - place 33 2,1 2,0
  - place 9 1,2 2,2
  - place 37 0,2 0,1
  - place 8 -1,1 -1,2
deal: [35, 28, 34, 32, 6]
challenge:
  id: the-lonely-taxman
  name: The lonely taxman
  story: One boat, one collector, and a whole island to choose from.
  tip: Only a region with a collector scores. You may wait, but he needs a new domino to stand on.
  goals:
    - score 14
    - region 8
    - hoard 4
  solution:
    - place 35 -1,0 -2,0 tax -1,0
    - place 28 0,-1 -1,-1
    - place 34 -1,-2 -2,-2
    - place 32 0,-2 1,-2
    - place 6 1,-1 2,-1
