format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   .   W0  W0  .
# L0  L0  C   W0  M2
# .   L0  L0  W0  F0
# .   L1  F0  F1  F0
start:
  - place 8 -1,1 0,1
  - place 45 2,0 1,0
  - place 24 1,2 1,1
  - place 35 -1,2 0,2
  - place 9 -2,0 -1,0
  - place 4 2,1 2,2
  - place 2 0,-1 1,-1
deal: [31, 38, 7, 22, 43]
challenge:
  id: every-acre
  name: Every acre
  story: The steward has counted the idle fields, and he is not pleased.
  tip: A square scores only if its region has a crown. A hole of one square can never be filled.
  goals:
    - score 34
    - harmony
    - waste 1
  solution:
    - place 31 -2,-1 -1,-1
    - place 38 0,-2 1,-2
    - place 7 -2,1 -2,2
    - place 22 -1,-2 -2,-2
    - place 43 2,-1 2,-2
