format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   .   C   .   .
# F1  W1  M0  L1  L1
# W0  W0  F0  F0  F0
start:
  - place 23 -1,1 0,1
  - place 13 -1,2 0,2
  - place 32 1,1 1,2
  - place 33 2,1 2,2
  - place 26 -2,1 -2,2
deal: [28, 11, 34, 20]
challenge:
  id: the-millpond
  name: The millpond
  story: The miller’s wheel has stopped, and he begs you for more water.
  tip: Turn each domino so that its other half does not wall the lake in.
  goals:
    - score 17
    - regions lake 1
    - region lake 5
  solution:
    - place 28 1,0 2,0
    - place 11 -1,-1 0,-1
    - place 34 2,-1 1,-1
    - place 20 1,-2 2,-2
