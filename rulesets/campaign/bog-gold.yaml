format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   M0  W1
# F0  C   S0
# F0  F0  S0
# .   L1  .
start:
  - place 32 0,2 0,1
  - place 12 1,0 1,1
  - place 23 1,-1 0,-1
  - place 3 -1,0 -1,1
deal: [48, 46, 22, 33, 40, 44]
challenge:
  id: bog-gold
  name: Bog gold
  story: The richest seams run under the marsh, and the eel-catchers want their share.
  tip: Lay swamp and mine side by side, so that one domino feeds both.
  goals:
    - regions mine 1
    - worth swamp 8
    - worth mine 24
  solution:
    - place 48 -1,-2 -1,-1
    - place 46 -2,-2 -2,-1
    - place 22 2,-1 2,0
    - place 33 -1,2 -2,2
    - place 40 0,-2 1,-2
    - place 44 2,2 1,2
