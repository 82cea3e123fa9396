format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   L1  W0  .   .
# .   L1  F0  S0  S0
# G0  W1  C   W0  W1
# G0  G0  G0  W0  .
# W0  F0  F1  W0  .
start:
  - place 16 1,0 1,-1
  - place 15 1,1 0,1
  - place 24 0,2 1,2
  - place 21 -1,0 -1,1
  - place 13 -2,2 -1,2
  - place 33 -1,-1 0,-1
  - place 22 2,0 2,-1
  - place 11 -2,0 -2,1
  - place 30 -1,-2 0,-2
deal: [36, 38, 42]
challenge:
  id: the-last-three
  name: The last three
  story: Three carts are on the road, and nobody knows which will come first.
  tip: Look at “Still to come”, and leave a place for each of them.
  goals:
    - score 16
    - harmony
    - worth 9
  solution:
    - place 36 2,2 2,1
    - place 38 1,-2 2,-2
    - place 42 -2,-2 -2,-1
