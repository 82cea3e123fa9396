format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 7}, scoring: {collectors: 4}}
# F1  W0  W0  W1  S0  .
# F0  F0  W0  W0  G2  .
# G0  F0  C   W0  G0  .
# .   F0  W0  W1  L0  W0
# .   F1  W0  L0  L0  L1
# .   .   W0  L0  .   .
start:
  - place 13 0,1 -1,1
  - place 24 -1,2 0,2
  - place 20 1,1 1,2
  - place 15 1,0 2,0
  - place 4 -1,-1 -1,0
  - place 18 -2,-1 -2,0
  - place 8 2,1 2,2
  - place 41 1,-1 2,-1
  - place 1 0,-2 0,-1
  - place 14 0,3 1,3
  - place 25 -2,-2 -1,-2
  - place 31 3,2 3,1
  - place 22 1,-2 2,-2
deal: [38, 12, 16, 2, 26, 45, 48, 40]
challenge:
  id: the-granary
  name: The granary
  story: The whole archipelago eats what this one island grows.
  tip: On a large island, a region needs a lane to the open shore.
  goals:
    - score 55
    - region wheat 16
    - worth wheat 32
  solution:
    - place 38 -1,3 -2,3 tax -1,3
    - place 12 -3,2 -3,3 tax -3,3
    - place 16 -3,0 -3,1
    - place 2 -2,-3 -1,-3
    - place 26 -3,-2 -3,-3 tax -3,-2
    - place 45 0,-3 1,-3
    - place 48 2,-3 3,-3
    - place 40 3,-2 3,-1 tax 3,-2
