format: 1
game: kingdomino
ruleset: {extends: islands, kingdom: {size: 5}, scoring: {collectors: 4}}
deal: [24, 25, 13, 15, 45, 27, 14, 31, 1, 48, 37, 46]
challenge:
  id: a-lean-crew
  name: A lean crew
  story: There are four collectors on the quay, and wages for only two.
  tip: Join regions before you tax them, and let the small ones go.
  goals:
    - collectors 2
    - discards 1
    - score 30
  solution:
    - place 24 -2,0 -1,0
    - place 25 -2,-1 -2,-2 tax -2,-1
    - place 13 0,-1 -1,-1
    - place 15 0,-2 -1,-2
    - place 45 0,1 0,2 tax 0,1
    - place 27 -2,1 -2,2
    - place 14 1,-2 2,-2
    - place 31 2,-1 2,0
    - place 1 1,2 2,2
    - place 48 2,1 1,1
    - place 37 1,0 1,-1
    - place 46 -1,2 -1,1
