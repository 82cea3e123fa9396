format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# F0  F0  F1  W0
# F0  F0  L0  L1
# W0  C   L0  L0
# W0  S1  G0  G0
# .   S0  W0  G0
start:
  - place 39 1,1 0,1
  - place 9 1,0 2,0
  - place 10 2,1 2,2
  - place 5 0,-2 0,-1
  - place 28 1,-2 1,-1
  - place 16 1,2 0,2
  - place 31 2,-1 2,-2
  - place 1 -1,0 -1,1
  - place 6 -1,-2 -1,-1
deal: [34, 47, 29]
challenge:
  id: the-last-three
  name: The last three
  story: Three carts are on the road, and nobody knows which will come first.
  tip: Look at “Still to come”, and leave a place for each of them.
  goals:
    - score 17
    - harmony
    - worth 13
  solution:
    - place 34 -2,-2 -2,-1
    - place 47 -1,2 -2,2
    - place 29 -2,0 -2,1
