format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 5}, scoring: {collectors: 2}}
# L0  L0  .
# L0  W1  C
# G2  W0  .
start:
  - place 20 -1,0 -2,0
  - place 41 -1,1 -2,1
  - place 7 -2,-1 -1,-1
deal: [2, 21, 34, 27, 22, 36, 30, 16, 14]
challenge:
  id: two-harbours
  name: Two harbours
  story: The fishers and the farmers each swear that the other side is richer.
  tip: One collector for each region is enough, however large it grows.
  goals:
    - rich-regions 2
    - worth lake 10
    - worth wheat 30
  solution:
    - place 2 0,1 1,1 tax 0,1
    - place 21 1,0 2,0
    - place 34 -1,-2 -2,-2 tax -1,-2
    - place 27 2,2 2,1
    - place 22 -1,2 -2,2
    - place 36 2,-2 2,-1
    - place 30 0,-2 1,-2
    - place 16 1,2 0,2
    - place 14 1,-1 0,-1
