format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 7}, scoring: {collectors: 4}}
# G0  G0  .
# C   F0  F0
# M1  L1  L1
# W0  .   .
start:
  - place 11 0,-1 1,-1
  - place 32 1,1 1,0
  - place 34 2,1 2,0
  - place 40 0,1 0,2
deal: [13, 31, 1, 47, 29, 41, 12, 10, 35, 5, 27, 17, 6, 2, 33, 30, 21, 36, 42, 20]
challenge:
  id: the-great-isle
  name: The great isle
  story: Beyond the last buoy lies an island that nobody has ever filled.
  tip: Every discard costs 5. Keep the corners within reach of common terrains.
  goals:
    - discards 1
    - hoard 6
    - score 100
  solution:
    - place 13 -1,2 -1,3 tax -1,2
    - place 31 3,1 3,2 tax 3,1
    - place 1 -2,1 -1,1
    - place 47 -1,-1 -1,0
    - place 29 1,-2 0,-2 tax 0,-2
    - place 41 -1,-3 0,-3
    - place 12 -2,-1 -2,0
    - place 10 -2,-2 -1,-2
    - place 35 2,2 1,2
    - place 5 2,-2 2,-1 tax 2,-1
    - place 27 3,-2 3,-3
    - place 17 -2,3 -3,3
    - place 6 1,-3 2,-3
    - place 2 -3,0 -3,1
    - place 33 2,3 3,3
    - place 30 3,0 3,-1
    - place 21 -2,2 -3,2
    - place 36 -3,-1 -3,-2
    - place 42 -3,-3 -2,-3
    - place 20 0,3 1,3
