format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
options: [middle-kingdom]
# F0  F0  .
# F1  W0  .
# C   W0  L1
# W0  W0  L1
# G0  .   .
start:
  - place 24 0,-1 1,-1
  - place 30 2,0 1,0
  - place 31 2,1 1,1
  - place 15 0,1 0,2
  - place 5 0,-2 1,-2
deal: [47, 6, 19, 44, 3, 39]
challenge:
  id: true-north
  name: True north
  story: The surveyor has measured twice, and the castle is still not in the middle.
  tip: Stay within two squares of the castle, and reach all four edges.
  goals:
    - middle-kingdom
    - score 35
    - region 8
  solution:
    - place 47 -1,0 -2,0
    - place 6 -2,-2 -1,-2
    - place 19 2,-1 2,-2
    - place 44 -1,2 -1,1
    - place 3 -2,-1 -1,-1
    - place 39 -2,2 -2,1
