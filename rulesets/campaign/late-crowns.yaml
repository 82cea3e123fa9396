format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# L0  W1  W0
# F0  F0  F1
# C   S0  W1
# .   S0  W0
start:
  - place 3 0,-1 1,-1
  - place 22 2,0 1,0
  - place 24 2,-1 2,-2
  - place 16 2,1 1,1
  - place 20 1,-2 0,-2
deal: [39, 21, 44, 43, 47, 46]
challenge:
  id: late-crowns
  name: Late crowns
  story: Everyone laughs at your swamp. You have seen what is in the carts.
  tip: A region with no crown is worth growing while its crowns are still to come.
  goals:
    - region swamp 5
    - hoard swamp 4
    - score 45
  solution:
    - place 39 -1,0 -1,1
    - place 21 2,2 1,2
    - place 44 -2,2 -1,2
    - place 43 0,2 0,1
    - place 47 -2,1 -2,0
    - place 46 -1,-1 -2,-1
