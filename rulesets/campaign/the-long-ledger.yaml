format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 5}, scoring: {collectors: 4}}
# F0  F0  .   .
# W0  F1  C   G1
# .   F0  L1  L0
# .   F0  W0  .
start:
  - place 34 0,1 -1,1
  - place 13 0,2 -1,2
  - place 37 1,1 1,0
  - place 25 -1,0 -2,0
  - place 5 -2,-1 -1,-1
deal: [9, 17, 42, 36, 7, 11, 45]
challenge:
  id: the-long-ledger
  name: The long ledger
  story: The auditor is coming, and asks after every untaxed square.
  tip: Four collectors can cover nearly everything, if the regions are few.
  goals:
    - terrains 4
    - waste 7
    - score 33
  solution:
    - place 9 2,0 2,1 tax 2,1
    - place 17 -2,2 -2,1 tax -2,2
    - place 42 1,-2 1,-1 tax 1,-1
    - place 36 0,-2 0,-1
    - place 7 1,2 2,2
    - place 11 2,-2 2,-1
    - place 45 -2,-2 -1,-2 tax -2,-2
