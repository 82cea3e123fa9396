format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 5}, scoring: {collectors: 2}}
# L0  .
# F0  F0
# C   F0
# M0  S1
# W1  W0
start:
  - place 23 0,2 0,1
  - place 4 1,-1 1,0
  - place 17 0,-1 0,-2
  - place 38 1,2 1,1
deal: [32, 1, 25, 8, 22, 30, 9]
challenge:
  id: two-harbours
  name: Two harbours
  story: The fishers and the farmers each swear that the other side is richer.
  tip: One collector for each region is enough, however large it grows.
  goals:
    - rich-regions 2
    - worth lake 13
    - worth wheat 13
  solution:
    - place 32 -1,-2 -2,-2 tax -1,-2
    - place 1 -1,1 -1,2 tax -1,2
    - place 25 -2,0 -1,0
    - place 8 1,-2 2,-2
    - place 22 -1,-1 -2,-1
    - place 30 2,1 2,2
    - place 9 2,-1 2,0
