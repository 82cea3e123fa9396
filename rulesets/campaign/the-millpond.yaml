format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# L0  L0  C   S1  S0
# .   G0  W0  W0  W0
# .   G1  W0  .   .
start:
  - place 15 0,1 -1,1
  - place 36 0,2 -1,2
  - place 38 1,1 1,0
  - place 7 -2,0 -1,0
  - place 16 2,1 2,0
deal: [30, 20, 9, 8]
challenge:
  id: the-millpond
  name: The millpond
  story: The miller’s wheel has stopped, and he begs you for more water.
  tip: Turn each domino so that its other half does not wall the lake in.
  goals:
    - score 14
    - regions lake 1
    - region lake 8
  solution:
    - place 30 -1,-1 -2,-1
    - place 20 -2,-2 -1,-2
    - place 9 0,-2 1,-2
    - place 8 0,-1 1,-1
