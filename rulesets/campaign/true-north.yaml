format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
options: [middle-kingdom]
# C   G0  G0
# F0  G0  M1
# F1  W0  W0
start:
  - place 18 0,1 1,1
  - place 26 0,2 1,2
  - place 10 1,0 2,0
  - place 40 2,1 2,2
deal: [39, 15, 1, 24, 14, 32, 41]
challenge:
  id: true-north
  name: True north
  story: The surveyor has measured twice, and the castle is still not in the middle.
  tip: Stay within two squares of the castle, and reach all four edges.
  goals:
    - middle-kingdom
    - region 6
    - regions 9
  solution:
    - place 39 1,-1 2,-1
    - place 15 0,-2 0,-1
    - place 1 -2,-2 -1,-2
    - place 24 -1,1 -2,1
    - place 14 -1,-1 -2,-1
    - place 32 -2,0 -1,0
    - place 41 2,-2 1,-2
