format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   .   W0  G1
# L1  W0  W0  L1
# .   C   F1  F0
# .   S0  S0  .
start:
  - place 31 -1,-1 0,-1
  - place 25 1,0 1,-1
  - place 34 2,-1 2,0
  - place 12 0,1 1,1
  - place 36 1,-2 2,-2
deal: [16, 47, 38, 39, 3, 44]
challenge:
  id: late-crowns
  name: Late crowns
  story: Everyone laughs at your swamp. You have seen what is in the carts.
  tip: A region with no crown is worth growing while its crowns are still to come.
  goals:
    - region swamp 5
    - hoard swamp 3
    - score 30
  solution:
    - place 16 2,2 2,1
    - place 47 -1,1 -1,0
    - place 38 -2,0 -2,1
    - place 39 -2,2 -1,2
    - discard 3
    - place 44 0,2 1,2
